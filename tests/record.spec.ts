// Undo, links, reloads and saved games: the same in every game.
import { expect, Site, test } from "./site.ts";

const MID_GAMES = [
  "nim?heaps=1,3,5,7&take=any&moves=d3,b1",
  "mastermind?seed=7&moves=1122,1344",
  "checkers?moves=n3-m8,c2-e8",
  "letters?pile=ASRE&words=SA:2,SE:4,RE:1,A:1&moves=S,A",
];

for (const link of MID_GAMES) {
  test(`a shared link opens the same position elsewhere: ${link}`, async ({ site, browser }) => {
    await site.open(link);
    await site.button("Undo").click();
    await site.button("Redo").click();
    const shared = await site.sharedLink();
    expect(shared).toMatch(/&v=1$/);

    const friend = new Site(await (await browser.newContext({ locale: "en" })).newPage());
    await friend.page.goto(shared);
    await expect(friend.moves).toHaveText(await site.moves.allTextContents());
    const board = await site.page.locator(".stage").ariaSnapshot();
    await expect.poll(() => friend.page.locator(".stage").ariaSnapshot()).toBe(board);
    await friend.page.context().close();
  });
}

test("undo, redo and the move list go through the game", async ({ site }) => {
  await site.open("nim?moves=1,2,3,1");
  await site.button("Undo").click();
  await expect(site.status).toContainText("17 left");
  await site.moves.first().click();
  await expect(site.status).toContainText("Looking back");
  await site.button("Redo").click();
  await site.button("Redo").click();
  await expect(site.status).toContainText("13 left");
});

test("a reload loses nothing, not even half a guess", async ({ site }) => {
  await site.open("mastermind");
  await site.page.keyboard.type("1122\n1344\n35");
  await expect(site.button("Take back 5 from place 2")).toBeVisible();

  const board = await site.page.locator(".stage").ariaSnapshot();
  await site.page.reload();
  await expect(site.moves).toHaveCount(2);
  expect(await site.page.locator(".stage").ariaSnapshot()).toBe(board);
});

test("a game left for another is there on return", async ({ site }) => {
  await site.open("nim?heaps=9&seats=human,human");
  await site.page.keyboard.type("23");
  await site.page.getByRole("link", { name: "Letters" }).click();
  await expect(site.onBoard(/^Take [A-Z]/)).toHaveCount(2);
  await site.page.getByRole("link", { name: "Nim" }).click();
  await expect(site.moves).toHaveText(["2", "3"]);
});

test("moves do not fill the browser's history", async ({ site }) => {
  await site.open("");
  await site.page
    .getByRole("main")
    .getByRole("link", { name: /Mastermind/ })
    .click();
  await expect(site.onBoard("Guess")).toBeVisible();
  await site.page.keyboard.type("1122\n");
  await site.expectKey("moves", "1122");
  await site.page.goBack();
  await expect(site.page.getByRole("heading", { level: 1 })).toContainText("Four games");
});

test("a bad link names the move at fault, and offers the game up to it", async ({ site }) => {
  await site.open("nim?moves=1,2,9,1");
  await expect(site.page.getByRole("alert")).toContainText("Move 3, “9”, is refused");
  await expect(site.moves).toHaveText(["1", "2"]);
  await site.button("Play from here").click();
  await site.expectKey("moves", "1,2");
});

test("punctuation stuck to a link is named, and the game is whole", async ({ site }) => {
  await site.open("nim?moves=1,2&seed=7).");
  await expect(site.page.getByRole("alert")).toContainText("“).” stuck to its end");
  await expect(site.moves).toHaveText(["1", "2"]);
  await site.button("Play from here").click();
  await site.expectKey("seed", "7");
});

test("a bad key is named, and markup in it stays text", async ({ site }) => {
  await site.open("mastermind?pegs=<b>9</b>");
  await expect(site.page.getByRole("alert")).toContainText("“pegs=<b>9</b>”");
  await expect(site.status).toContainText("Guess 1 of 10");
});

test("the options form explains a bad value and keeps what was typed", async ({ site }) => {
  await site.open("nim");
  await site.button("Options").click();
  await site.page.getByLabel("Matches", { exact: true }).fill("3,x");
  await site.button("Start a new game").click();
  await expect(site.page.getByRole("alert")).toContainText("not “x”");
  await site.page.getByLabel("Matches", { exact: true }).press("End");
  await site.page.keyboard.press("Backspace");
  await site.page.keyboard.type("4\n");
  await site.expectKey("heaps", "3,4");
});

test("a game that was replaced can be had back, even after a reload", async ({ site }) => {
  await site.open("nim?moves=1,2&seats=human,human");
  await site.button("New game").click();
  await site.button("Undo").click();
  await expect(site.moves).toHaveText(["1", "2"]);
  await site.button("New game").click();
  await site.page.keyboard.type("3");
  await expect(site.moves).toHaveText(["3"]);
  await site.page.reload();
  await site.button("Previous game").click();
  await expect(site.moves).toHaveText(["1", "2"]);
});

test("an address that changes just after a move is not written over", async ({ site, page }) => {
  await site.open("mastermind");
  await page.keyboard.type("1122");
  await page.evaluate(() => {
    document.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    location.hash = "#/nim?heaps=9";
  });
  await expect(site.status).toContainText("9 left");
});
