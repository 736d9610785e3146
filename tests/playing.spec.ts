// A game on a phone: the board comes first, teaches itself, and ends in something to send.
import { centreOf, Finger } from "./finger.ts";
import { expect, PHONE, Site, scrolling, test } from "./site.ts";

test.use(PHONE);

/** Seed 7 hides 4552. */
const MASTERMIND = "mastermind?seed=7";

async function guess(site: Site, ...codes: string[]) {
  for (const code of codes) {
    await expect(site.onBoard("Guess")).toBeVisible();
    await site.page.keyboard.type(code);
    await site.page.keyboard.press("Enter");
    await expect(site.moves.last()).toContainText(code);
  }
}

async function sentLink(site: Site, button: string) {
  await site.tap(site.button(button));
  return site.page.getByRole("textbox", { name: "Link" }).inputValue();
}

for (const [link, name] of [
  [`${MASTERMIND}&moves=1111,2222,3333,4444,5555,6666,1122,3344,5566`, "Mastermind"],
  ["nim?seed=1", "Nim"],
  ["checkers?seed=1", "Chinese Checkers"],
  ["letters?seed=1", "Letters"],
]) {
  test(`${name} is named, and its board is all in view`, async ({ site, page }) => {
    await site.open(link);
    await expect(page.locator(".game-title b")).toHaveText(name);
    await expect(page.locator(".game-title p > span")).toBeInViewport({ ratio: 1 });
    await expect(site.button("How it thinks")).toBeInViewport({ ratio: 1 });
    expect((await page.locator(".stage").boundingBox())?.y).toBeLessThanOrEqual(120);
    expect(await scrolling(page, ".stage, .word-list")).not.toContainEqual(
      expect.stringMatching(/stage|word-list/),
    );
  });
}

test("the level is changed on the board, and the tabs are a tap away", async ({ site, page }) => {
  await site.open("nim?moves=1,1");
  await page.locator(".opponent").getByLabel("Computer").selectOption("hard");
  await site.expectKey("seats", "human,hard");
  await site.expectKey("moves", "1,1");
  await site.tap(site.button("How it thinks"));
  await site.tap(site.button(/^Search/));
  await expect(page.locator(".scene")).toBeVisible();
});

test("pegs are dragged to a place, along the row, and off it", async ({ site, page }) => {
  await site.open(MASTERMIND);
  const finger = await Finger.on(page);
  const place = (number: number) => centreOf(page.locator(`[data-pick$="-${number - 1}"]`).last());
  const row = [await place(1), await place(2), await place(3), await place(4)];
  const colour = (number: number) => centreOf(site.onBoard(`Colour ${number}`));

  await finger.drag(await colour(5), { x: row[1].x, y: row[1].y + 100 }, row[1]);
  await expect(site.onBoard("Take back 5 from place 2")).toBeVisible();
  await finger.drag(await colour(1), ...row);
  await expect(site.onBoard(/^Take back 1/)).toHaveCount(3);
  await finger.drag(row[0], { x: row[0].x, y: row[0].y + 100 });
  await finger.drag(row[1], row[2], row[3]);
  await finger.tap(await colour(3));
  await finger.tap(await centreOf(site.onBoard("Guess")));
  await expect(site.moves).toHaveText(["3115"]);
});

test("a game started from below the board comes into sight", async ({ site, page }) => {
  await site.open("checkers");
  await page.evaluate(() => scrollTo(0, 250));
  await site.button("Options").click();
  await site.button("Start a new game").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.locator(".main-stage")).toBeInViewport({ ratio: 1 });
});

