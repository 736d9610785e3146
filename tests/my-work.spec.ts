// Nobody's work is lost: each thing that a person made or played is in My work.
import { expect, Site, test } from "./site.ts";

const BACKUP = "tests/golden/work-v1.json";
const field = (site: Site, name: string) => site.page.getByRole("textbox", { name, exact: true });

/** Plays a move in each of two more games. */
async function playOn(site: Site, links: string[], keys: string) {
  for (const link of links) {
    await site.open(`${link}&seats=human,human`);
    await site.page.keyboard.type(keys);
    await expect(site.moves).toHaveCount(1);
  }
}

test("a game outlasts two edits of its position, which is kept too", async ({ site }) => {
  await site.open("checkers?seats=human,human");
  await site.onBoard("Marble on n3").click();
  await site.onBoard("Move to m8").click();
  await site.tab("Edit").click();
  await site.button("One fewer each").click();
  await expect(site.status).toContainText("9 marbles");
  await site.button("One fewer each").click();
  await site.open("mine");
  await expect(site.page.locator(".item")).toHaveCount(2);
  await expect(site.item(/^A position with 8.marbles each$/)).toBeVisible();
  await site.openItem("Chinese Checkers");
  await expect(site.moves).toHaveText(["n3-m8"]);
});

test("looking at the arena's games and at a lesson saves nothing, and replaces nothing", async ({
  site,
  page,
  context,
}) => {
  await playOn(site, ["nim?heaps=9"], "2");
  await site.open("nim?heaps=7&view=compare&part=arena&games=2");
  await expect(page.locator(".games a")).toHaveCount(2);
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const before = await stored();
  for (const game of await page.locator(".games a").all()) {
    const [tab] = await Promise.all([context.waitForEvent("page"), game.click()]);
    await tab.getByRole("button", { name: "Undo" }).click();
    await tab.close();
  }
  await page.goto("learn/en/nim.html#2");
  await page.frameLocator("iframe").getByRole("button", { name: "Take 1" }).first().click();
  expect(await stored()).toEqual(before);
  await site.open("nim");
  await expect(site.moves).toHaveText(["2"]);
});

test("a trained machine outlasts more games, and another machine", async ({ site }) => {
  for (const heaps of [5, 6]) {
    await site.open(`nim?heaps=${heaps}&view=machine&part=train`);
    await site.button("Train").click();
    await expect(site.status).toContainText("100 games");
  }
  await playOn(site, ["nim?heaps=9", "nim?heaps=12"], "1");
  await site.openItem(/^A machine for 5/);
  await expect(site.page.getByText(/After 100.games/)).toBeVisible();
});

test("a pasted list outlasts more games, and a list pasted over it", async ({ site }) => {
  await site.open("letters?view=edit");
  for (const list of ["rose\nlys\niris\nlilas", "chat\nchien"]) {
    await field(site, "Words").fill(list);
    await expect.poll(() => site.key("words")).toContain(list.slice(0, 4));
  }
  await playOn(site, ["letters?pile=AB&words=A", "letters?pile=AC&words=C"], "a");
  await site.openItem("rose, lys, iris…");
  await expect(site.page.locator(".spelling")).toHaveText(["rose", "lys", "iris", "lilas"]);
});

test("a list with a fault is kept, and another tab can finish it", async ({ site, context }) => {
  await site.open("letters?view=edit");
  await field(site, "Words").fill("rose 4\nlys 2x");
  const other = new Site(await context.newPage());
  await other.openItem("rose 4, lys 2x");
  await field(other, "Words").fill("rose 4\nlys 2");
  await other.expectKey("words", "rose:4,lys:2");
  await other.open("mine");
  await expect(other.page.locator(".item")).toHaveText([/Word list/]);
});

test("the teams' score outlasts a change of rules, with the round just won", async ({
  site,
  page,
}) => {
  await site.open("nim?heaps=2&seats=human,human&view=simple&score=1,1");
  await page.getByLabel("Team name: Red").fill("Owls");
  await site.onBoard("Take 1").first().click();
  await site.button("Leave simple mode").click();
  await site.button("Options").click();
  await page.getByLabel("Matches", { exact: true }).fill("12");
  await site.button("Start a new game").click();
  await site.button("Simple mode").click();
  await expect(page.locator(".team b")).toHaveText([/2$/, /1$/]);
  await playOn(site, ["nim?heaps=9"], "1");
  await site.openItem("Owls against Blue");
  await expect(page.locator(".team b")).toHaveText([/2$/, /1$/]);
});

