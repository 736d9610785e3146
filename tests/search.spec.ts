// The Search tab.
import { expect, PHONE, Site, test } from "./site.ts";

const lit = (site: Site) => site.page.locator(".code [aria-current]");

/** All that a step shows. */
async function picture(site: Site) {
  return site.page.locator(".scene, .scene *, .side *").evaluateAll((all) =>
    all.map((element) => {
      const attributes = [...element.attributes].map(({ name, value }) => `${name}=${value}`);
      return `${element.tagName} ${attributes.sort()} ${element.textContent}`;
    }),
  );
}

test("a search starts paused, and each step has its sentence and its line", async ({ site }) => {
  await site.open("tree?view=search");
  await site.expectStep(1);
  await expect(site.status).toContainText("MAX has 3 moves");
  await site.button("Next cut").click();
  await expect(site.status).toContainText("Cut: 3 ≥ 2");
  await expect(lit(site)).toHaveText([/if α >= β/, /break/]);
  await expect(site.page.locator(".canvas .cross")).toHaveCount(2);
  await site.button("Skip subtree").click();
  await expect(site.status).toContainText("worth 2 or less");
  await site.button("To the end").click();
  await expect(site.status).toContainText(
    "After 11 nodes, the position is worth 3, by the line 1, 1.",
  );
});

for (const link of [
  "tree?search=alphabeta",
  "nim?heaps=9&search=alphabeta-memo&depth=end&ask=yes",
]) {
  test(`stepping back shows just what stepping forward did: ${link}`, async ({ site, page }) => {
    await site.open(`${link}&view=search`);
    const seen = [];
    for (let step = 1; step <= 25; step++) {
      await site.expectStep(step);
      seen.push(await picture(site));
      await page.keyboard.press(step % 2 ? "ArrowRight" : "PageDown");
    }
    for (let step = 25; step >= 1; step--) {
      await page.keyboard.press(step % 2 ? "ArrowLeft" : "PageUp");
      await site.expectStep(step);
      await expect.poll(() => picture(site)).toEqual(seen[step - 1]);
    }
  });
}

test("the link holds the search and the step", async ({ site, browser }) => {
  await site.open("nim?heaps=9");
  await site.tab("Search").click();
  await site.page.getByLabel("Search", { exact: true }).selectOption("memo");
  await site.page.getByLabel("Depth").selectOption("end");
  await expect(site.page.locator(".step-count")).toContainText("of 87");
  await site.page.getByRole("slider").fill("28");
  await site.expectStep(29);
  const friend = new Site(await (await browser.newContext({ locale: "en" })).newPage());
  await friend.page.goto(await site.sharedLink());
  await friend.expectStep(29);
  await expect(friend.status).toHaveText((await site.status.textContent()) ?? "");
  await friend.page.context().close();
});

test("a large game opens on a few plies, and offers a small one", async ({ site, page }) => {
  await site.open("nim?view=search");
  await expect(page.getByLabel("Depth")).toHaveValue("3");
  await expect(page.locator(".canvas .estimate").first()).toBeVisible();
  await site.button("Try 6 matches").click();
  await expect(page.locator(".canvas .node")).toHaveCount(28);
  await expect(page.locator(".canvas .estimate")).toHaveCount(0);
});

test("a table hit is tied to the node that it reuses", async ({ site, page }) => {
  await site.open("nim?heaps=6&view=search&search=memo&step=enter:2,1");
  await expect(site.status).toContainText("already searched, after 1, 2,");
  await expect(page.locator(".tie.now")).toHaveCount(1);
  await expect(lit(site).first()).toContainText("in notebook");
});

test("Ask the class hides unread leaves, and running stops at a question", async ({
  site,
  page,
}) => {
  await site.open("tree?nodes=[[5,6],[3,9]]&view=search");
  await site.button("Ask the class").click();
  await expect(page.locator(".canvas .leaf")).toHaveText(["?", "?", "?", "?"]);
  await page.getByLabel("Speed").selectOption("200");
  for (const question of ["What is it worth?", "Can we cut?"]) {
    await site.button("Run").click();
    await expect(site.status).toContainText(question);
  }
  await page.keyboard.press("End");
  await expect(page.locator(".canvas .leaf")).toHaveText(["5", "6", "3", "?"]);
});

test("a node shows its board, and the game goes on from there", async ({ site, page }) => {
  await site.open("nim?heaps=6&seats=human,human&view=search");
  await page.locator('.canvas [data-pick="16"]').click();
  await expect(page.locator(".miniature .match:not(.taken)")).toHaveCount(4);
  await site.button("Play from here").click();
  await expect(site.moves).toHaveText(["2"]);
});

