// What a first visit shows, and what it asks for, before the page's program has come.
import { gate } from "./gate.ts";
import { host } from "./server.ts";
import { expect, test } from "./site.ts";

for (const [link, name, word] of [
  ["", "Plyground", "Loading…"],
  ["mastermind?lang=fr", "Mastermind", "Chargement…"],
  ["nim", "Nim", "Loading…"],
  ["checkers?players=3", "Chinese Checkers", "Loading…"],
  ["checkers?lang=fr", "Dames chinoises", "Chargement…"],
  ["letters?view=search&lang=fr", "Lettres", "Chargement…"],
]) {
  test(`#/${link} is named, with its progress, until its program has come`, async ({ page }) => {
    const program = gate();
    await page.route(/\.wasm/, program.pass);
    await page.goto(`#/${link}`);
    await expect(page.getByRole("heading")).toHaveText(name);
    await expect(page.getByRole("progressbar", { name: word })).toBeVisible();
    program.open();
    await expect(page.locator("#loading")).toBeHidden();
    await expect(page.locator("#loaded")).toHaveJSProperty("position", 1);
    await expect(page).toHaveTitle(new RegExp(name));
  });
}

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("the site is stored only once the game has its worker", async ({ page }) => {
    const { url, state, stop } = await host();
    const worker = gate();
    await page.clock.install();
    await page.route(/simd-/, worker.pass);
    await page.goto(`${url}#/nim`);
    await expect(page.locator(".stage")).toBeVisible();
    await page.clock.runFor(10_000);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    expect(state.asked).not.toContain("/keeper.js");
    worker.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    stop();
  });
});

test("Retry keeps the game while the network is away, and brings the tab once it is back", async ({
  site,
  page,
  context,
}) => {
  await site.open("nim?seats=human,human&moves=1");
  await context.setOffline(true);
  await site.tab("Review").click();
  const refused = page.waitForEvent("requestfailed", (request) => request.url().endsWith("/"));
  await site.button("Retry").click();
  await refused;
  await site.tab("Play").click();
  await expect(site.moves).toHaveText(["1"]);

  await site.tab("Review").click();
  await context.setOffline(false);
  await site.button("Retry").click();
  await expect(page.locator(".graded")).toBeVisible();
});
