// What the tests share: a page that fails on any error, and the site in a player's words.
import { readFile } from "node:fs/promises";
import { test as base, expect, type Page } from "@playwright/test";

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export class Site {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  async open(link: string) {
    await this.page.goto(`#/${link}`);
    // A board is drawn only once its stage is listening.
    await expect(this.page.locator(".home, .stage > *, .side > *").first()).toBeVisible();
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** The same, among the board's own targets and buttons. */
  onBoard(name: string | RegExp) {
    return this.page.locator(".stage").getByRole("button", { name, exact: true });
  }

  tab(name: string) {
    return this.page.locator(".tabs").getByRole("button", { name });
  }

  /** Waits for this step of a search, counted from 1. */
  async expectStep(step: number) {
    await expect(this.page.locator(".scene")).toBeAttached();
    await expect(this.page.getByRole("slider")).toHaveValue(String(step - 1));
  }

  /** The text of the file that a button saves. */
  async saved(button: string) {
    const download = this.page.waitForEvent("download");
    await this.button(button).click();
    return readFile(await (await download).path(), "utf8");
  }

  get status() {
    return this.page.locator(".status");
  }

  get moves() {
    return this.page.locator(".moves .move");
  }

  /** A key of the address. The address lags the game by up to half a second: poll it. */
  key(name: string) {
    return new URLSearchParams(this.page.url().split("?")[1]).get(name);
  }

  async expectKey(name: string, value: string | null) {
    await expect.poll(() => this.key(name)).toBe(value);
  }

  /** Calls `move` at each of the player's turns, until the game ends. */
  async playToTheEnd(move: () => Promise<void>) {
    for (;;) {
      await expect(this.status).not.toHaveClass(/thinking/);
      if (await this.button("Play again").isVisible()) return;
      const played = await this.moves.count();
      await move();
      await expect.poll(() => this.moves.count()).toBeGreaterThan(played);
    }
  }

  async sharedLink() {
    await this.button("Share").click();
    const link = await this.page.getByRole("textbox", { name: "Link" }).inputValue();
    await this.button("Close").click();
    return link;
  }
}

export const test = base.extend<{ site: Site }>({
  site: async ({ page, baseURL }, use) => {
    const trouble: string[] = [];
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) trouble.push(message.text());
    });
    page.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith("blob:") && !url.startsWith(`${baseURL}`)) trouble.push(`asked ${url}`);
    });
    await use(new Site(page));
    expect(trouble).toEqual([]);
  },
});
