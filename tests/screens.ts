// Every screen, dialog and printout, and the displays that they must suit. The geometry check and
// the gallery go through them all. Axe leaves out the printouts, and the monkey starts from SCREENS.
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { holding, solution } from "./programs.ts";
import { lessonPages, PHONE, PROJECTORS } from "./site.ts";

export const LANGUAGES = ["en", "fr"];

export type Display = {
  name: string;
  options: { viewport: { width: number; height: number }; hasTouch?: boolean; isMobile?: boolean };
  isProjector?: boolean;
};

export const DISPLAYS: Display[] = [
  { name: "phone", options: PHONE },
  { name: "laptop", options: { viewport: { width: 1366, height: 625 } } },
  ...PROJECTORS.map((viewport) => ({
    name: `projector-${viewport.width}`,
    options: { viewport },
    isProjector: true,
  })),
];

/** A4, less its margins. */
export const PAPER: Display = {
  name: "paper",
  options: { viewport: { width: 680, height: 1009 } },
};

export type Screen = {
  /** A link of the site, or a page of the lessons as `learn/nim.html#2`. */
  link: string;
  /** Selects each thing that the screen is there to show. */
  drawn: string[];
  /** What to press on the way: a selector, a key as `key:?`, or a file to choose as `file:path`. */
  presses: string[];
  /** Whether the page that is open may stay, as it does from one step of a lesson to the next. */
  follows?: boolean;
};

const screen = (link: string, drawn: string, ...presses: string[]) => ({
  link,
  drawn: drawn.split(", "),
  presses,
});
const button = (english: string, french: string) => `role=button[name=/^(${english}|${french})$/]`;

const MASTERMIND = "mastermind?seed=7&moves=1122,3344";
const NIM = "nim?heaps=9&moves=1,2";
const CHECKERS = "checkers?seed=1&moves=n3-m8,c2-e8";
const SIX = "checkers?players=6&seed=1&moves=n3-m8,m4-l4,e4-f4,d1-e5,e10-f9,m10-l9";
const LETTERS = "letters?pile=ASRE&words=SA:2,SE:4,RE:1,A:1&moves=A,S";
const TREE = "tree?seats=human,human";

const SHEET =
  "mastermind?pegs=3&colours=7&repeats=no&view=puzzles&clues=546:1b0w,613:0b2w,475:0b0w,326:2b0w";
const CHANCE = `${TREE}&nodes=[[3,12,8],[0,30]]&layers=max,chance&probabilities=,,,,,,0.75`;
const SQUARES = "tictactoe?moves=1,5,9,3,7";
const NAMED = `${TREE}&nodes=[[6,8],[2,9]]&names=A,B,D,E,C,F,G`;

