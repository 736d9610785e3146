// What the tests share: a page that fails on any error, and the site in a player's words.
import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { test as base, expect, type Frame, type Locator, type Page } from "@playwright/test";

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** As in taps.js. */
export const DOUBLE_TAP_MILLIS = 500;

export class Site {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  async open(link: string) {
    await this.page.goto(`#/${link}`);
    // A board is drawn only once its stage is listening.
    await expect(
      this.page
        .locator(".home, .homework, .daily, .my-work, .stage > *, .side > *, .placeholder button")
        .first(),
    ).toBeVisible();
  }

  /** Opens a link, and waits for what the worker has to bring. */
  async settleOn(link: string) {
    await this.page.goto("about:blank");
    await this.open(link);
    await expect(this.page.locator(".late")).toHaveCount(0);
    await expect(this.button(/^(Stop|Arrêter)$/)).toHaveCount(0);
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** The same, among the board's own targets and buttons. */
  onBoard(name: string | RegExp) {
    return this.page.locator(".stage").getByRole("button", { name, exact: true });
  }

  /** One tap, long enough after the last not to be the second half of a double tap. */
  async tap(target: Locator) {
    await this.page.waitForTimeout(DOUBLE_TAP_MILLIS);
    await target.tap();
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

  /** An item of My work, by its name. */
  item(name: string | RegExp) {
    return this.page.getByRole("listitem", { name, exact: true });
  }

  async openItem(name: string | RegExp) {
    await this.open("mine");
    await this.item(name)
      .getByRole("link", { name: /^(Open|Ouvrir)$/ })
      .click();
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
    await this.button("Look at this").click();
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
      // The sandbox tries one `data:` address, to be sure that it is refused.
      if (message.text().includes("Content Security Policy") && !message.text().includes("data:,"))
        trouble.push(message.text());
    });
    page.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith("blob:") && !url.startsWith(`${baseURL}`)) trouble.push(`asked ${url}`);
    });
    await use(new Site(page));
    expect(trouble).toEqual([]);
  },
});

/** The pages of the lessons in one language, as the build left them. */
export function lessonPages(lang: string) {
  return readdirSync(`dist/learn/${lang}`)
    .filter((name) => name.endsWith(".html"))
    .map((name) => `learn/${lang}/${name}`);
}

/** The page itself, and those of these parts, that would have to be scrolled. */
export function scrolling(page: Page | Frame, parts: string) {
  return page.evaluate((parts) => {
    const overflows = (it: Element) =>
      it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1;
    return [...document.querySelectorAll(`html, ${parts}`)]
      .filter(overflows)
      .map((it) => `${it.tagName} ${it.className}`);
  }, parts);
}

export const PROJECTORS = [
  { width: 1024, height: 768 },
  { width: 1920, height: 1080 },
];
