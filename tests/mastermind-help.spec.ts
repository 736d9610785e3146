import { expect, PHONE, test } from "./site.ts";

const TWO_ROWS = "mastermind?seats=evil,human&moves=1122:1b0w,1344:0b1w";

test("help is off until asked for, then counts, lists and splits", async ({ site, page }) => {
  await site.open(TWO_ROWS);
  await page.keyboard.type("11");
  await expect(site.status).not.toContainText("cannot be the secret");
  await expect(page.locator(".left-count")).toHaveCount(0);

  await site.button("Help").click();
  await expect(page.locator(".left-count")).toHaveText(["256", "44"]);
  await expect(site.status).toContainText("it would not give row 1 its 1 black, 0 white");
  await expect(
    page.locator(".colour-grid li").first().locator(":not(.out) > .peg-chip"),
  ).toHaveText(["3", "4", "5", "6"]);
  await page.getByText("List the 44 codes left").click();
  await expect(page.locator(".code-list > *")).toHaveCount(44);

  await page.keyboard.press("Escape");
  await page.keyboard.type("3526");
  await expect(page.locator(".help")).toContainText("13 groups, with 7 codes left at worst");
});

test("a hint says why a code that cannot be the secret is best", async ({ site, page }) => {
  await site.open("mastermind?pegs=3&colours=8&seats=evil,human&moves=111:2b0w,112:2b0w");
  await site.button("Hint").click();
  await site.button("Why?").click();
  await expect(page.locator(".help")).toContainText("no guess does better");
  await expect(page.locator(".help")).toContainText("It cannot be the secret, but it tells more");
});

test("on the largest board a hint says that it is not exact", async ({ site }) => {
  await site.open("mastermind?pegs=7&colours=10&seed=1&moves=1122334");
  await site.button("Hint").click();
  await expect(site.status).toContainText("Not exact");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("colours are crossed out, and a row is copied", async ({ site, page }) => {
    await site.open(TWO_ROWS);
    await site.tap(site.onBoard("Cross out colours"));
    await site.tap(site.onBoard("Colour 2"));
    await site.tap(site.onBoard("Cross out colours"));
    await site.tap(site.onBoard("Copy row 2"));
    await page.reload();
    await expect(site.onBoard("Colour 2, crossed out")).toBeVisible();
    await site.tap(site.onBoard("Take back 1 from place 1"));
    await site.tap(site.onBoard("Colour 5"));
    await site.tap(site.onBoard("Guess"));
    await expect(site.moves.nth(4)).toHaveText("5344");
  });
});
