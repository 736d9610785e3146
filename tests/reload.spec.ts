// A reload loses nothing, not even what no link holds.
import type { Page } from "@playwright/test";
import { expect, type Site, test } from "./site.ts";

const TREE = "tree?nodes=[[4,7],[1,8]]";

/** A screen, and something to do on it that leaves no trace in its address. */
const CASES: Record<string, [string, (site: Site, page: Page) => Promise<unknown>]> = {
  "the speed, the folding and the text form of a search": [
    `${TREE}&view=search&step=leave`,
    async (site, page) => {
      await page.getByLabel("Speed").selectOption("×10");
      await site.button("Fold finished subtrees").click();
      await site.button("Show the tree as text").click();
    },
  ],
  "an exercise's verdict": [`${TREE}&view=practise`, (site) => site.button("Check").click()],
  "the size of a random tree, the picked node and the editor's Undo": [
    `${TREE}&view=edit`,
    async (site, page) => {
      await page.getByLabel("Depth").selectOption("5");
      await site.button("Pick node 2").click();
      await site.button("Add a child").click();
    },
  ],
  "a marble that is picked up in the editor": [
    "checkers?view=edit",
    (site) => site.onBoard(/n3/).click(),
  ],
  "half a move against the machine": [
    "nim?heaps=3,4&take=any&view=machine&starts=opponent",
    (_, page) => page.keyboard.press("b"),
  ],
  "the number of games to train, and the Undo of forgetting": [
    "nim?heaps=4&view=machine&part=train&trained=4:1-3:loses&cups=2,0.5,1.0.7&wins=12:1,3,2",
    async (site, page) => {
      await page.getByLabel("Games", { exact: true }).and(page.locator("input")).fill("77");
      await site.button("Forget it all").click();
    },
  ],
  "a form that is being filled in": [
    "mastermind",
    async (site, page) => {
      await site.button("Options").click();
      await page.getByLabel("Pegs", { exact: true }).fill("6");
    },
  ],
};

for (const [name, [link, use]] of Object.entries(CASES)) {
  test(`a reload keeps ${name}`, async ({ site, page }) => {
    const shown = () => page.locator("#app").ariaSnapshot();
    await site.settleOn(link);
    await page.reload();
    await expect(page.locator(".stage > *, .scene, .cup").first()).toBeAttached();
    const untouched = await shown();
    await use(site, page);
    await expect.poll(shown).not.toBe(untouched);
    const used = await shown();
    await page.reload();
    await expect.poll(shown).toBe(used);
  });
}