/** The site's own screens, each of which its link alone opens. */
export const SCREENS: Screen[] = [
  screen("?", ".home .picture"),
  screen("mine?", ".my-work"),
  screen("daily?date=2027-01-15", ".challenge .board"),
  screen("nim?heaps=x", ".faults, .board"),
  screen("nim?embed=1", ".board"),

  screen("mastermind?seed=7", ".board, .tray"),
  screen(MASTERMIND, ".board, .tray, .moves"),
  screen(`${MASTERMIND},4552`, ".board, .status.over"),
  screen(`${MASTERMIND},4552&played=alone&beat=won:4`, ".board, .duel, .result-lines button"),
  screen(`${MASTERMIND},4552&played=alone&daily=2027-01-15&par=4`, ".board, .streak"),
  screen("mastermind?seed=7&beat=won:4&yours=lost:10", ".board, .duel"),
  screen("mastermind?seed=7&pegs=7&colours=10&moves=1234567", ".board, .tray"),
  screen("mastermind?seats=human,best&code=ask", ".board, .tray"),
  screen("mastermind?seats=human,first&moves=1111:0b0w,1111:1b0w", ".board, .status.refused"),
  screen(`${MASTERMIND}&help=yes`, ".board, .help"),
  screen(`${MASTERMIND}&view=review`, ".board, .chart, .graded"),
  screen(`${MASTERMIND}&view=search`, ".sieve"),
  screen(`${MASTERMIND}&view=search&part=ranking`, ".ranking"),
  screen(`${MASTERMIND}&view=search&part=tree`, ".fork .bar"),
  screen(`${MASTERMIND}&view=search&part=minimax`, ".scene"),
  screen(`${MASTERMIND}&view=statistics&games=50`, ".chart, .figures"),
  screen(`${MASTERMIND}&view=puzzles`, ".clues"),
  screen(`${MASTERMIND}&view=puzzles&help=off`, ".clues"),
  screen(`${SHEET}&symbols=E,I,L,O,R,S,U`, ".clues .symbol"),
  screen(`${MASTERMIND}&view=puzzles&worked=3`, ".clues, .solution"),
  screen(`${MASTERMIND}&view=puzzles&sheets=2`, ".worksheet .clues, .puzzle-key"),

  screen(NIM, ".board, .takes, .moves"),
  screen("nim?heaps=2&moves=1", ".board, .status.over"),
  screen(`${NIM}&help=off`, ".board, .takes"),
  screen(`${NIM}&help=yes`, ".board, .positions"),
  screen("nim?heaps=1,3,5&take=1-2&help=yes", ".board, .binary"),
  screen("nim?heaps=1000,20&take=any", ".board"),
  screen("nim?take=1-2&last=wins&count=up&moves=1,1", ".board, .takes"),
  screen(`${NIM}&view=simple`, ".board, .team"),
  screen(`${NIM}&view=review`, ".board, .chart, .graded"),
  screen(`${NIM}&view=search&search=memo&step=leave`, ".scene, .notebook"),
  screen(`${NIM}&view=compare&sizes=4,6`, ".chart"),
  screen(`${NIM}&view=machine`, ".board, .cup"),
  screen(`${NIM}&view=machine&part=train`, ".cup, .chart"),
  screen(`${NIM}&view=code&task=nim`, ".program-editor, .drawer"),

  screen(CHECKERS, ".board, .moves"),
  screen(SIX, ".board, .moves"),
  screen(`${CHECKERS}&view=review`, ".board, .chart, .graded"),
  screen(`${SIX}&view=review`, ".board, .chart, .graded"),
  screen(`${CHECKERS}&view=edit`, ".board"),
  screen(`${CHECKERS}&view=analyse`, ".board, .lines li"),
  screen(`${CHECKERS}&view=search`, ".scene"),
  screen(`${SIX}&view=search&search=maxn&depth=2`, ".scene"),
  screen(`${CHECKERS}&view=compare&sizes=1,2`, ".chart"),
  screen(`${CHECKERS}&view=compare&part=arena&games=2`, ".figures"),

  screen("letters?seed=1", ".board, .word-list"),
  screen("letters?seed=1&size=26", ".board, .word-list"),
  screen(LETTERS, ".board, .word-list, .moves"),
  screen(`${LETTERS},R,E&translations=SE:oneself,A:has`, "li:has(> .translation)"),
  screen(`${LETTERS}&help=yes`, ".board, .pick"),
  screen(`${LETTERS}&view=review`, ".board, .chart, .graded"),
  screen(`${LETTERS}&view=edit`, "textarea"),
  screen(`${LETTERS}&view=search`, ".scene"),
  screen(`${LETTERS}&view=compare&sizes=4,6`, ".chart"),

  screen(TREE, ".scene"),
  screen(`${TREE}&view=edit`, ".scene"),
  screen(`${TREE}&view=search&step=leave`, ".scene"),
  screen(`${TREE}&view=search&ask=yes&step=ask-value:1`, ".scene"),
  screen(`${TREE}&view=compare&sizes=1,2`, ".chart"),
  screen(`${NAMED}&view=edit`, ".scene:has(.node-name)"),
  screen(`${NAMED}&view=search&step=leave&history=yes&more=yes`, ".scene:has(.history), .steps"),
  screen(
    "tree?levels=4&branching=2&seed=3&view=search&step=leave&history=yes",
    ".scene:has(.history)",
  ),
  screen(`${NAMED}&view=practise&bounds=yes&order=reversed&cut=strict`, ".scene:has(.node-name)"),
  screen(`${TREE}&view=practise`, ".scene"),
  screen(`${TREE}&view=practise&help=off`, ".scene"),
  screen(`${TREE}&view=practise&bounds=yes`, ".scene"),
  screen(`${TREE}&view=practise&sheets=2`, ".worksheet svg, .answer-keys svg"),
  screen(`${CHANCE}&view=search&step=leave:1`, ".scene:has(.by-chance)"),
  screen(`${CHANCE}&view=search&search=alphabeta`, ".placeholder button"),
  screen(`${CHANCE}&view=practise`, ".scene:has(.by-chance)"),
  screen(`${TREE}&view=search&search=negamax&step=cut:2&pane=listings`, ".two-listings"),

  screen("tictactoe?moves=5,1", ".board, .moves"),
  screen(`${SQUARES}&view=search&search=expectimax&step=leave`, ".scene, .figures"),
  screen(`${SQUARES}&view=search&search=deepening&depth=3&step=leave`, ".scene, .rounds-table"),
  screen(`${SQUARES}&view=search&search=mcts&iteration=40&phase=simulate`, ".scene, .uct-scores"),
  screen(`${SQUARES}&view=compare&beyond=yes`, ".chart"),
  screen("tictactoe?seats=human,human&view=graph", ".placeholder button"),
  screen(`${SQUARES},4&view=practise&joins=2:0`, ".graph svg"),
  screen(`${NIM}&view=graph&round=max:1`, ".graph svg, .joiners"),
  screen(`${NIM}&view=search&search=mcts&phase=choose&pane=chart`, ".chart"),
  screen(`${CHECKERS}&view=search&search=mcts&phase=choose&pane=whole`, ".whole-tree"),
];

