// From every screen, each offer of Share, with and without help, gives a stranger the activity that
// it names, and none of the sender's answers.
import { SCREENS } from "./screens.ts";
import { expect, Site, test } from "./site.ts";
import { shareOf } from "./thorough.ts";

/** What the sender has done. Each game's screens are tried with all of it in their address. */
const WORK: Record<string, string> = {
  mastermind: "marks=5&attempt=41&notes=2,0,0,0",
  nim: "score=2,1&bout=1&program=pass",
  tree: "answers=v:3,x2.2",
};
const ANSWERS = [
  "at",
  "program",
  "joins",
  "marks",
  "attempt",
  "notes",
  "worked",
  "score",
  "bout",
  "answers",
  "line",
  "sheets",
];
const HELP =
  /^(Hint|Undo|Check|Solve it step by step|Make worksheets|Show the secret|Help|Search)$/;

/** The title in Share, and the tab that it promises. */
const PROMISES: [RegExp, string][] = [
  [/^An exercise/, "practise"],
  [/^A program/, "code"],
  [/^This puzzle/, "puzzles"],
  [/^This machine/, "machine"],
  [/for two teams$/, "simple"],
  [/from the start$|the next move$/, "play"],
];

const keysOf = (link: string) => new URLSearchParams(link.split("?")[1]);
const LINKS = SCREENS.map(({ link }) => link).filter(
  // Simple mode and an embedded game have no Share; and a fault is not a screen to send.
  (link) => !/^(mine|daily)?\?|embed|simple|heaps=x/.test(link),
);

async function offersOf(site: Site) {
  const dialog = site.page.getByRole("dialog");
  const offers = [];
  await site.button("Share").click();
  await expect(dialog.locator(".preview")).toBeVisible();
  for (const button of await dialog.locator(".offers button").all()) {
    await button.press("Enter");
    await expect(button).toHaveAttribute("aria-pressed", "true");
    const box = dialog.getByRole("checkbox");
    for (const hidesHelp of (await box.isVisible()) ? [false, true] : [false]) {
      if ((await box.isVisible()) && (await box.isChecked()) !== hidesHelp)
        await box.press("Space");
      const link = dialog.getByRole("textbox", { name: "Link" });
      await expect.poll(async () => (await link.inputValue()).includes("help=off")).toBe(hidesHelp);
      offers.push({
        name: await button.innerText(),
        title: await dialog.getByRole("heading", { level: 3 }).innerText(),
        link: await link.inputValue(),
        hidesHelp,
      });
    }
  }
  return offers;
}

for (const game of new Set(LINKS.map((link) => link.split("?")[0]))) {
  test(`each offer gives what it promises: ${game}`, async ({ site, browser }) => {
    const stranger = new Site(await browser.newPage());
    const tried = new Set<string>();
    for (const screen of shareOf(
      LINKS.filter((link) => link.startsWith(game)),
      2,
    )) {
      await site.page.goto("about:blank");
      await site.open(
        `${screen}&seed=7&${WORK[game] ?? ""}`.replace(/(seed=\d+)(.*)&seed=7/, "$1$2"),
      );
      const tab = keysOf(screen).get("view") ?? "play";
      for (const { name, title, link, hidesHelp } of await offersOf(site)) {
        const [keys, where] = [keysOf(link), `${screen} → ${name} → ${link}`];
        const promised =
          name === "Look at this" ? tab : PROMISES.find(([words]) => words.test(title))?.[1];
        if (name === "Do it yourself") {
          // A graph or a program starts from the position on screen, so there the moves are the task.
          const isOfThePosition =
            game !== "tree" && (promised === "practise" || promised === "code");
          expect(keys.get("moves"), where).toBe(
            isOfThePosition ? keysOf(screen).get("moves") : null,
          );
          expect(
            ANSWERS.filter((key) => keys.has(key)),
            where,
          ).toEqual([]);
          expect(keys.get("help"), where).toBe(hidesHelp ? "off" : null);
          if (["practise", "puzzles", "machine", "code"].includes(tab))
            expect(promised, where).toBe(tab);
        }
        if (promised !== "practise") expect(keys.has("answers"), where).toBe(false);
        if (promised !== "practise") expect(keys.has("joins"), where).toBe(false);
        if (promised !== "code") expect(keys.has("program"), where).toBe(false);
        if (promised !== "puzzles") expect(keys.has("attempt"), where).toBe(false);
        if (tried.has(link)) continue;
        tried.add(link);

        await stranger.page.goto("licence.txt");
        await stranger.page.evaluate(() => [localStorage, sessionStorage].map((it) => it.clear()));
        await stranger.open(link.split("#/")[1]);
        await expect(stranger.page.locator(`main.${game}.on-${promised}`), where).toBeVisible();
        await expect(stranger.page.locator(".faults"), where).toHaveCount(0);
        const isOver = await stranger.page.locator(".status.over").isVisible();
        if (hidesHelp && !isOver) {
          await expect(stranger.page.locator(".late")).toHaveCount(0);
          await expect(stranger.button(HELP), where).toHaveCount(0);
          await expect(stranger.page.locator(".help, .solution, .answer-keys"), where).toHaveCount(
            0,
          );
        }
      }
    }
    await stranger.page.close();
  });
}

