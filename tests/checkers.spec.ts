import { Finger } from "./finger.ts";
import { expect, PHONE, type Site, test } from "./site.ts";

const SHORT_GAME =
  "n3-m8,c2-e8,n4-l7,d4-f7,o1-k7,c1-g7,p1-j6,a1-c1,j6-i6,f7-p1,n2-m6,d2-n3,n1-d2,b2-n1,l7-k6," +
  "d3-n2,p2-j5,d1-p2,m6-l5,b1-n4,q1-i5,e8-f7,i5-h6,g7-q1,o2-m6,c1-o1,o3-c1,n3-o2,d2-d3,c3-o3," +
  "h6-g7,f7-n3";

async function play(site: Site, move: string) {
  const [from, to] = move.split("-");
  await site.onBoard(`Marble on ${from}`).click();
  await site.onBoard(`Move to ${to}`).click();
}

test("two people play a whole game on one screen", async ({ site }) => {
  await site.open("checkers?seats=human,human");
  for (const move of SHORT_GAME.split(",")) await play(site, move);
  await expect(site.status).toContainText("Blue wins");
});

test("a game against the computer is played to its end, by clicks", async ({ site }) => {
  await site.open("checkers?start=f6,f7,e7;l6,l7,m7&seed=1");
  await site.playToTheEnd(() => playHint(site));
  await expect(site.status).toContainText("Across the star");
});

test("reachable holes are marked, and a chain is shown hop by hop", async ({ site }) => {
  await site.open("checkers?seats=human,human&moves=n3-m8,c2-e8,n4-l7,d4-f7");
  await site.onBoard("Marble on o1").click();
  await expect(site.onBoard(/^Move to/)).toHaveCount(4);
  await site.onBoard("Move to k7").hover();
  await expect(site.status).toContainText("This one takes 2 jumps");
  await site.page.evaluate(() => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, options) {
      document.body.dataset.frames = String((frames as Keyframe[]).length);
      return animate.call(this, frames, options);
    };
  });
  await site.onBoard("Move to k7").click();
  // Three landings, and the top of each of the two hops.
  await expect(site.page.locator("body")).toHaveAttribute("data-frames", "5");
  await expect(site.page.locator(".stage .trail")).toBeVisible();
});

test("a marble is moved by keyboard", async ({ site }) => {
  await site.open("checkers?seats=human,human");
  await site.onBoard("Marble on n1").focus();
  for (const key of ["ArrowRight", "Enter", "ArrowUp", "Enter"]) {
    await site.page.keyboard.press(key);
  }
  await expect(site.moves).toHaveText([/n2-m/]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap that misses goes to the nearest hole that makes sense", async ({ site }) => {
    await site.open("checkers?seats=human,human");
    const finger = await Finger.on(site.page);
    for (const name of ["Marble on n1", "Move to m5"]) {
      const box = await site.onBoard(name).boundingBox();
      // Just above the target, in the gap between the two holes of the next row.
      await finger.tap({ x: (box?.x ?? 0) + (box?.width ?? 0) / 2, y: (box?.y ?? 0) - 1 });
    }
    await expect(site.moves).toHaveText(["n1-m5"]);
  });
});

const THREE = "players=3&start=f6,f7;j9,k9;j2,k3";

async function playHint(site: Site) {
  await site.button("Hint").click();
  await expect(site.status).toContainText("dotted line");
  const [, from, to] = (await site.status.innerText()).match(/from (\w+) to (\w+)/) ?? [];
  await play(site, `${from}-${to}`);
}

test("one person and two computers play to the end", async ({ site }) => {
  await site.open(`checkers?${THREE}&seats=human,easy,best-reply&seed=1&think=50`);
  await site.playToTheEnd(() => playHint(site));
  await expect(site.status).toContainText("Across the star");
});

test("`best` in a crowd does not apologise for each move", async ({ site }) => {
  await site.open("checkers?players=3&seats=best,human,human&think=50");
  await expect(site.status).toContainText("played");
  await expect(site.status).not.toContainText("Not exact");
});

