// A first visit over a poor connection, then a second one offline on a slow processor.
import { slowHost } from "./slow-line.js";

/** The computer has the first move. */
const LINK = "#/nim?seats=medium,human";

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {string} folder A built site
 */
export async function visits(browser, folder) {
  const { line, url, stop } = await slowHost(folder);
  const context = await browser.newContext({ viewport: { width: 360, height: 640 } });
  await context.addInitScript(noteFirstSights);
  const first = await context.newPage();
  await first.goto(url + LINK, { waitUntil: "commit" });
  const [name, board, move] = await sights(first, ["name", "board", "move"]);
  line.isSlow = false;
  await first.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 0 });
  await first.close();
  stop();

  await context.setOffline(true);
  const second = await context.newPage();
  await (await context.newCDPSession(second)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await second.goto(url + LINK, { waitUntil: "commit" });
  const [again] = await sights(second, ["board"]);
  await context.close();
  return `name ${name}, board ${board}, the computer's move ${move}; a second visit's board ${again}`;
}

/** Runs in the page, at each frame. */
function noteFirstSights() {
  /** @type {Record<string, number>} */
  const seen = {};
  Reflect.set(window, "seen", seen);
  (function look() {
    const board = document.querySelector(".stage svg");
    const loading = document.querySelector("#loading:not([hidden])");
    const name = board || (loading && getComputedStyle(loading).opacity === "1");
    const move = location.hash.includes("moves=");
    for (const [sight, isSeen] of Object.entries({ name, board, move })) {
      if (isSeen) seen[sight] ??= performance.now();
    }
    requestAnimationFrame(look);
  })();
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {string[]} names
 */
async function sights(page, names) {
  await page.waitForFunction((last) => Reflect.get(window, "seen")[String(last)], names.at(-1), {
    timeout: 120_000,
  });
  const seen = await page.evaluate(() => Reflect.get(window, "seen"));
  return names.map((name) => `${(seen[name] / 1000).toFixed(1)} s`);
}
