// Chance, negamax, deepening, Monte Carlo tree search and attractors, as a class uses them.
import { expect, PHONE, test } from "./site.ts";

test("the list of searches starts as it always did, with the rest set apart", async ({
  site,
  page,
}) => {
  await site.open("nim?view=search");
  await expect(page.locator("#search > option")).toHaveText([
    "minimax",
    "alpha-beta",
    "minimax + memo",
    "alpha-beta + memo",
    "first win",
  ]);
  await expect(page.locator("#search > optgroup > option")).toHaveText([
    "negamax",
    "deepening",
    "expectimax",
    "Monte Carlo (UCT)",
    "attractors",
  ]);
  await expect(page.locator(".tabs button")).toHaveText([
    "Play",
    "Review",
    "Search",
    "Compare",
    "Machine",
    "Code",
  ]);
});

test("a level is left to chance, and its probabilities are typed", async ({ site, page }) => {
  await site.open("tree?nodes=[[4,6],[0,30]]&view=edit");
  await site.button("Pick node 2").click();
  await site.button("Make its level chance").click();
  const field = page.locator("#probabilities");
  await expect(field).toHaveValue("1/2, 1/2");
  await expect(field).toBeInViewport();
  await field.fill("0,7 ; 0,2");
  await field.press("Enter");
  await expect(site.status).toContainText(
    "The probabilities of node “2” add up to 0.9, and must add up to 1.",
  );
  await expect(field).toHaveValue("0,7 ; 0,2");
  await field.fill("80 %");
  await field.press("Enter");
  await expect(field).toHaveValue("80%, 20%");

  await site.tab("Search").click();
  await expect(page.locator("#search")).toHaveValue("expectimax");
  for (let skips = 0; skips < 2; skips++) {
    for (let steps = 0; steps <= skips; steps++) await site.button("Step").click();
    await site.button("Skip subtree").click();
  }
  await expect(site.status).toContainText("80% × 0 + 20% × 30 = 6");
  await site.button("Conventions, table and exports").click();
  expect(await site.saved("LaTeX")).toMatch(/chance node.*\n.*80\\%/);

  await page.locator("#search").selectOption("alphabeta");
  await expect(page.getByRole("alert")).toContainText("only expectimax can search");
  await site.button("Use expectimax").click();
  await expect(page.locator(".by-chance")).toHaveCount(2);
});

test("Practise takes a fraction or its decimals, and shows the sum", async ({ site, page }) => {
  await site.open("tree?nodes=[[3,12,8],2]&layers=max,chance&view=practise");
  await page.getByLabel("Value, at the root").fill("23/3");
  await page.getByLabel("Value, at node 1").fill("8");
  await site.button("Check").click();
  await expect(site.status).toContainText("1/3 × 3 + 1/3 × 12 + 1/3 × 8 = 23/3");
  await page.getByLabel("Value, at node 1").fill("7.67");
  await site.button("Check").click();
  await expect(site.status).toContainText("All correct!");
});

test("a game leads to where expectimax and minimax differ", async ({ site, page }) => {
  await site.open("tictactoe?moves=5,1&view=search&search=expectimax");
  await site.button("Go to a position where they differ").click();
  await expect(page.locator(".side")).toContainText(/Minimax plays \d\. Expectimax/);
  await expect(page.locator("#search")).toHaveValue("expectimax");
});

test("negamax turns the signs, and lights the same step in both listings", async ({
  site,
  page,
}) => {
  await site.open("tree?nodes=[[3,5],[2,9]]&view=search&search=negamax&step=cut:2");
  await expect(site.status).toContainText("Cut: −2 ≥ −3");
  await site.button("Back").click();
  await site.button("Both listings, side by side").click();
  await expect(page.locator(".two-listings [aria-current]")).toHaveText([
    "v = min(v, max_value(child, α, β))",
    "β = min(β, v)",
    "v = max(v, -negamax(child, -β, -α))",
    "α = max(α, v)",
  ]);
});

test("a deepening goes on round by round, and counts its costs", async ({ site, page }) => {
  await site.open("tree?nodes=[[[1,2],[3,4]],[[5,6],[7,8]]]&view=search");
  await page.locator("#search").selectOption("deepening");
  for (const depth of ["2", "3"]) {
    await expect(page.locator(".rounds-table")).toBeVisible();
    await site.button("To the end").click();
    await site.button("One ply deeper").click();
    await expect(page.locator(".rounds-table [aria-current] button")).toHaveText(depth);
  }
  await expect(page.locator(".side")).toContainText(
    "The earlier rounds cost 9 nodes. Trying their line first saves 2 nodes.",
  );
});

