// The Trees page: Edit, Practise and Play.
import { expect, type Site, test } from "./site.ts";

const SMALL = "tree?nodes=[[5,6],[3,9]]";
const field = (site: Site, name: string) => site.page.getByRole("textbox", { name, exact: true });

test("an edited tree is solved afresh, with no cut left over", async ({ site, page }) => {
  await site.open(`${SMALL}&view=search&step=leave`);
  await expect(page.locator(".canvas .cross")).toHaveCount(1);
  await site.tab("Edit").click();
  await field(site, "Leaf 2.1").fill("8");
  await field(site, "Leaf 2.2").fill("7");
  await site.expectKey("nodes", "[[5,6],[8,7]]");
  await site.tab("Search").click();
  await site.expectStep(1);
  await site.button("To the end").click();
  await expect(site.status).toContainText("is worth 7");
  await expect(page.locator(".canvas :is(.cross, .node.skipped)")).toHaveCount(0);
});

test("a tree is built by clicking, and each edit can be undone", async ({ site }) => {
  await site.open("tree?nodes=[1,2]&view=edit");
  await field(site, "Leaf 2").click();
  for (const [button, nodes] of [
    ["Add a child", "[1,[2,0]]"],
    ["Move left", "[[2,0],1]"],
    ["Add a child", "[[2,0,0],1]"],
    ["Remove", "[1]"],
    ["Undo", "[[2,0,0],1]"],
    ["Best order", "[1,[0,0,2]]"],
    ["Worst order", "[[2,0,0],1]"],
  ]) {
    await site.button(button).click();
    await site.expectKey("nodes", nodes);
  }
  await site.button("MIN root").click();
  await site.expectKey("root", "min");
});

test("a leaf that is no number stays as typed, with the reason", async ({ site, page }) => {
  await site.open("tree?nodes=[1,2]&view=edit");
  await field(site, "Leaf 1").click();
  await page.keyboard.type("-");
  await expect(site.status).toContainText("something like");
  await page.keyboard.type("0,50");
  await expect(field(site, "Leaf 1")).toHaveValue("-0,50");
  await site.expectKey("nodes", "[-0.5,2]");
  await site.button("Undo").click();
  await site.expectKey("nodes", "[1,2]");
});

test("a tree is drawn at random, pasted, or opened from a file", async ({ site, page }) => {
  await site.open("tree?view=edit");
  await page.getByLabel("Branching").selectOption("3");
  await site.button("Draw").click();
  await expect(site.status).toContainText("27 leaves");

  const pasted = field(site, "A tree, as text");
  await pasted.fill("1 2\n4 x");
  await site.button("Use this tree").click();
  await expect(page.getByRole("alert")).toContainText("Line 2");
  await expect(pasted).toHaveValue("1 2\n4 x");
  await pasted.fill("[[1, 2],\n 3]");
  await site.button("Use this tree").click();
  await site.expectKey("nodes", "[[1,2],3]");

  const file = { name: "tree.txt", mimeType: "text/plain", buffer: Buffer.from("1 2\r\n4 5\r\n") };
  await page.getByLabel("Open a file").setInputFiles(file);
  await site.expectKey("nodes", "[4,5]");
});

test("Practise accepts the right cut and no other", async ({ site, page }) => {
  await site.open(`${SMALL}&view=practise`);
  await field(site, "Value, at the root").fill("5");
  await field(site, "Value, at node 1").fill("5");
  await field(site, "Value, at node 2").fill("<=3");
  for (const [presses, verdict] of [
    [[], /branch 2\.2.*should be cut.*α = 5 and β = 3/],
    [["Cut branch 1.2"], /branch 1\.2.*cannot be cut/],
    [["Restore branch 1.2", "Cut branch 2.2"], /All correct/],
  ] as const) {
    for (const press of presses) await site.button(press).click();
    await site.button("Check").click();
    await expect(site.status).toContainText(verdict);
  }
  await page.reload();
  await expect(field(site, "Value, at node 2")).toHaveValue("<=3");
});

test("a mistake leads to the step that shows it", async ({ site }) => {
  await site.open(`${SMALL}&moves=2&view=practise&bounds=yes&answers=v1:5,a1:-inf,b1:6`);
  await site.button("Check").click();
  await expect(field(site, "β, at node 1")).toHaveAttribute("aria-invalid", "true");
  await site.button("Show me").click();
  await expect(site.status).toContainText("Return 5");
});

test("worksheets differ, each has a cut, and the keys print on their own page", async ({
  site,
  page,
}) => {
  await site.open(`${SMALL}&view=practise`);
  await site.button("Make worksheets").click();
  await page.getByLabel("How many").selectOption("2");
  await expect(page.locator(".worksheet svg")).toHaveCount(2);
  expect(new Set(await page.locator(".worksheet svg").allTextContents()).size).toBe(2);
  await expect(page.locator(".answer-keys figure:has(.cross)")).toHaveCount(2);
  await expect(page.locator(".worksheet .cross")).toHaveCount(0);
  const pdf = (await page.pdf({ format: "A4" })).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);
});

test("a tree can be played", async ({ site }) => {
  await site.open("tree?seats=human,best");
  await site.onBoard("Branch 3").click();
  await expect(site.status).toContainText("ended on the leaf 2");
});
