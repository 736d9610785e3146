// The four games, a search, a tree's editor and Share, in Firefox and in WebKit.
import { test as base, expect } from "@playwright/test";
import { firefox, webkit } from "./drivers.ts";
import { Visitor } from "./visitor.ts";

/** A name that is not this machine's own, so that the page is on plain http as in a classroom. */
const CLASSROOM = "classroom.test";

for (const [name, start, program] of [
  ["Firefox", firefox, process.env.PLYGROUND_FIREFOX],
  ["WebKit", webkit, process.env.PLYGROUND_WEBKIT],
] as const) {
  const test = base.extend<{ visitor: Visitor }>({
    visitor: async ({ baseURL }, use) => {
      const { host, pathname } = new URL(String(baseURL));
      const driver = await start(String(program), host);
      const visitor = new Visitor(driver, `http://${CLASSROOM}${pathname}`);
      await use(visitor);
      const error = await driver
        .evaluate((name) => document.body.getAttribute(name), "data-error")
        .finally(driver.close);
      expect(error).toBeNull();
    },
  });

  test.describe(name, () => {
    test.skip(!program, `${name} is not installed`);

    for (const [link, moves] of Object.entries({
      "mastermind?seed=7&rows=1": ["1123"],
      "nim?heaps=8&seats=human,best": ["3", "1"],
      "letters?pile=ASRE&words=SA:2,SE:4,RE:1,A:1&seats=human,best": ["S", "A"],
      "checkers?start=e7;m7": [expect.stringMatching(/^e7-d/)],
    })) {
      test(`a hint is played, answered and reviewed: ${link}`, async ({ visitor }) => {
        await visitor.open(`#/${link}&lang=en`);
        await visitor.press("Hint");
        await visitor.press("Play it");
        await expect.poll(() => visitor.texts(".moves .move")).toEqual(moves);
        await visitor.press("Review");
        await expect.poll(() => visitor.texts(".graded .move")).toHaveLength(moves.length);
      });
    }

    test("a board takes clicks, and a search is stepped through", async ({ visitor }) => {
      await visitor.open("#/checkers?seats=human,human&lang=en");
      await visitor.press("Marble on n3");
      await visitor.press("Move to m8");
      await expect.poll(() => visitor.texts(".moves .move")).toEqual(["n3-m8"]);
      await visitor.driver.evaluate((to) => location.assign(to), "#/tree?view=search&lang=en");
      await expect.poll(() => visitor.texts(".scene")).toHaveLength(1);
      await visitor.press("Next cut");
      await expect.poll(() => visitor.texts(".status h2")).toEqual(["Cut: 3 ≥ 2"]);
    });

    test("typing in a leaf replaces its number", async ({ visitor }) => {
      await visitor.open("#/tree?nodes=[3,12]&view=edit&lang=en");
      await visitor.press("Leaf 2");
      await visitor.driver.type("77");
      await expect.poll(() => visitor.texts(".scene input")).toEqual(["3", "77"]);
    });

    test("Share copies its link on plain http", async ({ visitor }) => {
      await visitor.open("#/tree?nodes=[3,12]&view=edit&lang=en");
      expect(await visitor.driver.evaluate(() => isSecureContext, "")).toBe(false);
      await visitor.press("Share");
      await visitor.press("Copy");
      await expect.poll(() => visitor.texts("dialog [role=status]")).toEqual(["Copied."]);
      const [link] = await visitor.texts("dialog .copy input");
      await visitor.press("Close");
      await visitor.driver.evaluate(
        (it) => document.querySelector<HTMLElement>(it)?.focus(),
        "textarea",
      );
      await visitor.driver.paste();
      const pasted = () =>
        visitor.driver.evaluate(() => document.querySelector("textarea")?.value, "");
      await expect.poll(pasted).toBe(link);
    });

    test("a lesson's terms are underlined with dots", async ({ visitor }) => {
      await visitor.open("learn/en/nim.html");
      const underline = await visitor.driver.evaluate((term) => {
        const style = getComputedStyle(document.querySelector(term) ?? document.body);
        return [style.textDecorationLine, style.textDecorationStyle];
      }, "a.term");
      expect(underline).toEqual(["underline", "dotted"]);
    });
  });
}
