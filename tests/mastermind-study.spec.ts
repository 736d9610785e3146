import { expect, test } from "./site.ts";

const TWO_ROWS = "mastermind?seats=evil,human&moves=1122:1b0w,1344:0b1w";
const EASY_CLUES = "1122:2b0w,2345:0b0w,1113:2b0w,3331:0b1w";

test("codes fall away by the black pegs, then by the white", async ({ site, page }) => {
  await site.open(`${TWO_ROWS}&view=search`);
  await expect(page.locator(".sieve li")).toHaveCount(1296);
  for (const [heading, falling] of [
    ["796 out, 500 left", 796],
    ["244 out, 256 left", 244],
  ] as const) {
    await site.button("Step").click();
    await expect(site.status).toContainText(heading);
    await expect(page.locator(".sieve .falling")).toHaveCount(falling);
  }
  await page.keyboard.press("End");
  await expect(page.locator(".sieve li")).toHaveCount(44);
  await site.expectKey("sieve", "7");
});

test("guesses are ranked by the chosen criterion, each with its split", async ({ site, page }) => {
  await site.open("mastermind?view=search");
  await expect(page.locator(".ranking b")).toHaveText(["256", "276", "312", "317", "625"]);
  await page.getByLabel("Strategy").selectOption("entropy");
  await expect(site.status).toContainText("1 2 3 4");
  await page.locator(".ranking button").last().click();
  await expect(page.locator(".split b")).toHaveText(["625", "500", "150", "20", "1"]);
});

test("the decision tree opens branch by branch, and its link too", async ({ site, page }) => {
  await site.open("mastermind?view=search&part=tree");
  await site.button("1 black, 0 white 256").click();
  await site.button("0 black, 1 white 44").click();
  await site.expectKey("branch", "1b0w,0b1w");
  await page.reload();
  await expect(page.locator(".fork header .code-chips")).toHaveText(["1122", "1344", "3526"]);
});

test("See why ranks the guesses that the computer chose from", async ({ site }) => {
  await site.open("mastermind?seats=human,entropy&moves=1234");
  await site.button("See why it played 1234").click();
  await expect(site.status).toContainText("Best guess: 1 2 3 4");
  for (const [game, reason] of [
    ["optimal&moves=1123", "4.34 guesses on average, and no guess does better"],
    ["minimax&moves=1122", "5 guesses at most"],
    ["optimal&moves=1111", "Its own choice here is 1 1 2 3"],
  ]) {
    await site.open(`mastermind?view=search&why=yes&seats=human,${game}`);
    await expect(site.page.locator(".why")).toContainText(reason);
  }
});

test("breaker and maker are searched with cuts", async ({ site, page }) => {
  await site.open(`${TWO_ROWS},3526:1b2w&view=search&part=minimax`);
  await site.expectStep(1);
  await site.button("Next cut").click();
  await expect(site.status).toContainText("Cut: 5 ≥ 5");
  await expect(page.locator(".side")).toContainText("finds the code by row 5");
});

test("each part of Search says once that the answers contradict", async ({ site, page }) => {
  const game = "mastermind?seats=human,human&moves=1111:1b0w,2345:0b0w,1112:0b0w";
  for (const part of ["ranking", "tree", "minimax", "elimination"]) {
    await site.open(`${game}&view=search&part=${part}`);
    await expect(page.locator("main").getByText("Changing row 1 or 3 alone")).toHaveCount(1);
  }
  await site.button("Back to the game").click();
  await expect(page.locator(".stage")).toBeVisible();
});

test("statistics open on a histogram, save, and lead to games", async ({ site, page }) => {
  await site.open("mastermind?view=statistics&seed=1");
  await expect(site.status).toContainText("Measured");
  await expect(page.getByRole("img", { name: "Share of the games" })).toBeVisible();
  await expect(page.getByRole("row", { name: /^random/ })).toContainText("±0.05");
  expect(await site.saved("Table (CSV)")).toContain('"worst case",4.476,,1,5,1296,5801,"1122"');

  await page.getByLabel("Show").selectOption("secrets");
  await expect(page.locator(".secrets").first()).toContainText("draws lots");
  await page.locator(".secrets").last().getByRole("link").first().click();
  await expect(site.status).toContainText("The code was broken in 6 guesses");
});

