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
