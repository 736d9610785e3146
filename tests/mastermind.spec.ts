import { expect, type Site, test } from "./site.ts";

async function pickColours(site: Site, code: string) {
  for (const digit of code) await site.onBoard(`Colour ${digit}`).click();
}

test("a player who follows the hints breaks the code, by clicks", async ({ site }) => {
  await site.open("mastermind?seed=7");
  await site.playToTheEnd(async () => {
    await site.button("Hint").click();
    await expect(site.status).toContainText("Hint: try");
    await pickColours(site, (await site.status.innerText()).split("try")[1].replace(/\D/g, ""));
    await site.onBoard("Guess").click();
  });
  await expect(site.status).toContainText("You win!");
  await expect(site.page.getByRole("img", { name: /The secret code/ })).toBeVisible();
});

test("each refused guess has its reason", async ({ site }) => {
  await site.open("mastermind?repeats=no");
  for (const [keys, reason] of [
    ["1 2 Enter", "A code needs 4 pegs, and this one has 2."],
    ["9", "“9” is not a colour"],
    ["2 3 Enter", "Colour 2 is there twice"],
  ]) {
    for (const key of keys.split(" ")) await site.page.keyboard.press(key);
    await expect(site.status).toContainText(reason);
  }
  await expect(site.moves).toHaveCount(0);
});

test("when the rows run out, the code is shown", async ({ site }) => {
  await site.open("mastermind?rows=1&seed=7");
  await site.page.keyboard.type("1111\n");
  await expect(site.status).toContainText(/The computer wins.*The code was \d/);
});

for (const breaker of ["random", "worst-case"]) {
  test(`${breaker} breaks a code that the player sets`, async ({ site }) => {
    await site.open(`mastermind?seats=human,${breaker}&code=ask&seed=1`);
    await pickColours(site, "6345");
    await site.onBoard("Hide it").click();
    await expect(site.status).toContainText("The code was broken");
    await expect(site.moves.last()).toContainText("6345");
    expect(await site.sharedLink()).not.toContain("code=6345");
  });
}

test("the player gives the pegs for a code in their head", async ({ site }) => {
  await site.open("mastermind?seats=human,worst-case");
  await expect(site.status).toContainText("Give the pegs");
  await site.page.keyboard.type("bbbw\n");
  await expect(site.status).toContainText("No code earns that");
  await site.onBoard("Erase").click();
  await site.onBoard("Black peg").click();
  await site.onBoard("Answer").click();
  await expect(site.status).toContainText("The code was broken in 1 guess");
});

test("a wrong answer is found from the real code, and corrected", async ({ site, page }) => {
  // The code is 3632, so row 2 earns one white.
  await site.open("mastermind?seats=human,worst-case&moves=1122:1b0w,1344:0b0w,3333");
  await page.keyboard.type("bb\n");
  await expect(site.status).toContainText("Changing row 2 or 3 alone would resolve it");
  await site.button("enter the real code").click();
  await page.keyboard.type("3632\n");
  await expect(site.status).toContainText("Row 2 was wrong");
  await expect(site.status).toContainText("earns 0 black, 1 white, not 0 black, 0 white");
  await site.onBoard("Correct").click();
  await expect(site.status).toContainText("Give the pegs");
  await expect.poll(() => site.key("moves")).toMatch(/^1122:1b0w,1344:0b1w,3333:2b0w,\d{4}$/);
});

test("any earlier answer can be given again, between two people too", async ({ site }) => {
  await site.open("mastermind?seats=human,human&moves=1111:0b0w,2222:1b0w,1111:1b0w,3456");
  await expect(site.status).toContainText("The answers disagree");
  await site.onBoard("Correct row 1").click();
  await site.onBoard("White peg").click();
  await site.onBoard("Correct").click();
  await expect(site.status).toContainText("the colours of 1111 cannot earn these pegs");
  await site.onBoard("Erase").click();
  await site.onBoard("Black peg").click();
  await site.onBoard("Correct").click();
  await expect(site.status).toContainText("Give the pegs");
  await site.expectKey("moves", "1111:1b0w,2222:1b0w,1111:1b0w,3456");
});

test("the guess played on a real board replaces the computer's", async ({ site }) => {
  await site.open("mastermind?seats=human,best");
  await expect(site.status).toContainText("Give the pegs");
  await site.onBoard("Other guess").click();
  await pickColours(site, "6543");
  await site.onBoard("Guess").click();
  await site.onBoard("No pegs").click();
  await expect.poll(() => site.key("moves")).toMatch(/^6543:0b0w,\d{4}$/);
});

test("the evil maker holds out for five rows against the hints", async ({ site }) => {
  await site.open("mastermind");
  await site.button("Against an evil maker").click();
  await site.playToTheEnd(async () => {
    await site.button("Hint").click();
    await site.button("Play it").click();
  });
  await expect(site.status).toContainText(/You win!.*broken in [56]\sguesses/);
  await expect.poll(() => site.key("moves")).toMatch(/^1123:0b1w,.*:4b0w$/);
});

test("a long exact search shows its progress, and moves when told to", async ({ site }) => {
  await site.open("mastermind?colours=9&seats=human,optimal");
  await expect(site.status).toContainText("comparisons");
  await site.button("Move now").click();
  await expect(site.status).toContainText(/Give the pegs.*Not exact/);
});

test("in French, n is a black peg and b a white one", async ({ site, page }) => {
  await site.open("mastermind?seats=human,human&moves=1234&lang=fr");
  await page.keyboard.type("nnb\n");
  await site.expectKey("moves", "1234:2b1w");
});

test("Guess plays the hint that the row shows", async ({ site }) => {
  await site.open("mastermind?seed=7");
  await site.button("Hint").click();
  await expect(site.status).toContainText("Hint: try");
  await site.onBoard("Guess").click();
  await site.expectKey("moves", "1123");
});

test("a hint leaves the pegs that are placed", async ({ site, page }) => {
  await site.open("mastermind?seed=7");
  await page.keyboard.type("56");
  await site.button("Hint").click();
  await expect(site.status).toContainText("Hint");
  await expect(site.onBoard(/^Take back/)).toHaveCount(2);
  await expect(page.locator(".faint")).toHaveCount(0);
  await site.button("Play it").click();
  await expect(site.moves).toHaveText(["1123"]);
});
