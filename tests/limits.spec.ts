// The largest games, on the page and in the worker, whose stacks are smaller than a test's.
import { expect, test } from "./site.ts";

const ALPHABET = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const TRIPLES = ALPHABET.flatMap((a) => ALPHABET.flatMap((b) => ALPHABET.map((c) => a + b + c)));
const WORDS = TRIPLES.filter((_, place) => place % 17 === 0).slice(0, 1000);
const list = (item: string, count: number) => Array(count).fill(item).join(",");

const LARGEST = {
  "10 heaps of 1,000,000": `nim?heaps=${list("1000000", 10)}&take=any&seats=best,human`,
  "amounts up to 100": "nim?heaps=1000000&take=1,37,99,100&seats=best,human",
  "1,000 plies": "nim?heaps=1001&seats=memo,human",
  "1,000 words of 1,000,000 points": [
    `letters?pile=${ALPHABET.join("")}`,
    `words=${WORDS.map((it) => `${it}:1000000`)}`,
    "seats=best,human",
  ].join("&"),
  "7 pegs and 10 colours": "mastermind?pegs=7&colours=10&rows=30&seats=human,best",
  "32 levels": `tree?nodes=${"[".repeat(32)}1${"]".repeat(32)}&seats=best,human`,
  "20,000 leaves": `tree?nodes=[${list("[-1234.56]", 20000)}]&seats=best,human`,
};

for (const [name, link] of Object.entries(LARGEST)) {
  test(`the computer moves with ${name}`, async ({ site, page }) => {
    await site.open(link);
    await expect(site.moves).toHaveCount(1, { timeout: 120_000 });
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("a search past 1,000 plies is refused by name", async ({ site }) => {
  await site.open("nim?heaps=1002&seats=memo,human");
  await expect(site.status).toContainText("1,000 plies");
});

test("a link past 256 KiB is refused by name", async ({ site, page }) => {
  await site.open(`nim?heaps=1000000&moves=${list("1", 140_000)}`);
  await expect(page.getByRole("alert")).toContainText("256 KiB");
});

test("a record that outgrows its link starts again from its position", async ({ site }) => {
  await site.open(`nim?heaps=1000000&seats=human,human&moves=${list("1", 130_001)}`);
  await site.button("Take 2").last().click();
  await site.expectKey("heaps", "869997");
  await expect(site.status).toContainText("869,997 left");
});