const SHARE = button("Share", "Partager");

const NEVER_CUTS = solution("alpha_beta").replace("alpha >= beta", "False");
const [ASSIGNMENT, HAND_IN] = readFileSync("tests/golden/homework-v1.txt", "utf8").split("\n");
const BACKUP = "file:tests/golden/work-v1.json";

/** And the other screens that a link alone does not open. */
export const DIALOGS: Screen[] = [
  ...[MASTERMIND, NIM, CHECKERS, LETTERS].flatMap((link) => [
    screen(link, "dialog .rules", button("Rules", "Règles")),
    screen(link, "dialog form", button("Options", "Options")),
  ]),
  screen(`${MASTERMIND},4552`, "svg.qr, .score-card", SHARE, "dialog summary"),
  screen(NIM, "svg.qr", SHARE, button("Enlarge the QR code", "Agrandir le QR code")),
  screen(`${TREE}&view=practise`, "svg.qr, .preview svg", SHARE),
  screen(`${NIM}&view=machine`, "svg.qr, .preview .cup", SHARE),
  screen("mine?", ".item .board, .item .cup, .import-report", BACKUP),
  screen("mine?", ".deleted-item", BACKUP, `${button("Delete", "Supprimer")} >> nth=0`),
  screen(`${CHANCE}&view=edit`, "#probabilities", button("Pick node 2", "Choisir le nœud 2")),
  screen(
    `${TREE}&task=alpha-beta&${holding(NEVER_CUTS)}`,
    ".case-board svg",
    button("Check", "Vérifier"),
  ),
  screen(
    `${TREE}&part=calls&task=alpha-beta&${holding(NEVER_CUTS)}`,
    ".scene:has(.differs), .code",
    ".placeholder .primary:not([aria-disabled])",
  ),
  screen(`${CHECKERS}&view=code&part=game`, ".board"),
  screen(
    `nim?heaps=4&part=tournament&${holding(solution("nim"))}`,
    ".figures",
    "file:web/coding/exercises/nim.py",
    button("Start", "Lancer"),
  ),
  screen("homework?", ".homework .presets"),
  screen(
    "homework?ready=revision",
    ".homework-task .thumbnail, #due",
    button("Make my own copy", "En faire ma propre copie"),
  ),
  screen(`homework?set=${ASSIGNMENT}`, "#name, #identifier"),
  screen(`homework?done=${HAND_IN}`, ".quoted-code"),
  screen(NIM, ".keys", "key:?"),
  screen("learn/nim.html#2", "dialog[open] p", "key:?"),
  screen("learn/nim.html#2", "dialog[open] p", "#next", ".shown a.term >> nth=0"),
];

const MENU = button("Menu", "Menu");

/** Only a narrow screen has their buttons. */
export const MENUS = [
  screen("?", "dialog nav", MENU),
  screen(NIM, "dialog nav", MENU),
  screen(CHECKERS, "dialog .tab-list", button("How it thinks", "Comment il réfléchit")),
];

const PAGES = lessonPages("en").map((path) => ({
  link: path.replace("/en/", "/"),
  steps: readFileSync(`dist/${path}`, "utf8").split('class="step"').slice(1),
}));

export const ARTICLES = PAGES.filter(({ steps }) => steps.length === 0).map(({ link }) =>
  screen(link, ".article"),
);

