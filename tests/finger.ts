// Taps that carry their own time, so that a double tap is one however slow the machine is.
import type { CDPSession, Locator, Page } from "@playwright/test";
import { DOUBLE_TAP_MILLIS } from "./site.ts";

export type Point = { x: number; y: number };

export async function centreOf(target: Locator): Promise<Point> {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.evaluate((it) =>
    it.getBoundingClientRect().toJSON(),
  );
  return { x: x + width / 2, y: y + height / 2 };
}

export class Finger {
  readonly #browser: CDPSession;
  /** When it last touched the screen, in milliseconds. */
  #time = 0;

  static async on(page: Page) {
    return new Finger(await page.context().newCDPSession(page));
  }

  constructor(browser: CDPSession) {
    this.#browser = browser;
  }

  /** Taps so many times in quick succession. */
  async tap(at: Point, times = 1) {
    this.#time = Math.max(this.#time + 2 * DOUBLE_TAP_MILLIS, Date.now());
    for (let taps = 0; taps < times; taps++) await this.tapAgain(at);
  }

  /** Taps straight after the last tap. */
  async tapAgain(at: Point) {
    await this.#touch("touchStart", [at]);
    await this.#touch("touchEnd", []);
  }

  /** Presses on the first point, slides through the others, and lets go. */
  async drag(from: Point, ...way: Point[]) {
    this.#time = Math.max(this.#time + 2 * DOUBLE_TAP_MILLIS, Date.now());
    await this.#touch("touchStart", [from]);
    for (const point of way) await this.#touch("touchMove", [point]);
    await this.#touch("touchEnd", []);
  }

  async #touch(type: "touchStart" | "touchMove" | "touchEnd", touchPoints: Point[]) {
    this.#time += 60;
    const timestamp = this.#time / 1000;
    await this.#browser.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  }
}
