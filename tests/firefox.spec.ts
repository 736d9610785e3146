// The four games, and a search, in Firefox. Playwright cannot drive a stock one, so Puppeteer does.
import { test as base, expect } from "@playwright/test";
import { launch, type Page } from "puppeteer-core";

const test = base.extend<{ fox: Page }>({
  fox: async ({ viewport }, use) => {
    const executablePath = process.env.PLYGROUND_FIREFOX;
    const browser = await launch({
      browser: "firefox",
      executablePath,
      defaultViewport: viewport,
      timeout: 120_000,
    });
    const [page, errors] = [await browser.newPage(), [] as unknown[]];
    page.on("pageerror", (error) => errors.push(error));
    await use(page);
    await browser.close();
    expect(errors).toEqual([]);
  },
});

const texts = (page: Page, selector: string) =>
  page.$$eval(selector, (all) => all.map((it) => it.textContent));
const press = (page: Page, name: string) =>
  page.locator(`::-p-xpath(//*[@aria-label="${name}"] | //button[.="${name}"])`).click();

for (const [link, moves] of Object.entries({
  "mastermind?seed=7&rows=1": ["1123"],
  "nim?heaps=8&seats=human,best": ["3", "1"],
  "letters?pile=ASRE&words=SA:2,SE:4,RE:1,A:1&seats=human,best": ["S", "A"],
  "checkers?start=e7;m7": [expect.stringMatching(/^e7-d/)],
})) {
  test(`a hint is played, answered and reviewed: ${link}`, async ({ fox, baseURL }) => {
    await fox.goto(`${baseURL}#/${link}&lang=en`);
    await press(fox, "Hint");
    await press(fox, "Play it");
    await expect.poll(() => texts(fox, ".moves .move")).toEqual(moves);
    await press(fox, "Review");
    await expect.poll(() => texts(fox, ".graded .move")).toHaveLength(moves.length);
  });
}

test("a board takes clicks, and a search is stepped through", async ({ fox, baseURL }) => {
  await fox.goto(`${baseURL}#/checkers?seats=human,human&lang=en`);
  await press(fox, "Marble on n3");
  await press(fox, "Move to m8");
  await expect.poll(() => texts(fox, ".moves .move")).toEqual(["n3-m8"]);
  await fox.evaluate(() => location.assign("#/tree?view=search&lang=en"));
  await fox.waitForSelector(".scene");
  await press(fox, "Next cut");
  await expect.poll(() => texts(fox, ".status h2")).toEqual(["Cut: 3 ≥ 2"]);
});
