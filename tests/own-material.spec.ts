// A course's own trees, word lists and clue sheets go in, and the exam's answers come out.
import { spawnSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { expect, PROJECTORS, type Site, test } from "./site.ts";

const NAMED = "tree?nodes=[[6,8],[2,9]]&names=A,B,D,E,C,F,G";

async function paste(site: Site, text: string) {
  await site.page.getByLabel("A tree, as text").fill(text);
  await site.button("Use this tree").press("Enter");
}

test("names go from a pasted tree to its search and its exercise", async ({ site, page }) => {
  await site.open("tree?view=edit");
  await paste(site, 'game = {"A": ["B", "C"], "B": [6, 8], "C": [2, 9]}');
  await expect(
    page.getByText(/Read as Python or JSON: 2.plies, 4.leaves and 3.names/),
  ).toBeVisible();
  await site.button("Letter the nodes").click();
  await page.getByLabel("This node’s name").fill("Top, <b>");
  await page.keyboard.press("Enter");
  await site.expectKey("names", "Top%2C <b>,B,D,E,C,F,G");

  await site.tab("Search").click();
  await site.button("Next cut").click();
  await expect(site.status).toContainText("C · Cut: 6 ≥ 2");
  await expect(site.status).toContainText("skip G.");
  await site.tab("Practise").click();
  await page.getByLabel("Value, at node B").fill("6");
  await site.button("Check").click();
  await expect(site.status).toContainText("Look at branch G");
});

test("a flat list offers its readings, and a fault is named", async ({ site, page }) => {
  await site.open("tree?view=edit");
  await paste(site, "leaves = [4, 9, 11, 2]");
  await expect(page.getByText("Read as leaves under one root")).toBeVisible();
  await site.button(/branching of 2 × 2$/).click();
  await site.expectKey("nodes", "[[4,9],[11,2]]");
  await paste(site, "digraph { A -> B -> A }");
  await expect(page.locator("#text-error")).toContainText("“A” → “B” → “A”");
  await site.expectKey("nodes", "[[4,9],[11,2]]");
});

test("a level changes sides", async ({ site }) => {
  await site.open("tree?nodes=[[[4,9],[11,2]],[1,3]]&view=edit");
  await site.button("Pick node 1.1").press("Enter");
  await site.button("Make its level MIN").click();
  await site.expectKey("layers", "max,min,min");
});

test("the conventions go with an exercise, which is marked by them alone", async ({
  site,
  page,
}) => {
  await site.open(
    "tree?nodes=[[3,9],5]&view=practise&answers=v:5,v1:3&order=reversed&returns=bound",
  );
  await expect(site.status).toContainText("from right to left");
  const [first, second] = ["Cut branch 1", "Cut branch 2"].map((it) =>
    site.button(it).boundingBox(),
  );
  expect((await first)?.x).toBeLessThan((await second)?.x ?? 0);
  await site.button("Check").click();
  await expect(site.status).toContainText("so it returns that bound: 5");
  await site.button("Share").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(link).toMatch(/order=reversed&returns=bound/);
  expect(link).not.toContain("answers");
});

for (const keys of [
  "",
  "cut=strict",
  "returns=bound",
  "order=reversed",
  "cut=strict&returns=bound&order=reversed",
]) {
  test(`the Python listing visits what the search visits: ${keys}`, async ({ site, page }) => {
    const tree = "[[[5,[3,5]],[5,9,1]],[[5,2],[[7,5],4]],[5,[6,5]]]";
    await site.open(`tree?nodes=${tree}&layers=max,min,min&view=search&step=leave&${keys}`);
    await expect(site.status).toContainText("After");
    const [, nodes, value] =
      (await site.status.innerText()).match(/After (\d+).*worth (\d+)/) ?? [];
    const game = [
      `root, seen = (${tree}, 0), []`,
      "def is_over(node): seen.append(node); return isinstance(node[0], int)",
      "def result(node): return node[0]",
      "def is_my_turn(node): return node[1] % 3 == 0",
      "def children(node): return [(child, node[1] + 1) for child in node[0]]",
    ];
    const input = [...game, await page.locator(".code").textContent(), "print(len(seen))"].join(
      "\n",
    );
    const python = process.platform === "win32" ? "python" : "python3";
    const { stdout, stderr } = spawnSync(python, ["-X", "utf8", "-"], { input, encoding: "utf8" });
    expect(stdout.split(/\s+/).slice(0, 2), stderr).toEqual([value, nodes]);
  });
}

test("the steps and the tree are saved, with their names as text", async ({ site, page }) => {
  await site.open(`${NAMED.replace("=A", "=%3DA%26%5C")}&view=search`);
  await site.button("Conventions, table and exports").click();
  await page.getByLabel("Show the old α and β").check();
  await site.button("Go to the end").click();
  await expect(page.locator(".node-lists dd")).toHaveText([
    "=A&\\, B, D, E, C, F",
    "G",
    "=A&\\, B, D",
  ]);
  const table = await site.saved("All steps (CSV)");
  expect(table).toContain('12,"C",6,2,2,"G"');
  expect(table).toContain(`"'=A&\\"`);
  const latex = await site.saved("LaTeX");
  expect(latex).toContain(String.raw`=A\&\textbackslash{}`);
  expect(latex).toContain(String.raw`\cancel{-\infty}\ {6}`);
  expect(await site.saved("SVG")).toContain("≤2");
  await site.button("Blank").click();
  expect(await site.saved("DOT")).not.toContain("≤2");

  const download = page.waitForEvent("download");
  await site.button("PNG").click();
  const png = await readFile(await (await download).path());
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  expect(png.readUInt32BE(16)).toBeGreaterThan(600);
});

for (const history of ["no", "yes"]) {
  test(`sixteen leaves fill a small projector, in large type: history=${history}`, async ({
    site,
    page,
  }) => {
    await page.setViewportSize(PROJECTORS[0]);
    await site.open(
      `tree?levels=4&branching=2&seed=3&view=search&step=leave&projector=1&history=${history}`,
    );
    await expect(page.locator(".leaf")).toHaveCount(16);
    await expect(page.locator(".scene")).toBeInViewport({ ratio: 1 });
    const smallest = () =>
      page
        .locator(".scene text")
        .evaluateAll((texts: SVGTextElement[]) =>
          Math.min(
            ...texts.map(
              (it) =>
                Number.parseFloat(getComputedStyle(it).fontSize) * (it.getScreenCTM()?.a ?? 0),
            ),
          ),
        );
    await expect.poll(smallest).toBeGreaterThanOrEqual(16);
  });
}

test("worksheets start with the teacher's own tree, under a title", async ({ site, page }) => {
  await site.open(`${NAMED}&view=practise&exercise=minimax`);
  await site.button("Make worksheets").click();
  await page.getByLabel("Title").fill("TD 3");
  await page.getByLabel("One handout").check();
  await expect(page.locator(".worksheet h2")).toHaveText("TD 3");
  await expect(page.locator(".worksheet")).toContainText("Run minimax");
  await expect(page.locator(".exercises figure").first().locator(".leaf")).toHaveText([
    "6",
    "8",
    "2",
    "9",
  ]);
  await expect(page.locator(".answer-keys figure")).toHaveCount(4);
});

test("a list with translations plays one column, and shows the other", async ({ site, page }) => {
  await site.open("letters?seats=human,human&view=edit");
  await page
    .getByLabel("Words", { exact: true })
    .fill("Français;Anglais\nun as;an ace\npomme de terre;potato\nl’os;bone");
  await expect(site.status).toContainText("Left out, as several words: “pomme de terre”");
  await site.button(/^2 · “Anglais”/).click();
  await site.expectKey("words", "ace:3,potato:6,bone:4");
  await page.reload();
  await expect(site.button(/^2 · “Anglais”/)).toHaveAttribute("aria-pressed", "true");
  await site.button(/^1 · “Français”/).click();
  await page.getByLabel("The pile").fill("AOSBCD");
  await site.expectKey("pile", "AOSBCD");
  await site.button("Play with these words").click();
  await expect(page.locator(".translation")).toHaveCount(0);
  for (const letter of "AOS") await site.onBoard(`Take ${letter}`).press("Enter");
  await expect(page.locator(".translation")).toHaveText(["an ace"]);
  for (const letter of "BCD") await site.onBoard(`Take ${letter}`).press("Enter");
  await expect(page.locator(".translation")).toHaveText(["an ace", "bone"]);
});

test("a long list makes shorter games, and is still there after one", async ({ site, page }) => {
  const words = "ant bat cat dog eel fox gnu hen jay kid owl pig ram rat yak cow elk emu".split(
    " ",
  );
  await site.open("letters?view=edit");
  await page.getByLabel("Words", { exact: true }).fill(words.join("\n"));
  await expect.poll(() => site.key("words")).toContain("emu");
  const covered = (await page.locator(".shorter-games span").allTextContents()).map((it) =>
    it.split(", "),
  );
  expect(covered.flat().sort()).toEqual([...words].sort());
  await page.getByRole("link", { name: "Game 2" }).click();
  await expect(page.locator(".spelling")).toHaveText(covered[1]);
  await page.goBack();
  await expect(page.locator(".shorter-games li")).toHaveCount(2);
});

test("a clue sheet is solved in its own symbols, or told why not", async ({ site, page }) => {
  const sheet = "R O S 1 bien placée\nS E L 2 mal placées\nO U R aucune\nL I S 2 bien placées";
  await site.open("mastermind?view=puzzles");
  await page.getByText("Your own sheet of clues").click();
  const [clues, card] = [page.getByLabel("Clues", { exact: true }), page.locator(".own-sheet")];
  await clues.fill(`${sheet}\nO U R 1 0`);
  await expect(card).toContainText("rows 3 and 5 cannot all be true");
  await clues.fill(sheet);
  await page.getByLabel("A symbol may repeat").check();
  await expect(card).toContainText("3 codes fit these clues: EIS, LLS, LSS");
  await page.getByLabel("A symbol may repeat").uncheck();
  await site.button("Use this puzzle").click();
  await site.button("E").click();
  await page.keyboard.type("is");
  await expect(site.status).toContainText("Solved!");
  await site.button("Solve it step by step").click();
  await expect(site.status.locator(".symbol")).toContainText(["O", "R", "U"]);
});
