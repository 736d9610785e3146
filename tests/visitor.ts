// Someone at a browser that Playwright may not drive itself.
import { expect } from "@playwright/test";
import type { Driver } from "./drivers.ts";

export class Visitor {
  readonly driver: Driver;
  readonly #site: string;

  constructor(driver: Driver, site: string) {
    this.driver = driver;
    this.#site = site;
  }

  async open(address: string) {
    await this.driver.goto(this.#site + address);
    await this.driver.evaluate(() => {
      addEventListener("error", ({ message }) => document.body.setAttribute("data-error", message));
    }, "");
  }

  texts(selector: string) {
    const read = (selector: string) =>
      [...document.querySelectorAll(selector)].map((it) =>
        it instanceof HTMLInputElement ? it.value : it.textContent,
      );
    return this.driver.evaluate(read, selector);
  }

  /** Clicks the control of this name, once it has stopped moving. */
  async press(name: string) {
    const centre = (name: string) => {
      const within = document.querySelector("dialog[open]") ?? document;
      const controls = [...within.querySelectorAll("button, input, [role=button]")];
      const control = controls.find((it) => (it.ariaLabel ?? it.textContent) === name);
      const box = control?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    };
    let [x, y] = [-1, -1];
    await expect(async () => {
      const before = [x, y];
      [x, y] = (await this.driver.evaluate(centre, name)) ?? [];
      expect([x, y], name).toEqual(before.map((it) => it ?? -1));
    }).toPass({ intervals: [300], timeout: 60_000 });
    await this.driver.click(x, y);
  }
}