test("Monte Carlo goes through its four phases, then to its choice", async ({ site, page }) => {
  await site.open("nim?heaps=15&last=wins&seed=1&view=search&search=mcts");
  for (const phase of ["select", "expand", "simulate", "count"]) {
    await expect(site.status).toContainText(`Playout 1: ${phase}`);
    await site.button("Step").click();
  }
  await site.expectKey("iteration", "2");
  await page.reload();
  await expect(site.status).toContainText("Playout 2: select");
  await page.locator("#playouts").selectOption("5000");
  await expect(page.locator(".inspector")).toContainText("of 5,000");
  await site.button("To the end").click();
  await expect(site.status).toContainText("It had 4,341 of the 5,000 playouts");
  await page.locator("#pane").selectOption("chart");
  await expect(page.locator(".chart")).toContainText("3 (wins)");
  await page.locator("#playouts").selectOption("300");
  await expect(site.status).toContainText("It is wrong: an exact search plays 3.");
});

test("Monte Carlo plays with the link's playouts, and See why shows that search", async ({
  site,
  page,
}) => {
  await site.open("nim?heaps=15&last=wins&seed=1&seats=mcts,human&playouts=300");
  await expect(site.moves).toHaveText([/2/]);
  await page.getByRole("button", { name: /^See why/ }).click();
  await expect(page.locator(".uct-scores")).toBeVisible();
  await expect(site.status).toContainText("Most visited: 2");
});

test("an attractor grows, and each position says why", async ({ site, page }) => {
  await site.open("nim?heaps=6&last=wins&view=search");
  await page.locator("#search").selectOption("graph");
  await expect(site.status).toContainText("12 positions");
  for (const round of [0, 1, 2]) {
    await site.button("Step").click();
    await expect(site.status).toContainText(`MAX’s attractor, round ${round}`);
  }
  await expect(page.locator(".joiners")).toContainText("(4), MIN to move. Every move of MIN leads");
  await site.button(/^\(3\), MAX to move/).click();
  await expect(site.status).toContainText("MAX can play 3, which leads to a position of round 0.");
  await site.button("To the end").click();
  await expect(site.status).toContainText("MAX wins, by playing 2");

  await site.open("tictactoe?view=graph");
  await expect(page.getByRole("alert")).toContainText("The limit is 200 positions");
  await site.button("Try 3 empty squares").click();
  await expect(site.status).toContainText("12 positions");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the rounds are marked by hand, and the attempt is kept", async ({ site, page }) => {
    await site.open("nim?heaps=3&view=practise");
    await expect(page.locator(".legend-line")).toContainText("last");
    await site.tap(site.button("Check"));
    await expect(site.status).toContainText("You missed it: it joins in round 0.");
    await site.tap(site.button("(1), MIN to move"));
    await site.tap(site.button("Check"));
    await expect(site.status).toContainText("Right so far");
    await site.openItem("Exercise: an attractor in Nim");
    await expect(site.button("(1), MIN to move, in round 0 for MAX")).toBeVisible();
    await site.tap(site.button("Next round"));
    await site.tap(site.button("(3), MAX to move"));
    await page.reload();
    await site.tap(site.button("Check"));
    await expect(site.status).toContainText("All correct!");
  });

  test("tic-tac-toe is reached from Learn, and played to its end", async ({ site, page }) => {
    await site.open("");
    await expect(page.locator(".game-card")).toHaveCount(4);
    await site.tap(page.getByRole("link", { name: /^Learn/ }));
    await page.getByRole("link", { name: "take tic-tac-toe apart" }).click();
    await expect(site.onBoard("Square 5")).toBeVisible();
    await site.playToTheEnd(() => site.tap(site.onBoard(/^Square \d$/).first()));
    await expect(site.status).toContainText(/three in a line|nobody has a line/);
  });
});

test("a player's program gives way to a teaching board, and Back returns", async ({
  site,
  page,
}) => {
  await site.open("nim?seed=1&moves=1,1");
  await page.getByRole("link", { name: "Trees" }).click();
  await expect(page.locator(".scene")).toBeVisible();
  await page.goBack();
  await expect(site.moves).toHaveCount(2);
});
