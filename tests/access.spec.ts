// WCAG 2.2 AA, as far as a program can check it.

import type { Page } from "@playwright/test";
import axe from "axe-core";
import { DIALOGS, DISPLAYS, MENUS, nameOf, SCREENS, show } from "./screens.ts";
import { expect, lessonPages, test } from "./site.ts";
import { IS_THOROUGH, shareOf } from "./thorough.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** A lesson's board is one of the site's own screens, which are checked by themselves. */
async function violations(page: Page, place: string) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const { run } = Reflect.get(window, "axe") as typeof axe;
    return (await run({ iframes: false, resultTypes: ["violations"] })).violations;
  });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${place}: ${id}: ${node.target} ${node.any[0]?.message ?? ""}`),
  );
}

const [phone, laptop] = DISPLAYS;

for (const [display, colorScheme, lang] of [
  [laptop, "light", "en"],
  [phone, "dark", "fr"],
  ...(IS_THOROUGH
    ? ([
        [laptop, "dark", "fr"],
        [phone, "light", "fr"],
      ] as const)
    : []),
] as const) {
  test.describe(`${display.name}, ${colorScheme}, ${lang}`, () => {
    test.use({ ...display.options, colorScheme });

    test("axe finds nothing on any screen or dialog", async ({ site: { page } }) => {
      test.setTimeout(600_000);
      const found = [];
      const screens = shareOf([...SCREENS, ...DIALOGS], 2, Number(display === phone));
      for (const screen of [...screens, ...(display === phone ? MENUS : [])]) {
        await show(page, screen, lang, display);
        found.push(...(await violations(page, nameOf(screen))));
      }
      expect(found).toEqual([]);
    });

    test("axe finds nothing in a lesson", async ({ site: { page } }) => {
      const found = [];
      for (const address of lessonPages(lang)) {
        await page.goto(`${address}#2`);
        if (await page.locator("iframe").count())
          await page.locator(".shown .choices button").first().click();
        found.push(...(await violations(page, address)));
      }
      expect(found).toEqual([]);
    });
  });
}

for (const link of [
  "mastermind?rows=4&seed=1",
  "nim?heaps=9",
  "letters?size=6",
  "checkers?start=e7,f6;m7,l6&seats=human,easy",
]) {
  test(`the keyboard alone ends a game, moves are announced and the focus stays: ${link}`, async ({
    site,
    page,
  }) => {
    await site.open(link);
    const press = async (name: string) => {
      const target = site.button(name);
      await expect(target).toBeVisible();
      for (let tabs = 0; !(await target.evaluate((it) => it === document.activeElement)); tabs++) {
        expect(tabs).toBeLessThan(80);
        await page.keyboard.press(name === "Hint" ? "Tab" : "Shift+Tab");
      }
      await page.keyboard.press("Enter");
    };
    const announced = new Set();
    await site.playToTheEnd(async () => {
      announced.add(await site.status.getByRole("status").textContent());
      await press("Hint");
      await press("Play it");
      await expect(page.locator(":focus")).toHaveCount(1);
    });
    expect(announced.size).toBeGreaterThan(1);
  });
}

test("a search tree and a chart have a text form", async ({ site, page }) => {
  await site.open("tree?nodes=[[3,5],[2,9]]&view=search&step=leave");
  await site.button("Show the tree as text").click();
  await expect(page.locator(".tree-text button")).toHaveText([
    "MAX, 3",
    "Move 1, MIN, 3",
    "Move 1, leaf, 3",
    "Move 2, leaf, 5",
    "Move 2, MIN, ≤2",
    "Move 1, leaf, 2",
    "Move 2, leaf, 9, cut",
  ]);
  await site.open("nim?view=compare&sizes=5,11");
  await expect(page.locator(".plot").getByRole("list").first()).toContainText("Matches 11: 600");
});

test("at 200% zoom, and at 320 pixels, nothing runs off the side", async ({ site: { page } }) => {
  const found = [];
  for (const screen of SCREENS) {
    await show(page, screen, "fr", laptop);
    for (const viewport of [
      { width: 683, height: 384 },
      { width: 320, height: 568 },
    ]) {
      await page.setViewportSize(viewport);
      const width = () =>
        page.evaluate(
          () =>
            new Promise((done) =>
              requestAnimationFrame(() =>
                setTimeout(() => done(document.documentElement.scrollWidth)),
              ),
            ),
        );
      if ((await width()) !== viewport.width) found.push(`${screen.link}: ${viewport.width}`);
    }
  }
  expect(found).toEqual([]);
});