test("a marble is dragged, and the page stays still", async ({ site, page }) => {
  await site.open("checkers?seats=human,human");
  const hole = (name: string) => centreOf(page.locator(`[data-pick=${name}]`));
  const [finger, from] = [await Finger.on(page), await hole("n3")];
  // An empty hole has a name only while a marble is picked up.
  await finger.tap(from);
  const to = await hole("m8");
  await finger.tap(from);
  await expect(page.locator("[data-pick=m8]")).toHaveCount(0);
  await finger.drag(from, { x: from.x, y: from.y - 80 }, to);
  await expect(site.moves).toHaveText(["n3-m8"]);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("the pegs are explained until a code has been found", async ({ site, page }) => {
  await site.open(MASTERMIND);
  await guess(site, "1122");
  await expect(page.locator(".peg-lesson")).toHaveText("1 is in the right place");
  await guess(site, "4552");
  await site.open("mastermind?seed=8");
  await guess(site, "1122");
  await expect(page.locator(".peg-lesson")).toHaveCount(0);
});

test("a new player is shown a chain of jumps, and what two letters do", async ({ site }) => {
  await site.open("checkers?moves=n3-m8,d2-e6,o1-m6,c3-e7");
  await expect(site.status).toContainText("Jumps can chain");
  await site.open("letters?pile=ASRE&words=SA:2,SE:4,RE:1,A:1");
  await expect(site.status).toContainText("“A” helps 2 words");
});

test("a win earns a star, names its moment, and offers the next level", async ({ site, page }) => {
  await site.open(MASTERMIND);
  await guess(site, "1122", "4552");
  const card = page.getByRole("region", { name: "Your result" });
  await expect(card).toContainText("A star for beating “medium”");
  await expect(card).toContainText("You beat the computer");
  await expect(site.button("Challenge a friend")).toBeInViewport({ ratio: 1 });
  await site.tap(site.button(/^Guess \d/));
  await site.expectKey("view", "review");
  await site.tap(site.tab("Play"));
  await site.tap(site.button("Try “hard”"));

  await site.expectKey("rival", "hard");
  await site.settleOn("");
  await expect(page.getByRole("img", { name: "Levels beaten: medium" })).toBeVisible();
});

test("a friend plays the same game, sees both results, and answers", async ({
  site,
  page,
  browser,
}) => {
  await site.open(MASTERMIND);
  await guess(site, "1122", "3344", "4552");
  const challenge = await sentLink(site, "Challenge a friend");
  await expect(page.locator(".score-card")).toContainText("found in 3 guesses. Can you do better?");
  expect(challenge).not.toContain("4552");

  const friend = new Site(await (await browser.newContext(PHONE)).newPage());
  await friend.page.goto(challenge);
  await expect(friend.page.locator(".opponent")).toHaveText("Your friend: found in 3 guesses");
  await guess(friend, "1234", "4552");
  await expect(friend.page.locator(".duel")).toContainText("You did better!");

  await page.goto(await sentLink(friend, "Answer your friend"));
  await expect(page.locator(".duel dd")).toHaveText(["found in 3 guesses", "found in 2 guesses"]);
  await friend.page.context().close();
});

for (const [display, viewport, keys] of [
  ["a short laptop", { width: 1366, height: 625 }, ""],
  ["a small projector", { width: 1024, height: 768 }, "&projector=1"],
  ["a large projector", { width: 1920, height: 1080 }, "&projector=1"],
] as const) {
  test.describe(`on ${display}`, () => {
    test.use({ viewport, isMobile: false, hasTouch: false });

    test("a duel's result with a star is all in sight", async ({ site, page }) => {
      await site.open(`mastermind?seats=random,human&seed=3742699289&beat=won:5&lang=fr${keys}`);
      for (const guess of ["1234", "3512", "4153", "5421"]) {
        await page.keyboard.type(`${guess}\n`);
        await expect(page).toHaveURL(new RegExp(`moves=.*${guess}`));
      }
      await expect(page.locator(".new-star")).toBeVisible();
      await expect(page.locator(".result-lines button")).toBeVisible();
      const hidden = (card: Element) => card.scrollHeight - card.clientHeight;
      expect(await page.locator(".result").evaluate(hidden)).toBe(0);
    });
  });
}

test("a daily game that passes midnight still counts, and a past one does not", async ({
  site,
  page,
}) => {
  const start = async (date: string) => {
    await site.settleOn(`daily${date}`);
    await site.tap(page.getByRole("link", { name: /Mastermind/ }));
    await guess(site, "1111");
  };
  await page.clock.setFixedTime(new Date(2026, 11, 29, 23, 59));
  await start("");
  await page.clock.setFixedTime(new Date(2026, 11, 30, 0, 1));
  await page.reload();
  await guess(site, "5351");
  await expect(page.locator(".streak")).toContainText("1 day in a row");

  await start("?date=2026-12-28");
  await guess(site, "6414");
  await expect(page.locator(".result")).toContainText("adds nothing to your streak");

  await start("");
  await site.settleOn("");
  await site.tap(page.getByRole("link", { name: /Today’s four.*Continue/ }));
  await guess(site, "4324");
  await site.settleOn("");
  await expect(page.locator(".todays-four")).toContainText("1 done · 2 days in a row");
});

test("a page that was left open shows the new day", async ({ site, page }) => {
  await page.clock.setFixedTime(new Date(2026, 11, 29, 22));
  await site.open("daily");
  await page.clock.setFixedTime(new Date(2026, 11, 30, 8));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByRole("heading", { level: 1 })).toContainText("30 December");
});

test("a hint still counts after a reload, and the result says so", async ({ site, page }) => {
  await site.open(MASTERMIND);
  await site.tap(site.button("Hint"));
  await expect(site.status).toHaveClass(/hint/);
  await page.reload();
  await guess(site, "1122", "4552");
  await expect(page.locator(".result")).toContainText("You had help, so there is no star.");
  expect(await sentLink(site, "Challenge a friend")).toContain("beat=won:2:helped");
});

test("sound is off until it is asked for", async ({ site, page }) => {
  await page.addInitScript(() => {
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
      document.documentElement.dataset.sounded = "yes";
      start.call(this, when);
    };
  });
  await site.open("nim?seats=human,human");
  await site.tap(site.onBoard("Take 1").last());
  await site.tap(site.button("Menu"));
  await site.tap(site.button("Sound"));
  await expect(page.locator("html")).not.toHaveAttribute("data-sounded");
  await site.tap(site.button("Close"));
  await page.reload();
  await site.tap(site.onBoard("Take 1").last());
  await expect(page.locator("html")).toHaveAttribute("data-sounded");
});

test("a returning player continues in one tap", async ({ site, page }) => {
  await site.open(MASTERMIND);
  await guess(site, "1122");
  await site.settleOn("");
  await site.tap(page.getByRole("link", { name: /Mastermind.*Continue your game/ }));
  await expect(site.moves).toHaveText(["1122"]);
});
