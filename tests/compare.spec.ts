// The Compare tab.
import { expect, type Site, test } from "./site.ts";

function row(site: Site, table: string, name: string) {
  const header = site.page.getByRole("rowheader", { name, exact: true });
  return site.page
    .getByRole("table", { name: table })
    .getByRole("row")
    .filter({ has: header })
    .getByRole("cell");
}

test("the classic Nim table is two clicks away, and can be stopped", async ({ site }) => {
  await site.open("nim?heaps=3,4&take=1-2&last=wins");
  await site.tab("Compare").click();
  await site.button(/^The classic table/).click();
  const cells = (name: string) => row(site, "Nodes visited", name);
  await expect(cells("minimax + memo")).toHaveText(["13", "49", "85", "235", "583"]);
  await expect(cells("Value for MAX")).toHaveText(["−1", "+1", "−1", "+1", "+1"]);
  await expect(cells("first win")).toContainText(["15", "228", "5,601"]);
  await site.button("Stop").click();
  await expect(cells("minimax")).toHaveText(["15", "600", "23,249", "stopped", "stopped"]);
});

test("a search that runs out of time is shown as such", async ({ site, page }) => {
  await site.open("nim?heaps=90&view=compare&seconds=1&sizes=5,90");
  await expect(row(site, "This position", "minimax")).toHaveText([
    "–",
    "–",
    "out of time (1 s)",
    "–",
  ]);
  await expect(row(site, "This position", "minimax + memo")).toContainText(["1", "+1", "523"]);
  await expect(site.status).toContainText("Measured");
  await expect(page.locator(".chart .beyond")).toHaveCount(3);
  expect(await site.saved("Chart (SVG)")).toContain(">alpha-beta</text>");
});

test("a table saves as CSV for an English or a French spreadsheet", async ({ site }) => {
  await site.open("tree?nodes=[0.2,0.9]&view=compare");
  await expect(site.status).toContainText("Measured");
  expect(await site.saved("This position (CSV)")).toMatch(
    /^\ufeff"Search","Move".*\r\n"minimax","2",0\.9,3,/,
  );
  await site.button("Français").click();
  expect(await site.saved("Cette position (CSV)")).toMatch(/"Nœuds".*\r\n"minimax";"2";0,9;3;/);
});

test("Chinese Checkers grows by depth", async ({ site }) => {
  await site.open("checkers?view=compare&sizes=1,2,3&show=table");
  await expect(row(site, "Nodes visited", "minimax")).toHaveText(["15", "211", "4,859"]);
});
