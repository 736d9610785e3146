// The four games, and a search, in Firefox.
import { expect, test } from "./site.ts";

for (const game of ["mastermind", "nim", "checkers?think=100", "letters"]) {
  test(`a hint is played, and the game answers: ${game}`, async ({ site }) => {
    await site.open(game);
    await site.button("Hint").click();
    await site.button("Play it").click();
    await expect(site.moves).toHaveCount(game === "mastermind" ? 1 : 2);
    await site.tab("Review").click();
    await expect(site.page.locator(".graded .move").first()).toBeVisible();
  });
}

test("a board takes clicks, and a search is stepped through", async ({ site }) => {
  await site.open("checkers?seats=human,human");
  await site.onBoard("Marble on n3").click();
  await site.onBoard("Move to m8").click();
  await site.expectKey("moves", "n3-m8");
  await site.open("tree?view=search");
  await site.expectStep(1);
  await site.button("Next cut").click();
  await expect(site.status).toContainText("Cut: 3 ≥ 2");
});