test("three people play to the end, and on for places", async ({ site, page }) => {
  await site.open(`checkers?${THREE}&seats=human,human,human&turn=yes&think=50`);
  await site.playToTheEnd(() => playHint(site));
  await site.button("Play on for places").click();
  await expect(page.locator(".seats")).toContainText("place 1");
  await site.playToTheEnd(() => playHint(site));
  await expect(page.locator(".seats")).toContainText("place 2");
  await expect(site.button("Play on for places")).toBeHidden();
});

test("the board turns to the mover, and names its holes", async ({ site, page }) => {
  await site.open("checkers?players=6&seats=human,human,human,human,human,human&moves=n1-m5");
  await expect(page.locator(".phase")).toHaveText("Leaving home");
  await site.button("Turn the board to the player").click();
  await site.button("Show the holes’ names").click();
  await expect(page.locator(".hole-name")).toHaveCount(121);
  const lowest = () =>
    page.locator(".hole-name").evaluateAll((names) => {
      const top = (name: Element) => name.getBoundingClientRect().top;
      return names.reduce((a, b) => (top(a) > top(b) ? a : b)).textContent;
    });
  await expect.poll(lowest).toBe("m1");
});

test("best shows its depth and its line, and moves when told to", async ({ site, page }) => {
  await site.open("checkers?seats=human,best");
  await page.getByLabel("Thinks for").selectOption("60 s");
  await play(site, "n3-m8");
  await expect(site.status).toContainText(/Depth \d+, [\d,]+\spositions\w+-\w+ \w+-\w+/);
  await site.button("Move now").click();
  await expect(site.moves).toHaveCount(2);
});

test("the solitaire is set against the proven 27", async ({ site }) => {
  await site.open(
    "checkers?players=1&moves=n1-m6,p1-l6,o1-k5,k5-j4,o3-i3,q1-k5,n2-h4,h4-g5,p2-f6,n4-h4,m6-m7," +
      "o2-e6,j4-d2,d2-c2,l6-b2,n3-d2,m7-l6,d2-d3,l6-d4,k5-j4,j4-d2,g5-a1,i3-c3,h4-g5,g5-c1,f6-b1",
  );
  await expect(site.status).toContainText("This is move 27. It can be done in 27");
  await play(site, "e6-d1");
  await expect(site.status).toContainText("Nobody can do better!");
});

test("with the goal locked in Options, a marble that is in it has no way out", async ({
  site,
  page,
}) => {
  await site.open("checkers?seats=human,human");
  await site.button("Options").click();
  await page.getByLabel("A marble in its goal").selectOption("locked");
  await site.button("Start a new game").click();
  await site.expectKey("goal", "locked");
  await site.button("Rules").click();
  await expect(page.getByRole("dialog")).toContainText("A marble in its goal stays in it.");

  await site.button("Close").click();
  for (const [preset, players, goal] of [
    ["3 players", "3", "locked"],
    ["Classic", "2", null],
  ] as const) {
    await site.button("Options").click();
    await page.getByRole("dialog").getByRole("button", { name: preset }).click();
    await site.expectKey("players", players);
    await site.expectKey("goal", goal);
  }

  await site.settleOn(
    "checkers?seats=human,human&goal=locked&start=d1,d2,d3,c1,b1,i5;m5,m6,m7,m8,m9,q1",
  );
  await site.onBoard("Marble on d1").click();
  await expect(site.status).toContainText("That marble must stay in its goal.");

  for (const [goal, holes] of [
    ["open", 6],
    ["locked", 4],
  ] as const) {
    await site.settleOn(`checkers?seats=human,human&start=d2,i5;m5,q1&goal=${goal}`);
    await site.onBoard("Marble on d2").click();
    await expect(site.onBoard(/^Move to/)).toHaveCount(holes);
  }
});
