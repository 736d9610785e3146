// The Code tab. crates/cli/tests/coding has the checks, the slips and the tournament's rules.
import type { Page } from "@playwright/test";
import { holding, solution } from "./programs.ts";
import { host } from "./server.ts";
import { expect, PHONE, Site, test } from "./site.ts";

const editor = (page: Page) => page.getByRole("textbox", { name: /^Your program/ });
const heading = (site: Site) => site.status.getByRole("heading");
const file = (name: string, text: string | Buffer) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(text),
});

async function replace(page: Page, program: string) {
  await editor(page).press("ControlOrMeta+a");
  await editor(page).press("Backspace");
  await page.keyboard.insertText(program);
}

test("a run that is stopped does not show the result of the one before", async ({ site, page }) => {
  await site.open("nim?view=code");
  await site.button("Run").click();
  await expect(heading(site)).toContainText("It plays");
  await replace(page, "while True: pass");
  await site.button("Run").click();
  await site.button("Stop").click();
  await expect(heading(site)).toHaveText("Your own player");
});

test("a pupil climbs a rung: error, illegal move, hints, a pass, and it is all kept", async ({
  site,
  page,
}) => {
  await site.open("nim?view=code");
  await page.getByRole("link", { name: "Nim’s rule" }).click();
  await expect(editor(page)).toContainText("raise NotImplementedError");
  await site.button("Check").click();
  await expect(heading(site)).toHaveText("Not written yet");

  await replace(
    page,
    "def choose(position):\n    print(position)\n    return helper()\n\ndef helper():\n    return 1 / 0",
  );
  await site.button("Run").click();
  await expect(site.status).toContainText("An error at line 6ZeroDivisionError: division by zero");
  await expect(page.locator(".quoted-code")).toHaveText("3  return helper()\n  6  return 1 / 0");
  await expect(page.locator(".cm-failed")).toHaveText("return 1 / 0");
  await expect(page.getByRole("log")).toHaveText("Position(heaps=[20], seat=1)");

  await replace(page, "def choose(position):\n    return (position.heaps[0] - 1) % 4");
  await editor(page).press("ControlOrMeta+Enter");
  await expect(site.status).toContainText("0 cannot be played");
  await expect(page.getByRole("region", { name: "Details" })).toContainText("Legal moves: 1, 2, 3");
  await expect(page.locator(".case-board svg")).toBeVisible();

  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.type(" or 1  # <b>spc</b>");
  await site.button("Check").click();
  await expect(heading(site)).toHaveText("Passed");
  await page.reload();
  await expect(heading(site)).toHaveText("Passed");
  expect(await site.saved("Save")).toMatch(/% 4 or 1 {2}# <b>spc<\/b>\n$/);

  await page.getByRole("link", { name: "Next: Minimax" }).click();
  for (const press of ["A hint", "A hint", "Show the solution"])
    await site.button(press).press("Enter");
  await expect(page.locator(".quoted-code")).toContainText("return min(values)");
  await page.getByText("Exercises").click();
  await expect(page.locator(".ladder li").nth(1)).toHaveText("Nim’s rule ✓ passed");
  await page.getByRole("link", { name: "Nim’s rule" }).click();
  await expect(editor(page)).toContainText("% 4 or 1");
  await site.open("mine?kind=program");
  await expect(site.item("Nim’s rule")).toHaveCount(2);
});

test("a program that comes by link is shown, and runs only when asked", async ({ site, page }) => {
  const program = "print('ran')\ndef choose(position):\n    return position.moves[-1]";
  await site.open(`tictactoe?seats=human,human&${holding(program)}`);
  await expect(heading(site)).toHaveText("Your own player");
  for (const part of ["Its game", "Its search", "Write"]) {
    await site.button(part).click();
    await expect(page.locator(".thinking, .console, iframe")).toHaveCount(0);
  }
  await site.button("Run").click();
  await expect(heading(site)).toHaveText("It plays 9");
  expect(new URLSearchParams((await site.sharedLink()).split("?")[1]).get("program")).toBe(program);
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((it) => it.includes("item"))),
  ).toEqual([]);

  const saved = Buffer.from("\ufeff# é\r\ndef choose(position):\r\n\treturn 5\r\n", "utf16le");
  await page.setInputFiles("[type=file]", file("mine.py", saved));
  await expect(editor(page)).toContainText("# é");
  await site.button("Run").click();
  await expect(heading(site)).toHaveText("It plays 5");
  await page.setInputFiles("[type=file]", file("long.py", "#".repeat(20_001)));
  await expect(site.status).toContainText("20,000 characters");
  await expect(editor(page)).toContainText("# é");
});

