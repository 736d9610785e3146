// Game after game, in one page.
import type { Page } from "@playwright/test";
import { expect, test } from "./site.ts";

/** Short games, whose every move is a hint from the worker. */
const GAMES = [
  "nim?heaps=6&seats=human,human",
  "letters?size=4&seats=human,human",
  "mastermind?pegs=2&colours=2",
  "checkers?start=e7;m7&seats=human,human",
];

/** In the page: presses the clicker's Next until so many games have ended. */
async function playGames(count: number) {
  const isOver = () => document.querySelector(".status.over") !== null;
  const until = async (holds: () => boolean) => {
    while (!holds()) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown", bubbles: true }));
      // One press for each change, or the next would start a deal afresh.
      const shown = document.querySelector("main")?.textContent;
      do await new Promise((done) => setTimeout(done, 5));
      while (document.querySelector("main")?.textContent === shown);
    }
  };
  for (let game = 0; game < count; game++) {
    await until(isOver);
    await until(() => !isOver());
  }
}

async function usage(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners: listeners } = await session.send("Memory.getDOMCounters");
  const { usedSize: script } = await session.send("Runtime.getHeapUsage");
  const wasm = await page.evaluate(() => Reflect.get(window, "memory").buffer.byteLength);
  return { nodes, listeners, script, wasm, workers: page.workers().length };
}

test("200 games leave memory and the number of workers flat", async ({ site, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => {
    const start = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...parts) => {
      const started = await start(...parts);
      Reflect.set(window, "memory", started.instance.exports.memory);
      return started;
    };
  });
  const playEach = async (count: number) => {
    for (const game of GAMES) {
      await site.open(`${game}&projector=1`);
      await expect(page.locator(`.${game.split("?")[0]} .status`)).toBeVisible();
      await page.evaluate(playGames, count);
    }
  };
  await playEach(5);
  const before = await usage(page);
  await playEach(50);
  await expect(async () => {
    const after = await usage(page);
    expect(after.workers).toBeLessThanOrEqual(2);
    expect(after.wasm).toBeLessThanOrEqual(before.wasm + 2 ** 17);
    expect(after.script).toBeLessThan(before.script + 2 ** 20);
    expect(after.nodes).toBeLessThan(before.nodes + 100);
    expect(after.listeners).toBeLessThan(before.listeners + 10);
  }).toPass({ timeout: 30_000 });
});
