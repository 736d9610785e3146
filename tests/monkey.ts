// A visitor who does things at random, and the same things for the same seed.
import { expect, type Page } from "@playwright/test";
import type { Finger } from "./finger.ts";

const PRESSABLE =
  "button, [data-pick], summary, select, textarea, input:not([type=file]), a:not([target], [download])";
const KEYS = [
  ..."1 2 3 4 a b s c p x ? Enter Enter Space Tab Tab Escape Backspace".split(" "),
  ..."ArrowLeft ArrowRight ArrowDown PageDown PageUp End Home".split(" "),
];
const TEXTS = [
  "",
  "3",
  "-2,5",
  "1,3,5",
  "99999999999",
  "rose 4\nlys",
  "[[1,2],3]",
  "<b>é</b>",
  "&=%#",
];

/** For what may come just as an earlier press takes the tab to another page. */
export async function onceLanded<T>(action: () => Promise<T>) {
  let result: T | undefined;
  await expect(async () => {
    result = await action();
  }).toPass({ timeout: 60_000, intervals: [50] });
  return result as T;
}

export class Monkey {
  readonly page: Page;
  readonly links: string[];
  /** What it has done, for the report of a failure. */
  readonly diary: string[] = [];
  /** With one, it taps and double-taps in place of clicking. */
  readonly #finger?: Finger;
  #state: number;

  constructor(page: Page, seed: number, links: string[], finger?: Finger) {
    this.#finger = finger;
    this.page = page;
    this.links = links;
    this.#state = seed;
  }

  /** From 0 up to 1, by a linear congruential generator. */
  #draw() {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return this.#state / 2 ** 32;
  }

  #pick<T>(items: T[]) {
    return items[Math.floor(this.#draw() * items.length)];
  }

  async act() {
    const [click, board, key] = [
      () => this.#press(PRESSABLE),
      () => this.#press("[data-pick][tabindex], button[data-pick]"),
      () => this.#type(),
    ];
    const rare = [
      () => this.#press(".controls button"),
      () => this.#press(".language, #language"),
      () => this.#travel(-1),
      () => this.#travel(1),
      () => this.#paste(this.#pick(this.links).slice(0, this.#pick([undefined, undefined, -2]))),
      () => this.#undoAtOnce(),
    ];
    this.diary.push(
      await this.#pick([
        click,
        click,
        click,
        click,
        board,
        board,
        key,
        key,
        this.#pick(rare),
        this.#pick(rare),
      ])(),
    );
  }

  async #paste(link: string) {
    await onceLanded(() => this.page.goto(`#/${link}`));
    return `paste ${link}`;
  }

  async #type() {
    const key = this.#pick(KEYS);
    await onceLanded(() => this.page.keyboard.press(key));
    return `key ${key}`;
  }

  /** While the move is still sliding, and the computer thinking. */
  async #undoAtOnce() {
    const done = [];
    for (const selector of [
      "[data-pick][tabindex]",
      "[data-pick][tabindex]",
      ".controls button:first-child",
    ]) {
      done.push(await this.#press(selector));
    }
    return done.join(", ");
  }

  async #travel(pages: number) {
    // The history starts before the site, where the monkey has no business.
    const travel = `navigation.${pages < 0 ? "canGoBack" : "canGoForward"} && history.go(${pages})`;
    await onceLanded(() => this.page.evaluate(travel));
    return `history ${pages}`;
  }

  async #press(selector: string) {
    const choices = { selector, which: this.#draw(), value: this.#draw(), text: this.#pick(TEXTS) };
    const { name, at } = await onceLanded(() => this.page.evaluate(aim, choices));
    const finger = this.#finger;
    const times = finger ? this.#pick([1, 1, 2]) : 1;
    if (at) await onceLanded(() => finger?.tap(at, times) ?? this.page.mouse.click(at.x, at.y));
    return `press ${name}${times > 1 ? " twice" : ""}`;
  }
}

/** In the page: picks an element. A field is filled, and for anything else it says where to click. */
function aim({
  selector,
  which,
  value,
  text,
}: {
  selector: string;
  which: number;
  value: number;
  text: string;
}) {
  const within = document.querySelector("dialog[open]") ?? document;
  const shown = [...within.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const target = shown[Math.floor(which * shown.length)];
  if (!target) return { name: "nothing" };
  const name = (target.id || target.ariaLabel || target.textContent).slice(0, 40);
  if (target instanceof HTMLSelectElement) {
    target.selectedIndex = Math.floor(value * target.length);
  } else if (target instanceof HTMLInputElement && target.type === "range") {
    target.valueAsNumber = Math.floor(value * Number(target.max));
  } else if (target.matches("textarea, input:not([type=checkbox], [readonly])")) {
    Reflect.set(target, "value", text);
  } else {
    target.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = target.getBoundingClientRect();
    return { name, at: { x: x + width / 2, y: y + height / 2 } };
  }
  for (const kind of ["input", "change"]) target.dispatchEvent(new Event(kind, { bubbles: true }));
  return { name: `${name} = ${Reflect.get(target, "value")}` };
}
