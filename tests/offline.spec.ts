import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { host } from "./server.ts";
import { expect, Site, test } from "./site.ts";

test.use({ serviceWorkers: "allow" });

const isKept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const release = (page: Page) => page.locator("meta[name=release]");

test("after one visit, a game, its review and a lesson work with the network off", async ({
  page,
  context,
}) => {
  const { url, stop } = await host();
  await page.goto(url);
  await isKept(page);
  await expect(page.getByText("Ready for use offline")).toBeVisible();
  stop();
  await context.setOffline(true);
  await page.close();

  const site = new Site(await context.newPage());
  await site.page.goto(`${url}#/letters`);
  await expect(site.onBoard(/^Take/).first()).toBeVisible();
  await site.playToTheEnd(() => site.onBoard(/^Take/).first().click());
  await site.button("Review it").click();
  await expect(site.page.locator(".graded li")).toHaveCount(12);
  await site.page.goto(`${url}learn/fr/notebook.html#3`);
  await expect(
    site.page.frameLocator("iframe").getByText("Le carnet", { exact: true }),
  ).toBeVisible();
});

test("a new release comes whole, and never during a game", async ({ page }) => {
  const { url, stop, state } = await host();
  const site = new Site(page);
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const coming = registration.installing;
      while (coming?.state === "installing") await new Promise((done) => setTimeout(done, 50));
      return Boolean(registration.waiting);
    });
  await page.goto(`${url}#/nim?seats=human,human`);
  await isKept(page);

  state.renames = /keeper.js/;
  expect(await update(), "half a release is refused").toBe(false);
  state.renames = /keeper.js|html/;
  expect(await update()).toBe(true);
  await site.onBoard("Take 3").first().click();
  await page.reload();
  await expect(site.moves).toHaveCount(1);
  await expect(release(page)).toHaveAttribute("content", /^release-/);

  await page.getByRole("link", { name: "Plyground" }).click();
  await expect(release(page)).toHaveAttribute("content", /^next-/);
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
  await page.getByRole("navigation").getByRole("link", { name: "Nim" }).click();
  await expect(site.moves).toHaveCount(1);
  stop();
});

test("the site can be installed, has a preview, and sets no cookie", async ({
  site,
  page,
  context,
}) => {
  await site.open("");
  await expect(page.getByText("No account, no cookie, no tracking")).toBeVisible();
  await isKept(page);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const icons = JSON.parse(data ?? "").icons.map((icon: { src: string }) => `app/${icon.src}`);
  for (const picture of [...icons, "app/card.png"])
    await expect(await page.request.get(picture)).toBeOK();
  await expect(page.locator("meta[property='og:image']")).toHaveAttribute(
    "content",
    /app\/card.png$/,
  );
  expect(await context.cookies()).toEqual([]);
});

test("a first attempt to keep the site that fails is made again", async ({ page }) => {
  const { url, state, stop } = await host();
  state.renames = /glossary/;
  await page.goto(url);
  await page.evaluate(async () => {
    const { installing } = await navigator.serviceWorker.register("keeper.js");
    await new Promise((failed) => installing?.addEventListener("statechange", failed));
  });
  await expect(page.getByText("Ready for use offline")).toBeHidden();
  state.renames = /$^/;
  await expect(page.getByText("Ready for use offline")).toBeVisible({ timeout: 90_000 });
  stop();
});

test("another site's service worker earns no tick", async ({ page }) => {
  const { url, state, stop } = await host();
  state.renames = /glossary/;
  await page.goto(`${url}licence.txt`);
  await page.evaluate(async () => {
    await navigator.serviceWorker.register("other.js");
    await navigator.serviceWorker.ready;
  });
  await page.goto(url);
  await isKept(page);
  await expect(page.getByText("No account, no cookie")).toBeVisible();
  await expect(page.getByText("Ready for use offline")).toBeHidden();
  stop();
});

test("the lab's file is saved with the network off", async ({ page, context }) => {
  const { url, stop } = await host();
  await page.goto(url);
  await isKept(page);
  stop();
  await context.setOffline(true);
  await page.goto(`${url}learn/en/lab.html`);
  const download = page.waitForEvent("download");
  await page.locator("a[href='codebreaker.py']").click();
  expect((await download).suggestedFilename()).toBe("codebreaker.py");
  expect(await readFile(await (await download).path(), "utf8")).toContain("def all_solutions");
});

test("after a forced reload, Retry finds the stored worker with the network off", async ({
  page,
  context,
}) => {
  const { url, state, stop } = await host();
  await page.goto(`${url}#/nim?seats=human,human&moves=1`);
  await isKept(page);
  state.lacks = /simd-/;
  const browser = await context.newCDPSession(page);
  await browser.send("Network.clearBrowserCache");
  await Promise.all([
    page.waitForEvent("load"),
    browser.send("Page.reload", { ignoreCache: true }),
  ]);
  const site = new Site(page);
  await expect(site.moves).toHaveCount(1);
  stop();
  await context.setOffline(true);
  await page.getByLabel("Blue").selectOption("best");
  await expect(async () => {
    if (await site.button("Retry").isVisible()) await site.button("Retry").click();
    await expect(site.moves).toHaveCount(2, { timeout: 3_000 });
  }).toPass({ timeout: 60_000 });
});
