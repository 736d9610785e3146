import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, lessonPages, PHONE, PROJECTORS, scrolling, test } from "./site.ts";
import { shareOf } from "./thorough.ts";

const lessons = (lang: string) =>
  lessonPages(lang).filter((page) => readFileSync(`dist/${page}`, "utf8").includes("<iframe"));
const board = (page: Page) => page.frameLocator("iframe");

/** The frame shows the board of this step, whole and without fault. */
async function expectTheBoard(page: Page) {
  const link = await page
    .locator(".shown .told .board-link, .shown .revealed .board-link")
    .last()
    .getAttribute("href");
  const game = link?.match(/#\/(\w+)/)?.[1];
  await expect(
    board(page)
      .locator(
        `main.${game} :is(.board, .scene, .sieve, .ranking, .chart, .fork, .whole-tree, .graph)`,
      )
      .first(),
  ).toBeVisible();
  await expect(board(page).locator(".faults, .late")).toHaveCount(0);
}

test("both languages have the same nine lessons", () => {
  expect(lessons("en")).toHaveLength(9);
  expect(lessonPages("fr")).toEqual(lessonPages("en").map((page) => page.replace("/en/", "/fr/")));
});

for (const lang of ["en", "fr"]) {
  test(`every link in the lessons opens: ${lang}`, async ({ site, page }) => {
    const links = new Set<string>();
    for (const address of lessonPages(lang)) {
      await page.goto(address);
      for (const link of await page.evaluate(() => [...document.links].map((link) => link.href)))
        links.add(link);
    }
    expect(links.size).toBeGreaterThan(70);
    for (const link of links) {
      const [file, route] = link.split("#/");
      if (route) {
        await site.open(route);
        await expect(page.locator(".faults, .status.refused"), link).toHaveCount(0);
      } else {
        const [text, anchor] = [await page.request.get(file), file.split("#")[1]];
        await expect(text).toBeOK();
        if (anchor?.match(/^[a-z]/)) expect(await text.text()).toContain(`id="${anchor}"`);
      }
    }
  });

  for (const viewport of shareOf(PROJECTORS, 2, Number(lang === "en"))) {
    test(`a clicker takes every lesson, with nothing to scroll: ${lang}, ${viewport.width}`, async ({
      site,
      page,
    }) => {
      await page.setViewportSize(viewport);
      for (const lesson of lessons(lang)) {
        await site.page.goto(`${lesson}?projector=1`);
        const state = () =>
          page.evaluate(() => `${location.hash} ${document.querySelectorAll(".revealed").length}`);
        const end = `#${await page.locator(".step").count()} ${await page.locator(".question").count()}`;
        for (let presses = 0; ; presses++) {
          await expectTheBoard(page);
          await expect
            .poll(() => scrolling(page, ".question"), `${lesson} ${await state()}`)
            .toEqual([]);
          await expect.poll(() => scrolling(page.frames()[1], "main")).toEqual([]);
          if ((await state()) === end) break;
          expect(presses).toBeLessThan(40);
          await page.keyboard.press("PageDown");
        }
      }
    });
  }
}

test.describe("on a phone, in French", () => {
  test.use({ ...PHONE, locale: "fr-FR" });

  test("lessons are taken to their end, predicting before each answer", async ({ site, page }) => {
    await site.open("");
    await site.tap(page.getByRole("link", { name: /^Apprendre/ }));
    for (const lesson of shareOf([...lessons("fr").keys()], 3, 2)) {
      // The links move when the font arrives, and a tap may then miss.
      await page.waitForURL("**/learn/fr/index.html");
      await page.evaluate(() => document.fonts.ready);
      await site.tap(page.locator(".lessons h2 a").nth(lesson));
      await expect(page.locator(".shown h2")).toBeVisible();
      for (let steps = await page.locator(".step").count(); steps > 0; steps--) {
        await expectTheBoard(page);
        if (await page.locator(".shown .question").count()) {
          await expect(page.locator(".shown .answer")).toBeHidden();
          await site.tap(page.locator(".shown [data-right=true]"));
          await expect(page.locator(".shown .mark")).toHaveText("Exact.");
          await expectTheBoard(page);
        }
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
        await site.tap(page.locator("#next"));
      }
    }
    await expect(page).toHaveTitle("Leçons · Plyground");
  });

  test("the words, the question and the whole tree are in view together", async ({ page }) => {
    for (const step of ["alpha-beta.html#1", "minimax.html#4", "notebook.html#3"]) {
      await page.goto(`learn/fr/${step}`);
      await expect(page.locator(".shown h2")).toBeInViewport({ ratio: 1 });
      await expect(page.locator("iframe")).toBeInViewport({ ratio: 1 });
      await expect(board(page).locator(".scene")).toBeInViewport({ ratio: 0.99 });
    }
  });

  test("a term's meaning is one tap away, and a board is live", async ({ site, page }) => {
    await page.goto("learn/fr/nim.html#2");
    await site.tap(board(page).getByRole("button", { name: "Prendre 3" }).last());
    await expect(board(page).locator(".status")).toContainText("Vous avez gagné");
    await site.tap(site.button("1"));
    await expect(page.locator(".shown .mark")).toHaveText("Eh non.");
    await site.tap(page.getByRole("link", { name: "positions gagnantes" }));
    await expect(page.getByRole("dialog")).toContainText("peut gagner à coup sûr");
  });
});

test("the clicker's Back hides an answer again, then goes back a step", async ({ page }) => {
  await page.goto("learn/en/nim.html#2");
  await page.keyboard.press("PageDown");
  await expect(page.locator(".shown .answer")).toBeVisible();
  await page.keyboard.press("PageUp");
  await expect(page.locator(".shown .answer")).toBeHidden();
  await expect(page.locator("#place")).toHaveText("2 / 6");
  await page.keyboard.press("PageUp");
  await expect(page.locator("#place")).toHaveText("1 / 6");
});
