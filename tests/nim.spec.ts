import { expect, PHONE, test } from "./site.ts";

test("a player who knows the pattern beats the best computer, by clicks", async ({ site }) => {
  await site.open("nim?seats=human,best");
  await site.playToTheEnd(async () => {
    const left = await site.page.locator(".stage .match:not(.taken)").count();
    await site
      .onBoard(`Take ${(left - 1) % 4}`)
      .first()
      .click();
  });
  await expect(site.status).toContainText("You win!");
  await site.button("Play again").click();
  await expect(site.page.locator(".stage .match:not(.taken)")).toHaveCount(20);
});

test("pointing at a match lifts what a click would take", async ({ site }) => {
  await site.open("nim?heaps=1,3,5,7&take=any");
  await site.onBoard("Take 4 from heap D").hover();
  await expect(site.page.locator(".stage .lifted")).toHaveCount(4);
});

test("too many matches are refused with the reason", async ({ site }) => {
  await site.open("nim");
  await site.page.locator('[data-pick="5"]').click();
  await expect(site.status).toContainText("do not let you take 5");
});

test("two people play by keyboard alone", async ({ site }) => {
  await site.open("nim?heaps=2,2&take=any&last=wins&seats=human,human");
  await site.onBoard("Take 2 from heap A").focus();
  await site.page.keyboard.press("ArrowRight");
  await site.page.keyboard.press("Enter");
  await site.playToTheEnd(() => site.page.keyboard.press("Enter"));
  await expect(site.moves).toHaveText(["a1", "a1", "b2"]);
  await expect(site.status).toContainText("Red wins");
});

test("an amount is typed for a huge heap", async ({ site }) => {
  await site.open("nim?heaps=1000000,5&take=any&last=wins&seats=human,human");
  await site.onBoard("Type how many to take from heap A").click();
  await site.page.getByLabel("How many?").fill("999995");
  await site.onBoard("Take").click();
  await expect(site.moves).toHaveText(["a999995"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the first tap shows what would go, and the second takes it", async ({ site }) => {
    await site.open("nim?heaps=1,3,5,7&take=any&seats=human,human");
    const match = site.onBoard("Take 2 from heap C").first();
    await site.tap(match);
    await expect(site.page.locator(".stage .lifted")).toHaveCount(2);
    await expect(site.moves).toHaveCount(0);
    await site.tap(match);
    await expect(site.moves).toHaveText(["c2"]);
  });
});