test("only what is in view is drawn, folded or not", async ({ site, page }) => {
  await site.open("nim?heaps=17&view=search&depth=end");
  await page.getByRole("slider").fill("30000");
  await site.expectStep(30_001);
  await expect(page.locator(".canvas .folded").first()).toBeAttached();
  await site.button("Fold finished subtrees").click();
  await expect(page.locator(".canvas .folded")).toHaveCount(0);
  await expect(page.locator(".canvas .halo")).toBeInViewport();
  expect(await page.locator(".canvas .node").count()).toBeLessThan(200);
  await page.keyboard.press("End");
  await expect(site.status).toContainText("23,249 nodes");
});

test("past the trace's size, a subtree opens on demand and from a link", async ({ site, page }) => {
  await site.open("nim?heaps=22&view=search&depth=end");
  await site.expectStep(1);
  for (let step = 2; !(await site.button("Open it").isVisible()); step++) {
    await site.button("Step").click();
    await site.expectStep(step);
  }
  await site.button("Open it").click();
  await expect(site.status).toContainText("chooses");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await site.expectStep(12);
  const said = await site.status.innerText();
  await page.reload();
  await site.expectStep(12);
  await expect(site.status).toHaveText(said, { useInnerText: true });
});

test("the tree can be zoomed, dragged and fitted", async ({ site, page }) => {
  await site.open("tree?view=search");
  const scene = page.locator(".scene");
  const fitted = (await scene.getAttribute("transform")) ?? "";
  await site.button("Zoom in").click();
  await expect(scene).not.toHaveAttribute("transform", fitted);
  const zoomed = (await scene.getAttribute("transform")) ?? "";
  await page.mouse.move(400, 300);
  await page.mouse.down();
  await page.mouse.move(300, 300, { steps: 5 });
  await page.mouse.up();
  await expect(scene).not.toHaveAttribute("transform", zoomed);
  await site.button("Fit the tree").click();
  await expect(scene).toHaveAttribute("transform", fitted);
});

test("a tree saves as an SVG that needs no style sheet", async ({ site }) => {
  await site.open("tree?view=search&step=leave");
  await site.button("Dark theme").click();
  const svg = await site.saved("Save the tree as SVG");
  expect(svg).toMatch(/^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
  expect(svg).toContain('fill="rgb(35, 38, 45)"');
  expect(svg).toContain(">≤2</text>");
});

test("See why shows the real scores, and owns up to a slip", async ({ site, page }) => {
  await site.open("checkers?seats=human,easy&moves=n3-m8,c2-e8,n4-l7&seed=1");
  await site.button(/^See why/).click();
  const why = page.locator(".why");
  await expect(why).toContainText("slipped on purpose");
  await expect(why).toContainText("textbook search of the same position, not the one that played");
  await expect(why.locator("li").first()).not.toHaveAttribute("aria-current");
  await expect(why.locator("li[aria-current]")).toHaveCount(1);
  await site.tab("Play").click();
  await expect(site.status).toContainText("Your move");
});

test("See why, from a link, on a textbook search", async ({ site, page }) => {
  await site.open("nim?heaps=8&seats=human,minimax&moves=1,2&view=search&why=yes");
  await expect(page.locator(".why")).toContainText("The tree is that very search.");
  await expect(page.locator(".why li")).toHaveText(["1+1", "2−1", "3+1"]);
});

test("the other tabs load when first asked for, or say that they cannot", async ({
  site,
  page,
}) => {
  await page.route(/study-/, (route) => route.abort());
  await site.open("nim?seats=human,human");
  await page.keyboard.type("2");
  await site.tab("Search").click();
  await expect(page.getByRole("alert")).toContainText("Your game is safe");
  await page.unrouteAll();
  await site.button("Retry").click();
  await expect(site.status).toContainText("MIN chooses first");
});

test("the study program takes over with the game, the focus and one worker", async ({
  site,
  page,
}) => {
  await site.open("checkers?seats=human,human");
  await site.onBoard("Marble on n1").click();
  await site.tab("Search").click();
  await site.expectStep(1);
  await expect(site.tab("Search")).toBeFocused();
  await site.tab("Play").click();
  await expect(site.onBoard("Put down the marble on n1")).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(1);
});

test.describe("on a phone, in French", () => {
  test.use({ ...PHONE, locale: "fr-FR" });

  test("the sentence, the tree and the buttons fit", async ({ site, page }) => {
    await site.open("tree?view=search&step=cut:2");
    for (const part of [site.status, page.locator(".canvas"), site.button("Avancer")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("a node does not show its value while the class is asked for it", async ({ site, page }) => {
  await site.open("tree?nodes=[[17,25],[2,9]]&view=search&ask=yes&step=ask-value:1");
  await expect(site.status).toContainText("What is it worth?");
  const shown = page.locator(".scene text", { hasText: "17" });
  await expect(shown, "only its leaf").toHaveCount(1);
  await page.keyboard.press("ArrowRight");
  await expect(shown, "its leaf, itself and its β").toHaveCount(3);
});
