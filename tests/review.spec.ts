import { expect, test } from "./site.ts";

test("a review opens on the turning point, and the game is tried again from there", async ({
  site,
}) => {
  await site.open("nim?heaps=8&seats=human,best&moves=1,2,1,3");
  await site.button("Review it").click();
  await expect(site.status).toContainText("Move 1: blunder (exact)");
  await expect(site.status).toContainText("means a loss, where 3 meant a win");
  await expect(site.page.getByRole("list", { name: "Who stood better" })).toContainText(
    "Computer: a win",
  );
  await site.page.keyboard.press("ArrowRight");
  await expect(site.status).toContainText("Move 2: best");
  await site.button("Try again from here").click();
  await expect(site.status).toContainText("8 left");
  await site.button("Previous game").click();
  await expect(site.moves).toHaveCount(4);
});

for (const [link, ...expected] of [
  [
    "letters?pile=ASRE&words=SA:2,SE:4,RE:1,A:1&moves=A,S,E,R",
    "inaccuracy (exact)",
    "a lead of 1, where S meant a lead of 3",
  ],
  [
    "mastermind?seats=human,human&moves=1111:4b0w",
    "mistake",
    "Skill: of 1,296 codes",
    "which was lucky",
  ],
  ["checkers?seats=human,human&moves=n3-m8,c2-e8,m8-n3&move=3", "(estimated)", "being behind by"],
  ["checkers?players=3&seats=human,human,human&moves=n3-m8&move=1", "(estimated)"],
]) {
  test(`each move is graded: ${link}`, async ({ site }) => {
    await site.open(`${link}&view=review`);
    for (const words of expected) await expect(site.status).toContainText(words);
    await expect(site.page.locator(".course-line").first()).toBeAttached();
  });
}

test("a very long game keeps its moves' numbers", async ({ site, page }) => {
  await site.open(`nim?heaps=2000&view=review&move=1&moves=${Array(1000).fill(1)}`);
  await expect(site.status).toContainText("Move 101:");
  await expect(page.getByText("Only the last 900 moves")).toBeVisible();
});

test("among six, a move has the number and the colour that it has in the move list", async ({
  site,
  page,
}) => {
  const listed = (moves: string) =>
    page.locator(moves).evaluateAll((all) =>
      all.map((move) => ({
        number: move.querySelector(".move-number, .note")?.textContent,
        colour: getComputedStyle(move.querySelector(".dot") ?? move).backgroundColor,
      })),
    );
  const moves = "n3-m8,m4-l4,e4-f4,d1-e5,e10-f9,m10-l9,n1-m5";
  await site.open(`checkers?players=6&seats=${Array(6).fill("human")}&moves=${moves}`);
  const played = await listed(".moves li > *");
  expect(played.map(({ number }) => number).join()).toBe("1,2,3,4,5,6,7");
  await site.tab("Review").click();
  await expect.poll(() => listed(".graded li")).toEqual(played);
  const lines = await page
    .locator(".course-line")
    .evaluateAll((all) => all.map((line) => getComputedStyle(line).stroke));
  expect(lines).toEqual(played.slice(0, 6).map(({ colour }) => colour));
});