test("a typed tree and its answers outlast New leaves", async ({ site }) => {
  await site.open("tree?nodes=[[5,6],[3,9]]&view=edit");
  await field(site, "Leaf 1.1").fill("41");
  await site.tab("Practise").click();
  await field(site, "Value, at node 1").fill("6");
  await site.button("New leaves").click();
  await expect(field(site, "Value, at node 1")).toHaveValue("");
  await site.openItem(/^Exercise/);
  await expect(field(site, "Value, at node 1")).toHaveValue("6");
  await site.openItem(/^A tree of 4/);
  await site.expectKey("nodes", "[[41,6],[3,9]]");
});

test("a puzzle's attempt and notes outlast New puzzle", async ({ site, page }) => {
  await site.open("mastermind?seed=7&view=puzzles");
  await site.button("Cross out 2 in place 1").click();
  await page.keyboard.type("41");
  const before = await page.locator(".puzzle").ariaSnapshot();
  await site.button("New puzzle").click();
  await expect(site.button("Cross out 2 in place 1")).toHaveAttribute("aria-pressed", "false");
  await site.openItem("Puzzle (easy)");
  await expect.poll(() => page.locator(".puzzle").ariaSnapshot()).toBe(before);
});

test("items are filtered, searched, renamed, copied, shared, and deleted with undo", async ({
  site,
  page,
}) => {
  const items = page.locator(".item");
  await site.open("mine");
  await page.getByLabel("Import").setInputFiles(BACKUP);
  await expect(items).toHaveCount(8);
  await page.getByLabel("Kind").selectOption("Machines");
  await expect(items).toHaveCount(1);
  await page.getByLabel("Kind").selectOption("Everything");
  await page.getByRole("searchbox").fill("ETE");
  await expect(items).toHaveCount(2);

  await site.item("Semaine 12").getByRole("textbox").fill("");
  await page.keyboard.type("<b>été</b> 2");
  const renamed = site.item("<b>été</b> 2");
  await renamed.getByRole("button", { name: "Make a copy" }).click();
  await renamed.getByRole("button", { name: "Share" }).click();
  await expect(field(site, "Link")).toHaveValue(/#\/letters\?pile=ETA/);
  await site.button("Close").click();
  await renamed.getByRole("button", { name: "Delete" }).click();
  await expect(renamed).toBeHidden();
  await page.reload();
  await site.button("Undo").click();
  await expect(items).toHaveCount(3);

  await site.item("<b>été</b> 2 (copy)").getByRole("link", { name: "Open" }).click();
  await expect(page.locator(".spelling")).toHaveText(["Été", "ta"]);
  await page.goBack();
  await expect(page.getByRole("searchbox")).toHaveValue("ETE");
});

test("an export imports elsewhere once, and a bad file changes nothing", async ({
  site,
  browser,
}) => {
  await playOn(site, ["nim?heaps=9", "nim?heaps=12"], "2");
  await site.open("mine");
  const file = await site.saved("Export");

  const other = new Site(await browser.newPage());
  await playOn(other, ["nim?heaps=5"], "1");
  await other.open("mine");
  for (const [text, message] of [
    [file.slice(0, -40), /damaged or cut short.*Nothing was changed/],
    ["rose 4", /not a file that Export made/],
    [file, /2.items added/],
    [file, /2.items were here already/],
  ] as const) {
    await other.page
      .getByLabel("Import")
      .setInputFiles({ name: "a.json", mimeType: "", buffer: Buffer.from(text) });
    await expect(other.page.getByText(message)).toBeVisible();
    await expect(other.page.locator(".item")).toHaveCount(text === file ? 3 : 1);
  }
  await other.page.close();
});

test("My work shows what another tab plays, and asks for lasting storage", async ({
  site,
  page,
  context,
}) => {
  await context.addInitScript(() => {
    navigator.storage.persist = async () => Reflect.set(window, "hasAsked", true);
  });
  await site.open("mine");
  const other = new Site(await context.newPage());
  await playOn(other, ["nim?heaps=9"], "2");
  await expect(site.item("Nim")).toContainText("1 move");
  expect(await other.page.evaluate("window.hasAsked")).toBe(true);
  await expect(page).toHaveTitle("My work · Plyground");
});

test("of 2,000 items a page is drawn, and any can be found", async ({ site, page }) => {
  await page.goto("licence.txt");
  await page.evaluate(() => {
    for (let game = 0; game < 2000; game++)
      localStorage.setItem(
        `plyground.item.${game}`,
        `1\ngame\n${game}\nnim?seed=${game}&moves=1&v=1\nNo. ${game}.`,
      );
  });
  await site.open("mine");
  await expect(page.getByText(/^2,000.items$/)).toBeVisible();
  await expect(page.locator(".item")).toHaveCount(24);
  await site.button("Show more").click();
  await expect(page.locator(".item")).toHaveCount(72);
  await page.getByRole("searchbox").fill("1234.");
  await expect(page.locator(".item")).toHaveCount(1);
});
