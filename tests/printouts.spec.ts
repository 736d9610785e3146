// What comes out of the printer. geometry.spec.ts checks the layout of the same printouts.
import { extractText } from "unpdf";
import { nameOf, PAPER, PRINTOUTS, print, show } from "./screens.ts";
import { expect, test } from "./site.ts";

test.use(PAPER.options);

for (const screen of PRINTOUTS.filter(({ link }) => link.includes("sheets="))) {
  test(`no page is blank, and the keys start under their heading: ${nameOf(screen)}`, async ({
    site: { page },
  }) => {
    await show(page, screen, "en", PAPER);
    const { text: pages } = await extractText(new Uint8Array(await print(page)));
    for (const text of pages) expect(text.match(/\d/g)?.length, text).toBeGreaterThan(4);
    const keys = pages.filter((text) => text.includes("Answer keys"));
    expect(keys).toEqual([expect.stringMatching(/^Answer keys\s+(Worksheet|Exercise|Puzzle) 1/)]);
  });
}

test("Print waits for the sheets that are still to be drawn", async ({ site, page }) => {
  await site.open("tree?view=practise&sheets=1");
  await expect(page.locator(".answer-keys svg")).toHaveCount(1);
  await page.evaluate(() => {
    const keys = () => document.querySelectorAll(".answer-keys svg").length;
    // It presses as soon as the empty sheets appear, which no person could do.
    new MutationObserver((_, observer) => {
      if (document.querySelectorAll(".worksheet").length < 8) return;
      observer.disconnect();
      const atThePress = keys();
      window.print = () => {
        document.title = `${atThePress} keys, then ${keys()}`;
      };
      [...document.querySelectorAll("button")].find((it) => it.textContent === "Print")?.click();
    }).observe(document.body, { childList: true, subtree: true });
  });
  await page.getByLabel("How many").selectOption("8");
  await expect(page).toHaveTitle(/^[01] keys, then 8$/);
});

test("the sheet in view is the first to be drawn", async ({ site, page }) => {
  await site.open("tree?view=practise");
  await page.evaluate(() => {
    new MutationObserver((_, observer) => {
      const heading = document.querySelector(".sheets :has(> svg) :is(h2, figcaption)");
      if (!heading) return;
      observer.disconnect();
      document.body.dataset.first = `${heading.tagName} ${heading.textContent}`;
    }).observe(document.body, { childList: true, subtree: true });
  });
  await site.button("Make worksheets").click();
  await expect(page.locator("body")).toHaveAttribute("data-first", "H2 Worksheet 1");
});

test("pegs keep their colour on paper, in older browsers too", async ({ site, page }) => {
  await site.open("mastermind?seed=7&view=puzzles&sheets=1");
  const peg = page.locator(".worksheet .peg-chip").first();
  await expect(peg).toHaveCSS("print-color-adjust", "exact");
  // This browser takes the two names for one, so the sheet itself is read.
  const sheet = await page.locator("link[href^=study-style]").getAttribute("href");
  const rules = await (await page.request.get(String(sheet))).text();
  const count = (property: RegExp) => rules.match(property)?.length;
  expect(count(/-webkit-print-color-adjust/g)).toBe(count(/\sprint-color-adjust/g));
});