/** Opens, in a new browser, the link that Share offers first. */
async function receive(site: Site, button = "Share") {
  await site.button(button).click();
  const link = await site.page.getByRole("textbox", { name: "Link" }).inputValue();
  const browser = site.page.context().browser();
  if (!browser) throw new Error("no browser");
  const friend = new Site(await browser.newPage());
  await friend.page.goto(link);
  return friend;
}

test("an exercise without help is checked only once it is finished", async ({ site, page }) => {
  await site.open("tree?nodes=[[4,7],[1,8]]&view=practise&help=off");
  await page.getByRole("textbox", { name: "Value, at node 1" }).fill("7");
  await expect(site.button("Check")).toBeHidden();
  await page.getByRole("link", { name: "Trees" }).click();
  await site.button("I have finished").click();
  await expect(site.status).toContainText("Look at node 1");
  await site.button("Show me").click();
  await expect(page).toHaveTitle("Search · Trees · Plyground");
});

test("a puzzle without help says nothing of a code until it is finished", async ({
  site,
  page,
}) => {
  await site.open("mastermind?seed=7&view=puzzles&help=off&worked=3");
  await expect(page.locator(".clues")).toBeVisible();
  await page.keyboard.type("1111");
  await site.expectKey("attempt", "1111");
  await expect(site.status).toContainText("Find the code");
  await expect(page.locator(".clues [aria-current]")).toHaveCount(0);
  await site.button("I have finished").click();
  await expect(site.status).toContainText("Not that one");
});

test("the puzzle and the machine that are sent are the sender's own", async ({ site, page }) => {
  for (const [link, part] of [
    ["mastermind?view=puzzles&level=medium&puzzle=3", ".clues"],
    [
      "nim?heaps=4&view=machine&starts=opponent&trained=4:1-3:loses&cups=2,0.5,1.0.7&wins=12:1,3,2",
      ".cups",
    ],
  ]) {
    await site.open(link);
    const shown = await page.locator(part).ariaSnapshot();
    const friend = await receive(site);
    await expect.poll(() => friend.page.locator(part).ariaSnapshot()).toBe(shown);
    await friend.page.close();
  }
});

test("a friend breaks the code that the sender made, and cannot see it", async ({ site, page }) => {
  await site.open("mastermind?seats=human,best&code=ask");
  await page.keyboard.type("6543\n");
  await expect(site.moves.first()).toBeVisible();
  const friend = await receive(site);
  await expect(friend.status).toContainText("Guess 1");
  expect(await friend.page.locator(".stage").ariaSnapshot()).not.toContain("6 5 4 3");
  await friend.page.keyboard.type("6543\n");
  await expect(friend.status).toHaveClass(/over/);
  await friend.page.close();
});

test("a word list is sent without its trial moves or its secret", async ({ site }) => {
  await site.open("letters?pile=ASRE&words=SA:2,SE:4&moves=A,S&help=yes&view=edit");
  const friend = await receive(site, "Share as a link");
  await expect(friend.page.locator(".spelling")).toHaveText(["SA", "SE"]);
  await expect(friend.page.locator(".moves .move, .help")).toHaveCount(0);
  await friend.page.close();
});

test("a move that has yet to be sent is remembered", async ({ site, page, context }) => {
  await site.open("nim?heaps=9&seats=human,human&by=link");
  await page.keyboard.type("2");
  await site.expectKey("moves", "2");
  await page.reload();
  await expect(site.button("Send the link")).toBeVisible();
  await page.getByRole("link", { name: "Letters" }).click();
  await page.goBack();
  await expect(site.button("Send the link")).toBeVisible();

  const tomorrow = new Site(await context.newPage());
  await tomorrow.open("nim");
  const friend = await receive(tomorrow, "Send the link");
  await expect(friend.status).toContainText("Blue to play");
  await friend.page.close();
});
