import { expect, test } from "./site.ts";

const PUZZLE = "letters?pile=ASRE&words=SA:2,SE:4,RE:1,A:1";

test("a dealt game is spelled out in the address, and played to its end", async ({ site }) => {
  await site.open("letters?seed=3");
  await expect.poll(() => site.key("pile")).toHaveLength(12);
  const pile = site.key("pile");
  await site.playToTheEnd(() => site.onBoard(/^Take/).first().click());
  await expect(site.moves).toHaveCount(12);
  await expect(site.status).toContainText("The pile is empty");
  await site.button("Play again").click();
  await expect.poll(() => site.key("pile")).not.toBe(pile);
});

test("the word list says who has each word and who still can", async ({ site }) => {
  await site.open(`${PUZZLE}&seats=human,human`);
  await site.page.keyboard.type("sa");
  const words = site.page.getByRole("list", { name: "Words" }).getByRole("listitem");
  await expect(words).toContainText([
    "SA, 2 points. Red – cannot make it. Blue – cannot make it.",
    "SE, 4 points. Red – can still make it. Blue – cannot make it.",
    "RE, 1 point. Red – cannot make it. Blue – cannot make it.",
    "A, 1 point. Red – cannot make it. Blue – has the word.",
  ]);
  await site.page.keyboard.type("er");
  await expect(site.status).toContainText("Red wins");
  await expect(site.status).toContainText("4 points to 1");
});

test("a letter further down the pile is refused with the reason", async ({ site }) => {
  await site.open(PUZZLE);
  await site.page.keyboard.type("e");
  await expect(site.status).toContainText("E is not one of the first two");
});

test("a French reader is dealt French words", async ({ site }) => {
  await site.open("letters?lang=fr");
  await site.expectKey("deck", "fr");
  await expect(site.status).toContainText("À vous de jouer");
});
