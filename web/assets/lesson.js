// The pages of the lessons: one step at a time, a live board, the glossary, and projector mode.
const root = document.documentElement;

/** @param {string} selector @param {ParentNode} within */
const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
/** @param {string} selector @param {ParentNode} within @returns {HTMLElement | undefined} */
const one = (selector, within = document) => all(selector, within)[0];
const isProjected = () => root.classList.contains("projector");

function followTheTheme() {
  let chosen;
  try {
    chosen = localStorage.getItem("plyground.settings")?.match(/theme=(dark|light)/)?.[1];
  } catch {
    // Storage is blocked, so the system decides.
  }
  root.dataset.theme =
    chosen ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
}

/** @param {boolean} isOn */
function project(isOn) {
  root.classList.toggle("projector", isOn);
  one("#projector")?.setAttribute("aria-pressed", String(isOn));
  const query = isOn ? "?projector=1" : "";
  history.replaceState(null, "", location.pathname + query + location.hash);
  for (const link of document.querySelectorAll("a")) {
    if (link.pathname.includes("/learn/") && link.pathname.endsWith(".html")) link.search = query;
  }
}

/** @param {Event} click */
function showATerm(click) {
  const target = /** @type {HTMLElement} */ (click.target);
  const term = target.closest("a.term")?.getAttribute("href")?.split("#")[1];
  const dialog = term && one(`#term-${term}`);
  if (dialog instanceof HTMLDialogElement) {
    click.preventDefault();
    dialog.showModal();
  } else if (target.matches("dialog, dialog button")) {
    target.closest("dialog")?.close();
  }
}

/**
 * Chromium takes a download straight to the network, past the files that are stored for offline use.
 * @param {Event} click
 */
async function download(click) {
  const link = /** @type {HTMLAnchorElement} */ (click.currentTarget);
  click.preventDefault();
  const response = await fetch(link.href).catch(() => undefined);
  const copy = document.createElement("a");
  // Without the file, the browser's own attempt says what is wrong.
  copy.href = response?.ok ? URL.createObjectURL(await response.blob()) : link.href;
  copy.download = link.pathname.split("/").pop() ?? "";
  copy.click();
}

/** @param {HTMLIFrameElement} frame */
function runTheLesson(frame) {
  const steps = all(".step");
  const [back, place, next] = all("#back, #place, #next");
  let at = 0;
  /** How many more steps of the board the clicker takes. */
  let clicks = 0;
  let canStep = false;
  /** See lesson-board.js. @param {"hello" | "step"} lesson */
  const tell = (lesson) => frame.contentWindow?.postMessage({ lesson }, location.origin);
  const isAsking = () => one(".question:not(.revealed)", steps[at]) !== undefined;

  function showTheBoard() {
    const link = all(isAsking() ? ".told .board-link" : ".board-link", steps[at]).pop();
    if (!(link instanceof HTMLAnchorElement)) return;
    frame.title = link.text;
    clicks = Number(link.dataset.clicks);
    // `replace` keeps the boards out of the browser's history.
    frame.contentWindow?.location.replace(
      `${link.href}&embed=bare${isProjected() ? "&projector=1" : ""}`,
    );
  }

  function label() {
    const last = at === steps.length - 1 ? next.dataset.end : next.dataset.next;
    next.textContent = String(isAsking() ? next.dataset.reveal : last);
  }

  /** @param {number} step */
  function show(step) {
    at = Math.max(0, Math.min(step, steps.length - 1));
    for (const [index, each] of steps.entries()) each.classList.toggle("shown", index === at);
    place.textContent = `${at + 1} / ${steps.length}`;
    if (at === 0) back.setAttribute("aria-disabled", "true");
    else back.removeAttribute("aria-disabled");
    history.replaceState(null, "", `#${at + 1}`);
    const twin = one("#language");
    if (twin instanceof HTMLAnchorElement) twin.hash = location.hash;
    label();
    showTheBoard();
  }

  /** @param {number} step */
  function turnTo(step) {
    show(step);
    one("h2", steps[at])?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** @param {HTMLElement} [choice] */
  function reveal(choice) {
    const [question, mark] = all(".question, .mark", steps[at]);
    question.classList.add("revealed");
    mark.textContent = mark.dataset[String(choice?.dataset.right)] ?? "";
    choice?.classList.add("chosen");
    for (const button of all(".choices button", question))
      button.setAttribute("aria-disabled", "true");
    label();
    if (one(".answer .board-link", question)) showTheBoard();
    one(".answer", question)?.scrollIntoView({ block: "nearest" });
  }

  /** Takes back a press too many. */
  function conceal() {
    const [question, mark] = all(".question, .mark", steps[at]);
    question.classList.remove("revealed");
    mark.textContent = "";
    for (const button of all(".choices button", question)) {
      button.removeAttribute("aria-disabled");
      button.classList.remove("chosen");
    }
    show(at);
  }

  function goOn() {
    if (isAsking()) reveal();
    else if (at < steps.length - 1) turnTo(at + 1);
    else location.assign(`index.html${location.search}`);
  }

  /** Tells whether the key means anything. @param {string} key */
  function obey(key) {
    if (key === "PageDown" && clicks > 0 && canStep) {
      clicks -= 1;
      tell("step");
    } else if (key === "PageDown") {
      // The last press must not throw a class out of the lesson.
      if (isAsking() || at < steps.length - 1) goOn();
    } else if (key === "PageUp") {
      if (one(".revealed", steps[at])) conceal();
      else turnTo(at - 1);
    } else if (key === "?") {
      one("#keys")?.closest("dialog")?.showModal();
    } else {
      return false;
    }
    return true;
  }

  /** @param {KeyboardEvent} press */
  function onKey(press) {
    if (one("dialog[open]") || press.altKey || press.ctrlKey || press.metaKey) return;
    const key = press.key.replace("ArrowRight", "PageDown").replace("ArrowLeft", "PageUp");
    if (obey(key)) press.preventDefault();
  }

  /** @param {MessageEvent} message */
  function onMessage({ source, data }) {
    if (source !== frame.contentWindow) return;
    if (data.key) obey(data.key);
    else canStep = data.canStep;
  }

  back.addEventListener("click", () => at > 0 && turnTo(at - 1));
  next.addEventListener("click", goOn);
  for (const choice of all(".choices button")) {
    choice.addEventListener("click", () => isAsking() && reveal(choice));
  }
  addEventListener("keydown", onKey);
  addEventListener("message", onMessage);
  frame.addEventListener("load", () => tell("hello"));
  one("#projector")?.addEventListener("click", showTheBoard);
  const follow = () => show((Number(location.hash.slice(1)) || 1) - 1);
  addEventListener("hashchange", follow);
  root.classList.add("stepping");
  follow();
}

followTheTheme();
addEventListener("DOMContentLoaded", () => {
  project(new URLSearchParams(location.search).get("projector") === "1");
  one("#projector")?.addEventListener("click", () => {
    project(!isProjected());
    // A browser may lack full screen, or refuse it. The large type is there all the same.
    (isProjected() ? root.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});
  });
  one("#print")?.addEventListener("click", () => print());
  addEventListener("click", showATerm);
  for (const link of all("a[download]")) link.addEventListener("click", download);
  const frame = document.querySelector("iframe");
  if (frame) runTheLesson(frame);
});