/** Each step of each lesson, with its answer showing. */
export const LESSON_STEPS = PAGES.flatMap(({ link, steps }) =>
  steps.map((step, index) => {
    const presses = step.includes('class="question"') ? ["#next"] : [];
    return { ...screen(`${link}#${index + 1}`, ".shown h2, iframe", ...presses), follows: true };
  }),
);

const worksheets = (size: string) =>
  screen(`tree?${size}&seed=1&view=practise&sheets=3`, ".worksheet svg, .answer-keys svg");

export const PRINTOUTS: Screen[] = [
  worksheets("levels=2&branching=2"),
  worksheets("levels=3&branching=2"),
  worksheets("levels=3&branching=3"),
  worksheets("levels=5&branching=2"),
  worksheets("levels=3&branching=2&layers=max,chance,min"),
  screen(
    `${NAMED}&view=practise&sheets=8&own=yes&handout=yes&title=TD`,
    ".exercises svg, .answer-keys svg",
  ),
  screen(`${MASTERMIND}&view=puzzles&sheets=3`, ".worksheet .clues, .puzzle-key"),
  screen(`${MASTERMIND}&view=puzzles&level=hard&sheets=2`, ".worksheet .clues, .puzzle-key"),
  ...ARTICLES,
];

/** All that a display can show, in groups. */
export function groupsFor(display: Display): Record<string, Screen[]> {
  if (display === PAPER) return { printouts: PRINTOUTS };
  const menu = display.options.isMobile ? MENUS : [];
  return { site: SCREENS, dialogs: [...DIALOGS, ...menu], lessons: [...ARTICLES, ...LESSON_STEPS] };
}

export const nameOf = ({ link, presses }: Screen) => [link, ...presses].join(" → ");

/** Opens a screen, and waits until nothing more is coming. */
export async function show(page: Page, screen: Screen, lang: string, display: Display) {
  const projector = display.isProjector ? "projector=1" : "";
  const [path, step = ""] = screen.link.split(/(?=#)/);
  await page.emulateMedia({ media: display === PAPER ? "print" : "screen" });
  if (!screen.follows) await leave(page, path);
  await page.goto(
    path.startsWith("learn/")
      ? `${path.replace("/", `/${lang}/`)}?${projector}${step}`
      : `#/${path}&lang=${lang}&${projector}`,
  );
  await settle(page);
  for (const press of screen.presses) {
    if (press.startsWith("key:")) await page.keyboard.press(press.slice("key:".length));
    else if (press.startsWith("file:"))
      await page.setInputFiles("[type=file]", press.slice("file:".length));
    else {
      // In a game on a phone, Share is in the menu.
      if (press === SHARE && !(await page.locator(SHARE).isVisible()))
        await page.locator(MENU).click();
      await page.locator(press).click();
    }
  }
  for (const selector of screen.drawn)
    await expect(page.locator(selector).first(), nameOf(screen)).toBeAttached();
  await settle(page);
}

/**
 * Clears the screen. Going by the home page is much quicker than loading the site again, but a
 * player's screen must be seen without the styles that only the other tabs load.
 */
async function leave(page: Page, next: string) {
  const isForAPlayer = !/view=|help=yes|^(mine|homework|tree|tictactoe)/.test(next);
  const has = async (selector: string) => (await page.locator(selector).count()) > 0;
  const canStay =
    !next.startsWith("learn/") &&
    (await has("#app")) &&
    !(isForAPlayer && (await has("link[href*=study-style]")));
  await page.goto(canStay ? "#/?away" : "about:blank");
  if (canStay) await expect(page.locator("main.home")).toBeAttached();
}

async function settle(page: Page) {
  const isSettled = async () => {
    await document.fonts.ready;
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    const isMeasuring = [...document.querySelectorAll(".status button")].some((it) =>
      /^(Stop|Arrêter)$/.test(it.textContent),
    );
    // In a lesson, computers may play each other for minutes, and the class watches meanwhile.
    const isWorking = window === top && (isMeasuring || document.querySelector(".thinking"));
    const isWaiting = document.querySelector(".late, .stage:empty, [aria-busy]");
    return Boolean(document.querySelector("main")) && !isWaiting && !isWorking;
  };
  const areSettled = () => Promise.all(page.frames().map((frame) => frame.evaluate(isSettled)));
  await expect(async () => expect(await areSettled()).not.toContain(false)).toPass({
    intervals: [20],
    timeout: 120_000,
  });
}

export const print = (page: Page, path?: string) =>
  page.pdf({ path, format: "A4", preferCSSPageSize: true });
