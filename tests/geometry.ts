// What a person would see to be wrong with a page's layout.
import type { Frame, Page } from "@playwright/test";

/** The faults of a page and of its frames. Each selector in `drawn` must be there to be seen. */
export async function layoutFaults(page: Page, drawn: string[]) {
  const faultsOf = (frame: Frame) =>
    frame.evaluate(inspect, frame === page.mainFrame() ? drawn : ["main"]);
  const isCovered = await page.locator("dialog[open]").count();
  const frames = isCovered ? [page.mainFrame()] : page.frames();
  return (await Promise.all(frames.map(faultsOf))).flat();
}

/** Runs in the page, so it can use nothing from outside itself. */
function inspect(drawn: string[]) {
  type Box = { left: number; top: number; right: number; bottom: number };
  type Line = { element: Element; name: string; box: () => Box };

  const CONTROLS = "a[href], button, input, select, textarea, summary, label.button, [role=button]";
  /** What must keep its lines whole: a table, a program, and a tree that grows to the right. */
  const MAY_SCROLL_SIDEWAYS = ".figures, pre, textarea, .tree-text, .field-of-view:has(.branches)";
  /** A tree that does not fit is dragged into view. */
  const DRAGGED = ".canvas:has(.diagram:not(.whole)) > :is(.viewport, .levels)";
  /** A scrolling list must show this much, which is about one of its rows. */
  const LEAST_WINDOW = 30;
  const AXES = [
    { start: "left", end: "right", overflow: "overflowX" },
    { start: "top", end: "bottom", overflow: "overflowY" },
  ] as const;

  const faults = new Set<string>();
  const root = document.querySelector("dialog[open]") ?? document.body;
  const style = (element: Element) => getComputedStyle(element);
  const all = (selector: string) => [...root.querySelectorAll(selector)];
  const scrolls = (overflow: string) => overflow === "auto" || overflow === "scroll";
  const isOpaque = (colour: string) =>
    colour.startsWith("rgb(") || Number(colour.match(/^rgba\(.*, ([\d.]+)\)/)?.[1]) > 0.5;

  function describe(element: Element) {
    const words = (element.ariaLabel ?? element.textContent).trim().slice(0, 30);
    return `${[element.localName, ...element.classList].join(".")} "${words}"`;
  }

  /** The element, then those round it, up to the page's body or the open dialog. */
  function lineage(element: Element): Element[] {
    const parent = element === root ? null : element.parentElement;
    return [element, ...(parent ? lineage(parent) : [])];
  }

  function isShown(element: Element) {
    const isForScreenReaders = (it: Element) => style(it).clipPath === "inset(50%)";
    return (
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
      !lineage(element).some(isForScreenReaders)
    );
  }

  function pointIn({ left, top, right, bottom }: Box, along = 0.5) {
    return [left + (right - left) * along, (top + bottom) / 2] as const;
  }

  /** Scrolls as a person can: unlike `scrollIntoView`, it leaves alone what hides its overflow. */
  function scrollTo(element: Element, box: () => Box) {
    for (const holder of lineage(element).slice(1)) {
      const { overflowX, overflowY } = style(holder);
      if (!scrolls(overflowX) && !scrolls(overflowY)) continue;
      const [[x, y], [midX, midY]] = [pointIn(box()), pointIn(holder.getBoundingClientRect())];
      holder.scrollBy(scrolls(overflowX) ? x - midX : 0, scrolls(overflowY) ? y - midY : 0);
    }
    window.scrollBy(0, pointIn(box())[1] - innerHeight / 2);
  }

  /** What cuts a box off, or the button or card that it runs out of. */
  function clipper(element: Element, whole: Box) {
    const box = { ...whole };
    for (const holder of lineage(element).filter((it) => it !== document.body)) {
      const look = style(holder);
      const isDrawing = holder instanceof SVGElement && !(holder instanceof SVGSVGElement);
      if (isDrawing || look.display === "contents" || look.display === "inline") continue;
      const frame = holder.getBoundingClientRect();
      const [left, top] = [frame.left - holder.scrollLeft, frame.top - holder.scrollTop];
      const content = {
        left,
        top,
        right: left + holder.clientLeft + holder.scrollWidth,
        bottom: top + holder.clientTop + holder.scrollHeight,
      };
      for (const { start, end, overflow } of AXES) {
        const hasEdges = look[overflow] !== "visible" || isOpaque(look.backgroundColor);
        const limit = scrolls(look[overflow]) ? content : frame;
        if (hasEdges && (box[start] < limit[start] - 1 || box[end] > limit[end] + 1)) return holder;
        if (scrolls(look[overflow])) [box[start], box[end]] = [frame[start], frame[end]];
      }
    }
    const isOffThePage = box.left < -1 || box.right > innerWidth + 1 || box.top + scrollY < -1;
    return isOffThePage ? document.documentElement : undefined;
  }

  /** Each line of text that shows, less the blank that a font keeps above and below its letters. */
  function linesOfText() {
    const lines: Line[] = [];
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const [element, text] = [node.parentElement, node.textContent ?? ""];
      if (!element || !text.trim() || !isShown(element)) continue;
      const range = new Range();
      range.setStart(node, text.length - text.trimStart().length);
      range.setEnd(node, text.trimEnd().length);
      for (const index of [...range.getClientRects()].keys()) {
        const box = () => {
          const { left, right, top, bottom, height } = range.getClientRects()[index];
          return { left, right, top: top + height / 4, bottom: bottom - height / 5 };
        };
        lines.push({ element, name: `text "${text.trim().slice(0, 30)}"`, box });
      }
    }
    return lines;
  }

  function checkSizes() {
    const subjects = [...document.querySelectorAll(drawn.join())];
    for (const selector of drawn) {
      if (!document.querySelector(selector)) faults.add(`${selector} is missing`);
    }
    for (const element of [...subjects, ...all("svg, iframe, progress").filter(isShown)]) {
      const { width, height } = element.getBoundingClientRect();
      const least = subjects.includes(element) ? 16 : 4;
      if (!isShown(element) || Math.min(width, height) < least)
        faults.add(`${describe(element)} has no size`);
    }
    for (const list of all("*").filter((it) => scrolls(style(it).overflowY) && isShown(it))) {
      if (list.clientHeight < Math.min(list.scrollHeight, LEAST_WINDOW))
        faults.add(`${describe(list)} is ${list.clientHeight} px high`);
    }
  }

  function checkSidewaysScrolling() {
    const holders = [root, ...all("*")].filter((it) => scrolls(style(it).overflowX) && isShown(it));
    for (const holder of [document.documentElement, ...holders]) {
      if (holder.scrollWidth > holder.clientWidth + 1 && !holder.matches(MAY_SCROLL_SIDEWAYS))
        faults.add(`${describe(holder)} scrolls sideways`);
    }
  }

  function checkPageLength() {
    const { scrollHeight, offsetHeight } = document.documentElement;
    if (scrollHeight > Math.max(offsetHeight, innerHeight) + 1)
      faults.add("the page scrolls past its end");
  }

  function checkClipping(lines: Line[]) {
    for (const { element, name, box } of lines) {
      const holder = clipper(element, box());
      // An ellipsis says that there is more.
      if (holder && !holder.closest(DRAGGED) && style(holder).textOverflow !== "ellipsis")
        faults.add(`${name} is clipped by ${describe(holder)}`);
    }
    // A list draws its own text, so a copy that holds only that text shows how wide it must be.
    for (const list of [...root.querySelectorAll("select")].filter(isShown)) {
      const [copy, text] = [list.cloneNode() as HTMLElement, list.selectedOptions[0]?.text ?? ""];
      copy.append(new Option(text));
      Object.assign(copy.style, { position: "absolute", width: "auto", maxWidth: "none" });
      list.after(copy);
      const lack = copy.offsetWidth - list.offsetWidth;
      copy.remove();
      if (lack > 1) faults.add(`text "${text}" is clipped by its list, by ${lack} px`);
    }
    // A link that is there to be copied may be of any length.
    for (const field of [...root.querySelectorAll("input")].filter((it) => !it.readOnly)) {
      if (isShown(field) && field.scrollWidth > field.clientWidth + 1)
        faults.add(`text "${field.value}" is clipped by its field`);
    }
  }

  function checkOverlaps(lines: Line[]) {
    const scroller = (element: Element) =>
      lineage(element).find((it) => style(it).overflow !== "visible");
    const placed = lines
      .filter(({ element, box }) => !clipper(element, box()))
      .map(({ element, name, box }) => ({ name, within: scroller(element), ...box() }));
    for (const [index, one] of placed.entries()) {
      const overlaps = (other: typeof one) =>
        one.within === other.within &&
        AXES.every(
          ({ start, end }) =>
            Math.min(one[end], other[end]) - Math.max(one[start], other[start]) > 2,
        );
      const other = placed.slice(0, index).find(overlaps);
      if (other) faults.add(`${one.name} overlaps ${other.name}`);
    }
  }

  function checkCovering(lines: Line[]) {
    // Only what takes presses is found at a point.
    const pressable = new CSSStyleSheet();
    pressable.replaceSync("* { pointer-events: auto !important; }");
    document.adoptedStyleSheets = [pressable];
    const hides = (it: Element) =>
      isShown(it) &&
      isOpaque(it instanceof SVGGeometryElement ? style(it).fill : style(it).backgroundColor);
    for (const { element, name, box } of lines) {
      if (element.closest(DRAGGED) && clipper(element, box())) continue;
      scrollTo(element, box);
      for (const along of [0.1, 0.5, 0.9]) {
        const stack = document.elementsFromPoint(...pointIn(box(), along));
        const cover = stack.slice(0, Math.max(stack.indexOf(element), 0)).find(hides);
        if (cover && !element.contains(cover))
          faults.add(`${name} is covered by ${describe(cover)}`);
      }
    }
    document.adoptedStyleSheets = [];
  }

  function checkControls() {
    for (const control of all(CONTROLS).filter(isShown)) {
      // A link that runs over two lines has nothing at the centre of both.
      const box = () => control.getClientRects()[0];
      const [x, y] = pointIn(box());
      const centre = { left: x, right: x, top: y, bottom: y };
      if (control.closest(DRAGGED) && clipper(control, centre)) continue;
      scrollTo(control, box);
      const hit = document.elementFromPoint(...pointIn(box()));
      if (!hit) faults.add(`${describe(control)} cannot be scrolled to`);
      else if (!control.contains(hit))
        faults.add(`a press on ${describe(control)} hits ${describe(hit)}`);
    }
  }

  const lines = linesOfText();
  checkSizes();
  checkSidewaysScrolling();
  checkPageLength();
  checkClipping(lines);
  checkOverlaps(lines);
  checkCovering(lines);
  checkControls();
  return [...faults];
}