test("a failed check leads to the pupil's own search, at the node that differs", async ({
  site,
  page,
}) => {
  const wrong = solution("alpha_beta").replace("best = min(best, value)", "best = value");
  await site.open(`tree?task=alpha-beta&${holding(wrong)}`);
  await site.button("Check").click();
  await expect(page.getByRole("region", { name: "Details" })).toContainText("MAX and MIN swapped");
  await site.button("See its search on this case").click();
  await expect(page.locator(".differs")).toBeVisible();
  await expect(page.locator(".code [aria-current]")).toContainText("return best");
  await site.button("To the start").click();
  await site.button("Step").click();
  await expect(page.locator(".code [aria-current]")).toContainText("if position.over");

  // The case that was asked for must not start a program that a link brings afterwards.
  await site.open(`tree?task=alpha-beta&part=calls&${holding("print('ran')")}`);
  await expect(heading(site)).toHaveText("See your own search");
  await expect(page.locator(".console, iframe")).toHaveCount(0);

  await site.open(`nim?heaps=25&task=minimax&part=calls&${holding(solution("minimax"))}`);
  await site.button("Run minimax(position)").click();
  await expect(heading(site)).toHaveText("Only the start is shown");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the program plays the reader, goes on after a reload, and breaks a code", async ({
    site,
    page,
  }) => {
    await site.open(`nim?heaps=8&part=game&${holding(solution("nim"))}`);
    await page.getByLabel("Against").selectOption("You");
    await site.tap(site.button("Start"));
    await expect(site.status).toContainText("Your turnThe program took 3 matches.");
    await page.reload();
    await site.tap(site.button("Go on"));
    await site.tap(site.onBoard("Take 2").last());
    await expect(heading(site)).toHaveText("The program wins");

    await site.open(`tree?part=game&against=human&${holding(solution("minimax"))}`);
    await site.tap(site.button("Start"));
    await expect(heading(site)).toHaveText("Your turn");
    await site.tap(site.onBoard(/2$/));
    await site.expectKey("since", "1,2");

    await site.open(`mastermind?pegs=3&colours=4&part=game&${holding(solution("mastermind"))}`);
    await site.tap(site.button("Start"));
    await expect(heading(site)).toHaveText("The program wins");
  });
});

test("a tournament takes files and links, and a bad program harms no other", async ({
  site,
  page,
  context,
}) => {
  const spy =
    "import builtins, plyground\nplyground.Position.moves = []\nbuiltins.max = min\ndef choose(position): return 9";
  await site.open("nim?heaps=8&view=code&part=tournament");
  await page.setInputFiles("[type=file]", [
    file("=spy.py", spy),
    file("hangs.py", "def choose(position):\n    while position.heaps == [8]: pass\n    return 1"),
    file("picture.png", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13, 0, 1])),
  ]);
  await expect(page.locator(".error")).toContainText("picture:");
  const link = `${page.url().split("#")[0]}#/nim?${holding(solution("memo"))}&v=1`;
  await page.getByRole("textbox").fill(`Row 1:\n<${link}>.\nCut ${link.slice(0, -40)}`);
  await site.button("Add the links").click();
  await expect(page.locator(".error")).toHaveText("Cut: The link has been cut short.");
  await page.getByLabel("Time limit a move").selectOption("3000");
  await site.button("Start").click();
  await expect(heading(site)).toHaveText("42 games played", { timeout: 120_000 });

  await site.tab("Play").click();
  await site.tab("Code").click();
  await page.reload();
  const rows = (await site.saved("Results (CSV)")).split("\r\n");
  // The levels' slips change from run to run, and with them the ranks. The last figure is the forfeits.
  expect(rows.find((row) => row.includes("spy"))).toMatch(/^"'=spy",\d,1,1,0,11,11$/);
  expect(rows.find((row) => row.startsWith('"Row 1"'))).toMatch(/,0,[1-4],0$/);
  expect(rows.find((row) => row.startsWith('"hangs"'))).toMatch(/,6$/);

  await page.getByLabel("Replay the games of").selectOption("Row 1");
  const opened = context.waitForEvent("page");
  await page.getByRole("link", { name: "Beat Plyground (best) (first seat)" }).click();
  await expect(new Site(await opened).moves).toHaveCount(3);
});

test("a tournament that a reload cuts short keeps its games", async ({ site, page }) => {
  await site.open("nim?view=code&part=tournament");
  await page.setInputFiles("[type=file]", [
    file("hangs.py", "def choose(position):\n    while True: pass"),
  ]);
  await site.button("Start").click();
  await expect(site.status).toContainText(/[1-9]\d? of 20 games/);
  await page.reload();
  await expect(site.status).toContainText("It was stopped before the end");
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("only the Code tab fetches Python, which then works with the network off", async ({
    page,
    context,
  }) => {
    const { url, stop, state } = await host();
    const site = new Site(page);
    await page.goto(`${url}#/nim?view=search`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(state.asked.filter((name) => name.includes("python"))).toEqual([]);

    state.lacks = /python\/library/;
    await site.tab("Code").click();
    await expect(site.status).toContainText("could not be fetched");
    state.lacks = /$^/;
    await site.button("Retry").click();
    await expect(heading(site)).toHaveText("Your own player");
    await expect
      .poll(() => page.evaluate(async () => !!(await caches.match("python/licences.txt"))))
      .toBe(true);
    stop();
    await context.setOffline(true);
    await page.reload();
    await site.button("Run").click();
    await expect(heading(site)).toHaveText("It plays 1");
  });
});
