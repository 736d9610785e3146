// Random use of every page. MONKEY_SEED and MONKEY_STEPS make it go elsewhere, and further.
import type { Page } from "@playwright/test";
import { Finger } from "./finger.ts";
import { Monkey, onceLanded } from "./monkey.ts";
import { SCREENS } from "./screens.ts";
import { expect, lessonPages, PHONE, test } from "./site.ts";
import { shareOf } from "./thorough.ts";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const STEPS = Number(process.env.MONKEY_STEPS ?? 12);
const LINKS = [
  ...SCREENS.map(({ link }) => link),
  "checkers?players=3&seats=easy,best,hard&think=100",
];

/** A laptop; and a phone whose processor is four times slower, so that taps meet half-done work. */
const DEVICES = { mouse: {}, touch: PHONE };

/** Each device starts from a third of the pages, and the seed says which. */
const startsOf = (pages: string[], device: string) =>
  shareOf(pages, 3, SEED + Number(device === "touch"));

async function monkeyOn(page: Page, hasTouch: boolean, seed: number) {
  if (!hasTouch) return new Monkey(page, seed, LINKS);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return new Monkey(page, seed + 500, LINKS, new Finger(browser));
}

/** All that the address should bring back. A game that plays itself has only its moves compared. */
function screen(page: Page) {
  return page.evaluate(() => {
    const all = (selector: string) => [...document.querySelectorAll<HTMLInputElement>(selector)];
    const fields = all("main :is(select, [type=range]):not(#speed, #levels, #branching)");
    return {
      title: document.title,
      lang: document.documentElement.lang,
      faults: all(".faults p").map((it) => it.textContent),
      fields: fields.map((it) => `${it.id} ${it.value}`),
      moves: all(".moves .move").map((it) => it.textContent),
      isMoving: all(".status.thinking, .simple .lit [aria-pressed=true]").length > 0,
      cursor: all(".moves .move:not(.future)").length,
      board: all(".play .stage svg.board").map((it) => it.ariaLabel),
    };
  });
}

/** Whatever is being waited for comes, or at least shows progress. */
async function expectNothingStuck(page: Page) {
  const waiting = () =>
    page.evaluate(() =>
      document.querySelector(".thinking, .late") ? document.body.textContent : null,
    );
  const before = await onceLanded(waiting);
  if (before) await expect.poll(() => onceLanded(waiting), { timeout: 120_000 }).not.toBe(before);
}

/** No address holds the reader's settings, nor the items that My work lists. */
async function shareStorage(page: Page, other: Page) {
  const isShared = ([key]: string[]) =>
    key === "plyground.settings" || page.url().includes("#/mine");
  const entries = await page.evaluate(() => Object.entries<string>(localStorage));
  await other.goto("licence.txt");
  await other.evaluate((entries) => {
    localStorage.clear();
    for (const [key, value] of entries) localStorage.setItem(key, value);
  }, entries.filter(isShared));
}

async function expectTheAddressToReopen(page: Page, other: Page) {
  await expect(async () => {
    const here = await screen(page);
    await other.goto("about:blank");
    await other.goto(page.url());
    await expect(async () => {
      const there = await screen(other);
      const moves = there.moves.slice(0, here.moves.length);
      const { isMoving, cursor, board } = here.isMoving || there.isMoving ? here : there;
      expect({ ...there, moves, isMoving, cursor, board }, page.url()).toEqual(here);
    }).toPass({ timeout: 3_000, intervals: [50] });
  }).toPass({ timeout: 90_000 });
}

for (const [device, options] of Object.entries(DEVICES)) {
  test.describe(device, () => {
    test.use(options);

    for (const game of new Set(startsOf(LINKS, device).map((link) => link.split("?")[0]))) {
      test(`a monkey breaks nothing: ${game || "home"}`, async ({
        site,
        page,
        browser,
        hasTouch,
      }) => {
        test.setTimeout(50_000 * STEPS);
        const other = await (await browser.newContext()).newPage();

        const monkey = await monkeyOn(page, hasTouch, SEED + 1000 * game.length);
        for (const link of startsOf(LINKS, device).filter((it) => it.split("?")[0] === game)) {
          await onceLanded(() => site.open(link));
          monkey.diary.push(`open ${link}`);
          for (let step = 0; step < STEPS; step++) await monkey.act();
          await test.info().attach(link, { body: monkey.diary.splice(0).join("; ") });
          await test.step(link, async () => {
            await expect(page.locator("main").first()).toBeVisible();
            await expect(page.getByRole("button", { name: /^(Retry|Réessayer)$/ })).toHaveCount(0);
            await expectNothingStuck(page);
            await onceLanded(() => shareStorage(page, other));
            await expectTheAddressToReopen(page, other);
          });
        }
        await other.context().close();
      });
    }

    test("a monkey breaks nothing: the lessons", async ({ site, page, hasTouch }) => {
      test.setTimeout(50_000 * STEPS);
      const monkey = await monkeyOn(page, hasTouch, SEED);
      for (const lesson of startsOf(lessonPages("fr"), device).filter(
        (name) => !name.includes("teacher"),
      )) {
        await onceLanded(() => page.goto(lesson));
        for (let step = 0; step < STEPS; step++) await monkey.act();
        await expect(
          site.page.locator("main").first(),
          monkey.diary.splice(0).join("; "),
        ).toBeVisible();
      }
    });
  });
}