test("with five strategies, a note says that a sixth replaces the first", async ({
  site,
  page,
}) => {
  await site.open("mastermind?pegs=2&view=statistics&strategies=easy,random,first,entropy");
  const note = page.getByText("5 at most");
  await expect(site.button("easy")).toHaveAttribute("aria-pressed", "true");
  await expect(note).toBeHidden();
  await site.button("worst case").click();
  await expect(note).toBeVisible();
  await site.button("optimal").click();
  await expect(site.button("easy")).toHaveAttribute("aria-pressed", "false");
});

test("each other figure has its table", async ({ site, page }) => {
  await site.open("mastermind?pegs=2&colours=4&view=statistics&strategies=optimal&games=100");
  for (const [figure, row, cells] of [
    ["turns", "optimal", 4],
    ["answers", "optimal", 5],
    ["variety", "optimal", 2],
    ["colours", "optimal", 9],
    ["samples", "Monte Carlo, margin", 7],
  ] as const) {
    await page.getByLabel("Show").selectOption(figure);
    await expect(page.getByRole("row", { name: row }).getByRole("cell")).toHaveCount(cells);
    await expect(site.status).toContainText("Measured");
  }
});

test("a stopped run keeps its games, as a sample with a margin", async ({ site, page }) => {
  await site.open("mastermind?pegs=6&colours=9&view=statistics&strategies=random&games=100000");
  const row = page.getByRole("row", { name: /^random/ });
  await expect(row).toContainText("±");
  await site.button("Stop").click();
  await expect(site.status).toContainText("Stopped");
  await expect(row).toContainText("±");
  await expect(site.button("Run again")).toBeVisible();
});

test("a puzzle is spelled out in its link, and checks a code", async ({ site, page }) => {
  await site.open("mastermind?view=puzzles&level=hard&seed=1");
  await expect.poll(() => site.key("clues")).toMatch(/^(\d{4}:\db\dw,?)+$/);
  const first = site.key("clues");
  await site.button("New puzzle").click();
  await expect.poll(() => site.key("clues") ?? first).not.toBe(first);

  await site.open(`mastermind?view=puzzles&clues=${EASY_CLUES}`);
  await expect(page.locator(".clues li").first()).toContainText("1122");
  await page.keyboard.type("1161");
  await expect(site.status).toContainText("row 3 would have 2 black, 1 white");
  await site.button("Erase").click();
  await site.button("Colour 6").click();
  await expect(site.status).toContainText("Solved!");
});

test("a puzzle is worked step by step, and prints with its key", async ({ site, page }) => {
  await site.open(`mastermind?view=puzzles&clues=${EASY_CLUES}`);
  await site.button("Solve it step by step").click();
  await expect(site.status).toContainText("Row 2 has no pegs, so 2, 3, 4 and 5 are out.");
  await site.button("To the end").click();
  await expect(site.status).toContainText("The code is 1 1 6 6");

  await site.button("Make worksheets").click();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".worksheet")).toHaveCount(4);
  await expect(page.locator(".puzzle-key").first()).toContainText("1166");
  await expect(page.locator(".side")).toBeHidden();
});

test("keys that come before the page is drawn again all count", async ({ site, page }) => {
  await site.open("mastermind?seed=7&view=puzzles");
  await expect(page.locator(".clues")).toBeVisible();
  await page.evaluate(() => {
    for (const key of ["1", "2", "Backspace", "3", "4"])
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  });
  await site.expectKey("attempt", "134");
});

test("clues that leave several codes are refused", async ({ site, page }) => {
  await site.open("mastermind?view=puzzles&clues=1122:1b0w");
  await expect(page.getByRole("alert")).toContainText("more than one code");
});
