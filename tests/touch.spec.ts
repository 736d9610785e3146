// A tap does what the finger meant, and nothing else.
import { centreOf, Finger } from "./finger.ts";
import { test as base, expect, PHONE } from "./site.ts";

const test = base.extend<{ finger: Finger }>({
  finger: async ({ page }, use) => use(await Finger.on(page)),
});

test.use(PHONE);

test("a tap beside a dialog closes it, and presses nothing", async ({ site, page, finger }) => {
  await site.open("nim?seats=human,human&moves=1");
  const undo = await centreOf(site.button("Undo"));
  await finger.tap(await centreOf(site.button("Menu")));
  await expect(page.getByRole("dialog")).toBeVisible();
  await finger.tap(undo);
  await expect(page.getByRole("dialog")).toBeHidden();
  await finger.tap(await centreOf(site.onBoard("Take 2").last()));
  await expect(site.moves).toHaveText(["1", "2"]);
});

test("a double tap opens a dialog, and leaves it open", async ({ site, page, finger }) => {
  await site.open("nim");
  await finger.tap(await centreOf(site.button("Menu")), 2);
  await finger.tap(await centreOf(page.getByRole("dialog").getByRole("link", { name: "Letters" })));
  await expect(page).toHaveTitle(/^Letters/);
});

test("a dialog that the menu opens takes the focus, and closes on Escape", async ({
  site,
  page,
}) => {
  await site.open("checkers");
  for (const name of ["Options", "Share"]) {
    await site.tap(site.button("Menu"));
    await site.tap(page.getByRole("dialog").getByRole("button", { name }));
    await expect(page.getByRole("dialog", { name }).locator(":focus")).toHaveCount(1);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(site.button("Menu")).toBeFocused();
  }
});

test("a long word of Letters stays on one line", async ({ site, page }) => {
  await site.open("letters?pile=UOMIN&words=MOI,UN,MINIMUM");
  const tops = await page
    .locator(".spelling", { hasText: "MINIMUM" })
    .locator("span")
    .evaluateAll((letters) => letters.map((it) => it.getBoundingClientRect().top));
  expect(tops).toEqual(Array(7).fill(tops[0]));
});

test("a double tap on Check only checks", async ({ site, page, finger }) => {
  await site.open("mastermind?seats=human,human&moves=1111:0b0w,2345:1b0w");
  await finger.tap(await centreOf(site.onBoard("Enter the real code")));
  await page.keyboard.type("2222");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("1");
  await finger.tap(await centreOf(site.onBoard("Check")), 2);
  await expect(site.status).toContainText("Row 1 was wrong");
  await finger.tap(await centreOf(site.onBoard("Cancel")));
  await site.expectKey("moves", "1111:0b0w,2345:1b0w");
});

test("a double tap on Train trains", async ({ site, finger }) => {
  await site.open("nim?heaps=8&view=machine&part=train");
  await finger.tap(await centreOf(site.button("Train")), 2);
  await expect(site.status).toContainText("After 100");
});

test("a double tap plays one move, but places two pegs", async ({ site, finger }) => {
  await site.open("nim?seats=human,human");
  await finger.tap(await centreOf(site.onBoard("Take 3").last()), 2);
  await finger.tap(await centreOf(site.onBoard("Take 1").last()));
  await expect(site.moves).toHaveText(["3", "1"]);

  await site.open("mastermind?seed=7");
  for (const name of ["Colour 1", "Colour 2", "Guess"])
    await finger.tap(await centreOf(site.onBoard(name)), 2);
  await expect(site.moves).toHaveText(["1122"]);
  await expect(site.status).not.toHaveClass(/refused/);
});

test("a double tap in a lesson shows the answer, and stays on it", async ({ page, finger }) => {
  // On a tablet, the button stays where it is.
  await page.setViewportSize({ width: 1024, height: 768 });
  await page.goto("learn/en/nim.html#2");
  await page.evaluate(() => document.fonts.ready);
  await finger.tap(await centreOf(page.locator("#next")), 2);
  await expect(page.locator(".shown .answer")).toBeVisible();
  await expect(page.locator("#place")).toHaveText("2 / 6");
});

test("a double tap on a link presses nothing on the page that it opens", async ({
  page,
  finger,
}) => {
  await page.goto("learn/en/");
  await finger.tap(await centreOf(page.locator("main a[href$='nim.html']").first()));
  await expect(page.locator("#place")).toHaveText("1 / 6");
  await finger.tapAgain(await centreOf(page.locator("#next")));
  await page.keyboard.press("PageDown");
  await expect(page.locator("#place")).toHaveText("2 / 6");
  await expect(page.locator(".shown .answer")).toBeHidden();
});

for (const players of [2, 6]) {
  test(`a tap on a hole that is out of reach plays nothing: ${players} players`, async ({
    site,
    page,
    finger,
  }) => {
    await site.open(`checkers?players=${players}`);
    await finger.tap(await centreOf(site.onBoard("Marble on n1")));
    await finger.tap(await centreOf(page.locator("[data-pick=l5]")));
    await expect(site.status).toHaveClass(/refused/);
    await expect(site.moves).toHaveCount(0);
  });
}
