// What a release could open, every later one must open the same. The files in golden/ only grow.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "./site.ts";

/** Each link, with the indented lines below it. */
const LINKS = readFileSync("tests/golden/links.txt", "utf8")
  .split("\n#/")
  .slice(1)
  .map((entry) => {
    const [link, ...lines] = entry.split("\n");
    return { link, facts: lines.filter((it) => it.startsWith("  ")).map((it) => it.trim()) };
  });

/** Fills the browser's storage from a file of golden/. */
async function store(page: Page, file: string) {
  await page.goto("licence.txt");
  await page.evaluate(
    ({ local, session }) => {
      Object.assign(localStorage, local);
      Object.assign(sessionStorage, session);
    },
    JSON.parse(readFileSync(`tests/golden/${file}`, "utf8")),
  );
}

for (const game of new Set(LINKS.map(({ link }) => link.split("?")[0]))) {
  test(`golden links open as they always have: ${game}`, async ({ site, page }) => {
    for (const { link, facts } of LINKS.filter((it) => it.link.split("?")[0] === game)) {
      await page.goto("about:blank");
      await site.open(link);
      // A snapshot leaves out the text of the code editor.
      const shown = async () =>
        [
          await page.locator("body").ariaSnapshot(),
          await page.locator(".cm-content").allInnerTexts(),
        ]
          .join(" ")
          .replace(/\s+/g, " ");
      expect(facts.length, link).toBeGreaterThan(0);
      for (const fact of facts) await expect.poll(shown, { message: link }).toContain(fact);
      await expect(page.locator(".faults, .error:not(:empty)"), link).toHaveCount(0);
    }
  });
}

test("stored data of version 1 opens whole", async ({ site, page }) => {
  await store(page, "stored-v1.json");

  await site.open("mastermind?seed=7&moves=1122");
  await expect(page.locator("html[lang=fr][data-theme=dark]")).toBeAttached();
  await expect(site.moves).toHaveText(["1122", "1344"]);
  await expect(site.onBoard("Retirer le 5 de la place 2")).toBeVisible();

  await site.open("checkers");
  await expect(site.moves).toHaveText(["n3-m8", "c2-e8"]);
  await site.button("Partie précédente").click();
  await expect(site.moves).toHaveText(["n1-m6"]);

  await site.open("nim?view=machine");
  await expect(page.getByRole("img", { name: /^Gobelet 4/ })).toHaveAccessibleName(/×1.*×0.*×7/);

  await site.open("letters?view=edit");
  await expect(page.getByRole("textbox", { name: "Mots" })).toHaveValue("Été 3\nrose deux");

  await site.open("tree?view=edit");
  await site.expectKey("nodes", "[[1.5,-2],[3,4]]");
  await expect(page.locator("textarea")).toHaveValue("[[1,2");

  await site.open("mine");
  const names = page
    .locator(".item")
    .evaluateAll((items) => items.map((it) => it.ariaLabel?.replace(/\s/g, " ")).sort());
  expect(await names).toEqual([
    "Dames chinoises",
    "Dames chinoises",
    "Un arbre de 4 feuilles",
    "Une machine pour 4 allumettes",
    "[[1,2",
    "Été",
    "Été 3, rose deux",
  ]);
});

test("items, progress, options and a tournament of version 1 open whole", async ({
  site,
  page,
}) => {
  await store(page, "stored-items-v1.json");
  const openItem = async (description: string) => {
    await site.open("mine");
    await page
      .locator(".item", { hasText: description })
      .getByRole("link", { name: "Open" })
      .click();
  };

  await openItem("Game · won in 1 move");
  await expect(site.moves).toHaveText(["1"]);

  await openItem("Program · 2 lines");
  await expect(page.locator(".cm-line")).toHaveText(["def choose(position):", "    return 1"]);

  await openItem("Assignment · 1 hand-in");
  await site.button("Mark").click();
  await expect(page.locator(".marks tbody tr > *")).toContainText(["Pupil 1", "4.5*", "4.5"]);

  await openItem("Homework · Pupil 1");
  await page.getByRole("link", { name: "Open task 1" }).click();
  await expect(page.getByLabel("Value, at node 2")).toHaveValue("3");

  await site.open("nim?view=code&part=tournament");
  await expect(site.status).toContainText("20 games played");
  await expect(page.locator(".entries")).toContainText("return 2");

  await site.open("");
  await expect(page.getByRole("img", { name: "Levels beaten: easy" })).toHaveCount(1);

  await site.open("mastermind?pegs=3&seed=7");
  await site.button("Options").click();
  await expect(page.getByRole("spinbutton", { name: "Pegs" })).toHaveValue("5");
});
