import { expect, test } from "./site.ts";

test("the race counts up, either side may start, and rounds stay in view", async ({ site }) => {
  await site.open("nim?seats=human,best");
  await site.button("The race to 20").click();
  await site.page.getByLabel("Who starts").selectOption("Computer");
  await expect(site.status).toContainText("The count is 2.");
  await site.onBoard("Add 1").first().click();
  await expect(site.status).toContainText("The count is 5.");
  await expect(site.page.locator(".rounds li")).toHaveText(["2", "1+2"]);
});

test("the secret of one heap is off until asked for, and fills step by step", async ({ site }) => {
  await site.open("nim?seats=human,human");
  await expect(site.page.locator(".verdict")).toHaveCount(0);
  await site.button("Show the secret").click();
  await expect(site.onBoard("Take 3, a winning move")).toBeVisible();
  await expect(site.onBoard(/a losing move/)).toHaveCount(2);
  await expect(site.page.locator(".bunch")).toHaveCount(6);
  const lost = site.page.locator(".positions .lost > :first-child");
  for (let step = 0; step < 4; step++) await site.button("Next").click();
  await expect(lost).toHaveText(["1", "5"]);
  await expect(site.page.locator(".help")).toContainText("at 4, 3 or 2, and all are won");
  await site.button("Fill the strip").click();
  await expect(lost).toHaveText(["1", "5", "9", "13", "17"]);
});

test("the secret of several heaps is a nim-sum, with Grundy values and the twist", async ({
  site,
}) => {
  await site.open("nim?heaps=3,4,5&take=any&help=yes&seats=human,human");
  await expect(site.page.locator(".binary tfoot td")).toHaveText(["2", "0", "1", "0"]);
  await expect(site.onBoard(/a winning move/)).toHaveAccessibleName(/^Take 2 from heap A/);
  await site.open("nim?heaps=5,6&help=yes&seats=human,human");
  await expect(site.page.locator(".positions b")).toHaveText([..."0123012"]);
  await expect(site.page.locator(".twist.now")).toBeVisible();
  await expect(site.onBoard("Take 2 from heap B, a winning move")).toBeVisible();
});

test("the notebook fills and is reused beside a memo search", async ({ site }) => {
  await site.open("nim?heaps=6&view=search&search=memo");
  const written = site.page.locator(".notebook li:not(.blank)");
  await expect(site.page.locator(".notebook .blank")).toHaveCount(8);
  await expect(written).toHaveCount(0);
  await site.button("To the end").click();
  await expect(written).toHaveCount(8);
  await expect(site.page.getByRole("list", { name: "MIN to move" })).toContainText("2−1↺");
});

test("simple mode keeps the teams' names and their score over rounds", async ({ site }) => {
  await site.open("nim?heaps=3&seats=human,human");
  await site.button("Simple mode").click();
  await site.page.getByLabel("Team name: Red").fill("<b>Les Lions</b>");
  await expect(site.page.locator(".tabs")).toBeHidden();
  await site.onBoard("Take 2").first().click();
  await expect(site.page.locator(".turn")).toHaveText("Well done, <b>Les Lions</b>!");
  await site.button("Again").click();
  await expect(site.page.locator(".turn")).toHaveText("Blue, your turn");
  await site.onBoard("Take 1").first().click();
  await site.onBoard("Take 1").first().click();
  await site.expectKey("moves", "1,1");
  await site.page.reload();
  await expect(site.page.locator(".team b")).toHaveText([/2$/, /0$/]);
  await expect(site.page.getByLabel("Team name: Red")).toHaveValue("<b>Les Lions</b>");
});

test("the machine learns from a game against the class", async ({ site }) => {
  await site.open("nim?heaps=3&view=machine&starts=opponent");
  await site.onBoard("Take 1").first().click();
  await expect(site.status).toContainText("The machine wins");
  await expect(site.page.getByRole("img", { name: "Cup 2: Take 1 ×3" })).toBeVisible();
  await site.expectKey("wins", "1:1");
});

test("a trained machine plays perfectly, and its cups outlast a reload and travel", async ({
  site,
  browser,
}) => {
  await site.open("nim?heaps=8&seed=1&view=machine&part=train");
  await site.page.getByLabel("Games", { exact: true }).and(site.page.locator("input")).fill("200");
  await site.button("Train").click();
  await expect(site.status).toContainText("After 200 games, it wins whatever it draws");
  const cup = { name: "Cup 8: Take 1 ×0, Take 2 ×0, Take 3 ×12" };
  await site.page.reload();
  await expect(site.page.getByRole("img", cup)).toBeVisible();
  const link = await site.sharedLink();
  const elsewhere = await browser.newPage();
  await elsewhere.goto(link);
  await expect(elsewhere.getByRole("img", cup)).toBeVisible();
  await elsewhere.close();
  await site.button("Forget it all").click();
  await expect(site.status).toContainText("It knows nothing yet");
  await site.button("Undo").click();
  await expect(site.page.getByRole("img", cup)).toBeVisible();
});
