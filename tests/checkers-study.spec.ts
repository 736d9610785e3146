import { expect, test } from "./site.ts";

const OPENING = "n3-m8,c2-e8,n4-l7,d4-f7";

test("analysis moves either side and leaves the game as it was", async ({ site, page }) => {
  await site.open(`checkers?moves=${OPENING}&view=analyse`);
  await expect(page.locator(".arrow")).toHaveCount(3);
  await expect(page.locator(".lines b").first()).toHaveText(/^[+−]?\d/);
  await site.onBoard("Marble on o1").click();
  await site.onBoard("Move to k7").click();
  await expect(site.status).toContainText("Blue to play");
  await site.onBoard("Marble on c1").click();
  await site.onBoard("Move to g7").click();
  await site.expectKey("line", "o1-k7,c1-g7");
  await site.tab("Play").click();
  await expect(site.moves).toHaveCount(4);
});

test("a position is set up, and played", async ({ site, page }) => {
  await site.open("checkers?start=n1,n2;d1,d2&seats=human,human&view=edit");
  await site.onBoard("Marble on d1").click();
  await site.onBoard("Move to i5").click();
  await site.button("One more each").click();
  await page.getByLabel("Who moves first").selectOption("Blue");
  await site.button("Play it").click();
  await site.expectKey("start", "n1,n2,q1;a1,d2,i5");
  await expect(site.status).toContainText("Blue to play");
});

test("See why shows rear-three's own search, its marbles and its terms", async ({ site, page }) => {
  await site.open(`checkers?moves=${OPENING},o1-k7&seats=human,rear-three&centre=yes`);
  await site.button(/^See why/).click();
  await expect(page.locator(".why")).toContainText("The tree is that very search");
  await expect(page.locator(".considered")).toHaveCount(3);
  await expect(page.locator(".terms table").first().locator("th[scope=col]")).toHaveText([
    "Player",
    "Rows left",
    "Centre",
  ]);
});

test("each search for more players has its tree", async ({ site, page }) => {
  await site.open("checkers?players=3&view=search");
  for (const [search, levels, line] of [
    ["maxn", ["Red", "Blue", "Green"], "scores[me] > v[me]"],
    ["paranoid", ["MAX", "MIN", "MIN"], "if is_my_turn(node)"],
    ["best-reply", ["MAX", "MIN", "MAX"], "min_value(child"],
  ] as const) {
    await page.getByLabel("Search", { exact: true }).selectOption(search);
    await expect(page.locator(".code")).toContainText(line);
    await site.button("To the end").click();
    await expect(page.locator(".level")).toHaveText([...levels]);
    await expect(site.status).toContainText("is estimated at");
  }
});

test("the arena plays seeded games, and each is a link", async ({ site, page }) => {
  await site.open("checkers?view=compare&seed=1&games=12");
  await site.button("Arena").click();
  await page.getByLabel("Player B").selectOption("random");
  await expect(page.getByRole("row", { name: /random/ })).toBeVisible();
  await expect(site.status).toContainText("12 games played");
  await expect(page.getByRole("row", { name: /medium/ }).getByRole("cell")).toHaveText([
    "12",
    "100.0",
    "24.3",
  ]);
  const opened = page.context().waitForEvent("page");
  await page.locator(".games a").nth(1).click();
  await expect((await opened).locator(".status")).toContainText("Blue wins");
});

test("the editor warns of a set-up that is already won", async ({ site }) => {
  await site.open("checkers?start=a1;m7&view=edit");
  await expect(site.status).toContainText("Red has already won");
  await site.onBoard("Marble on a1").click();
  await site.onBoard("Move to i5").click();
  await expect(site.status).toContainText("Pick any marble");
});

test("one game in the arena is singular", async ({ site }) => {
  await site.open("checkers?view=compare&part=arena&games=1&lang=fr");
  await expect(site.status).toContainText("1 partie jouée");
});
