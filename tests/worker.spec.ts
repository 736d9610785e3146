// The computer thinks in a worker, and can always be stopped.
import { gate } from "./gate.ts";
import { expect, type Site, test } from "./site.ts";

/** Minimax would need centuries for this. */
const ENDLESS = "nim?heaps=90&seats=human,minimax";

async function startEndlessSearch(site: Site) {
  await site.open(ENDLESS);
  await site.onBoard("Take 1").first().click();
  await expect(site.status).toContainText("positions");
  return site.page.workers()[0];
}

for (const [way, stop] of Object.entries({
  Undo: (site: Site) => site.button("Undo").click(),
  "New game": (site: Site) => site.button("New game").click(),
  leaving: (site: Site) => site.page.getByRole("link", { name: "Mastermind" }).click(),
})) {
  test(`${way} stops a long search, and the computer still answers afterwards`, async ({
    site,
  }) => {
    const worker = await startEndlessSearch(site);
    await stop(site);
    await expect.poll(() => site.page.workers().includes(worker)).toBe(false);
    await expect(site.status).not.toContainText("thinking");
    await site.button("Hint").click();
    await expect(site.status).toContainText("Hint:");
  });
}

test("a stopped worker is replaced with the server gone", async ({ site, context }) => {
  await startEndlessSearch(site);
  await context.setOffline(true);
  await site.button("Undo").click();
  await site.button("Hint").click();
  await expect(site.status).toContainText("Hint: take 1 match");
});

test("a worker that cannot be loaded gives a message and Retry", async ({ site, page }) => {
  await page.route(/(starter|simd)-.*wasm/, (route) => route.abort());
  await site.open("nim?moves=1");
  await expect(site.status).toContainText("Your game is safe");
  await page.unrouteAll();
  await site.button("Retry").click();
  await expect(site.moves).toHaveCount(2);
});

test("two computers play, with pause and step", async ({ site }) => {
  await site.open("nim?heaps=200&seats=easy,best");
  await expect(site.moves.nth(1)).toBeVisible();
  await site.button("Pause").click();
  await expect(site.status).toContainText("Paused");
  const played = await site.moves.count();
  await site.button("Step").click();
  await expect(site.moves).toHaveCount(played + 1);
  await expect(site.status).toContainText("Paused");
  await site.button("Resume").click();
  await expect(site.moves.nth(played + 2)).toBeVisible();
});

test("a seat changes hands in the middle of a game", async ({ site }) => {
  await site.open("nim?heaps=9&seats=human,human&moves=1");
  await site.page.getByLabel("Blue").selectOption("best");
  await expect(site.moves).toHaveText(["1", "3"]);
});

test("a board is playable before the worker has arrived", async ({ site, page }) => {
  const later = gate();
  await page.route(/(starter|simd|study)-/, later.pass);
  await site.open("mastermind");
  await page.keyboard.type("1122\n");
  await expect(site.moves).toHaveCount(1);
  await site.open("nim");
  await site.onBoard("Take 1").first().click();
  await expect(site.status).toContainText("The computer is thinking");
  later.open();
  await expect(site.moves).toHaveCount(2);
});

test("a dialog leaves the search running, and gives the focus back", async ({ site }) => {
  const worker = await startEndlessSearch(site);
  await site.button("Rules").click();
  await site.button("Close").click();
  await expect(site.button("Rules")).toBeFocused();
  expect(site.page.workers()).toEqual([worker]);
});

test("a browser without vector instructions gets the plain worker", async ({ site, page }) => {
  await page.addInitScript(() => Reflect.set(WebAssembly, "validate", () => false));
  await page.route(/simd-/, (route) => route.abort());
  await site.open("mastermind?view=statistics&strategies=worst-case,optimal");
  await expect(page.getByRole("row", { name: /worst case/ })).toContainText("5,801");
  await expect(page.getByRole("row", { name: /optimal/ })).toContainText("5,625");
});

test("on a slow line a small worker plays, and the other jobs wait for the whole one", async ({
  site,
  page,
}) => {
  const whole = gate();
  await page.route(/play-.*wasm/, (route) => setTimeout(() => route.continue(), 2_600));
  await page.route(/simd-/, whole.pass);
  await site.open("nim?heaps=9&seats=human,best&moves=1");
  await expect(site.moves).toHaveText(["1", "3"]);
  const [starter] = page.workers();
  await site.button("Share").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(page.getByRole("img", { name: /QR/ })).toBeHidden();
  whole.open();
  await expect(page.getByRole("img", { name: /QR/ })).toBeVisible();
  await expect.poll(() => page.workers().includes(starter)).toBe(false);
});
