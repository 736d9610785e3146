// Drives Chromium for the benchmarks. Each line in is a verb and its object, and gets one line out.
import { readFile, writeFile } from "node:fs/promises";
import { createInterface } from "node:readline";
import { chromium } from "@playwright/test";

import { visits } from "./visits.js";

const SITE = "http://localhost/";
const WATCHED_MILLIS = 5000;

const browser = await chromium.launch({ executablePath: process.env.PLYGROUND_BROWSER });
const context = await browser.newContext({
  serviceWorkers: "block",
  viewport: { width: 1366, height: 768 },
});
await context.route(`${SITE}**`, (route) =>
  route.fulfill({
    path: `dist${new URL(route.request().url()).pathname.replace(/\/$/, "/index.html")}`,
  }),
);
await context.addInitScript((isPlain) => {
  if (isPlain) WebAssembly.validate = () => false;
  const cores = new URLSearchParams(location.search).get("cores");
  if (cores) Object.defineProperty(navigator, "hardwareConcurrency", { value: Number(cores) });
  /** @type {PerformanceEntry[]} */
  const tasks = [];
  Reflect.set(window, "longTasks", tasks);
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });
  const post = Worker.prototype.postMessage;
  /** @param {unknown[]} parts */
  Worker.prototype.postMessage = function (...parts) {
    if (parts[0] instanceof Uint8Array) performance.mark("order");
    Reflect.apply(post, this, parts);
  };
}, process.argv.includes("--plain"));
const page = await context.newPage();

/** @param {string} link */
async function open(link) {
  await page.goto("about:blank");
  await page.goto(`${SITE}#/${link}`);
  await page.locator(".home, .homework, .daily, .stage > *, .side > *").first().waitFor();
}

/**
 * The main thread's longest task since the page gave its first order, or since a press.
 * @param {"order" | "press"} mark
 */
function longestTaskSince(mark) {
  return page.evaluate((mark) => {
    const [start] = performance.getEntriesByName(mark);
    if (!start) return "no job ran";
    /** @type {PerformanceEntry[]} */
    const tasks = Reflect.get(window, "longTasks");
    const since = tasks.filter((task) => task.startTime > start.startTime);
    return since.length ? `${Math.max(...since.map((task) => task.duration))} ms` : "under 50 ms";
  }, mark);
}

/**
 * Presses a button, and waits for what it leads to.
 * @param {string} name
 * @param {import("@playwright/test").Locator} result
 */
async function timePress(name, result) {
  await page.evaluate(() => void performance.mark("press"));
  const started = performance.now();
  await page.getByRole("button", { name }).click();
  await result.waitFor({ timeout: 0 });
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  return `${seconds} s; the longest task: ${await longestTaskSince("press")}`;
}

/**
 * Starts the site's worker as the page does, and times it from the order to the answer.
 * @param {number[]} order
 * @returns {Promise<[number, number, number[]]>}
 */
async function inTheWorker(order) {
  const stem = document.querySelector("meta[name=worker]")?.getAttribute("content");
  const module =
    Reflect.get(window, "compiled") ?? (await WebAssembly.compileStreaming(fetch(`${stem}.wasm`)));
  Reflect.set(window, "compiled", module);
  const starter = `
    onmessage = async ({ data }) => {
      const { memory } = await wasm_bindgen({ module_or_path: data });
      addEventListener("message", () => postMessage(memory.buffer.byteLength));
      postMessage("started");
    };`;
  const worker = new Worker(
    URL.createObjectURL(new Blob([await (await fetch(`${stem}.js`)).text(), starter])),
  );
  return new Promise((resolve, reject) => {
    let [ordered, answered, last] = [0, 0, new Uint8Array()];
    worker.onerror = reject;
    worker.onmessage = ({ data }) => {
      if (data === "started") {
        ordered = performance.now();
        worker.postMessage(new Uint8Array(order));
      } else if (typeof data === "number") {
        worker.terminate();
        resolve([answered - ordered, data, [...last]]);
      } else if (data) {
        [answered, last] = [performance.now(), data];
      }
    };
    worker.postMessage(module);
  });
}

/** @type {Record<string, (object: string) => Promise<string>>} */
const verbs = {
  visits: (folder) => visits(browser, folder),

  async order(file) {
    if (page.url() !== `${SITE}#/`) await open("");
    const [millis, bytes, message] = await page.evaluate(inTheWorker, [...(await readFile(file))]);
    await writeFile(file, new Uint8Array(message));
    return `${millis} ${bytes}`;
  },

  /** From the first order that the page gives, so its own start is left out. */
  async watch(link) {
    await open(link);
    await page.waitForTimeout(WATCHED_MILLIS);
    return longestTaskSince("order");
  },

  /** The milliseconds from the first order to the result, in a page told that it has so many cores. */
  async cores(object) {
    const [cores, link] = object.split(" ");
    await page.goto("about:blank");
    await page.goto(`${SITE}?cores=${cores}#/${link}`);
    await page.getByRole("button", { name: "Stop" }).waitFor();
    const took = await page.waitForFunction(
      () =>
        ![...document.querySelectorAll("button")].some((it) => it.textContent === "Stop") &&
        performance.now() - performance.getEntriesByName("order")[0].startTime,
      null,
      { polling: 20, timeout: 0 },
    );
    return String(await took.jsonValue());
  },

  /** Thirty programs: a third each follow Nim's rule, search with a memo, and play at random. */
  async tournament(link) {
    const read = (/** @type {string} */ name) => readFile(`web/coding/exercises/${name}.py`);
    const programs = await Promise.all(["nim", "memo", "random_player"].map(read));
    await open(link);
    const files = Array.from({ length: 30 }, (_, number) => ({
      name: `${number}.py`,
      mimeType: "text/plain",
      buffer: programs[number % 3],
    }));
    await page.setInputFiles("[type=file]", files);
    await page.getByRole("heading", { name: "30 programs" }).waitFor();
    const done = page.getByRole("heading", { name: "games played" });
    const time = await timePress("Start", done);
    return `${await done.innerText()} in ${time}`;
  },

  /** From the press to the whole table. */
  async marking(file) {
    const [markbook, ...handIns] = (await readFile(file, "utf8")).split("\n");
    await open("");
    await page.evaluate(
      (item) => localStorage.setItem("plyground.item.a", item),
      `1\nassignment\n1\nhomework?data=${markbook}\n`,
    );
    await open("homework?item=a&part=mark");
    await page.getByRole("textbox").fill(handIns.join("\n"));
    return timePress("Mark them", page.locator(".marks + button"));
  },

  /** From the key to the end of layout, for 300 steps from the middle of the search. */
  async step(link) {
    await open(link);
    await page.locator(".scene").waitFor({ state: "attached" });
    await page.getByRole("slider").fill("30000");
    const times = await page.evaluate(async () => {
      const times = [];
      while (times.length < 300) {
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        const pressed = performance.now();
        const drawn = new Promise((done) =>
          new MutationObserver(done).observe(document.body, {
            subtree: true,
            childList: true,
            attributes: true,
          }),
        );
        document.body.dispatchEvent(
          new KeyboardEvent("keydown", { key: "PageDown", bubbles: true }),
        );
        await drawn;
        document.body.getBoundingClientRect();
        times.push(performance.now() - pressed);
      }
      return times.sort((a, b) => a - b);
    });
    return `${times[150].toFixed(1)} ms at the median, ${times[285].toFixed(1)} ms at the 95th percentile`;
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [verb, ...object] = line.split(" ");
  console.log(await verbs[verb](object.join(" ")));
}
await browser.close();
