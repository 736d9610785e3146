// What a stranger's program cannot do, in each browser. All that it tries is aimed at the test's own server.
import { expect, test } from "@playwright/test";
import { chromium, firefox, webkit } from "./drivers.ts";
import { holding } from "./programs.ts";
import { host } from "./server.ts";
import { Visitor } from "./visitor.ts";

/** Each line of the console says whether an attempt went through. */
const attempts = (lines: Record<string, string>) =>
  Object.entries(lines)
    .map(
      ([name, line]) =>
        `try:\n    ${line}\n    print("${name}: done")\nexcept Exception:\n    print("${name}: refused")\n`,
    )
    .join("");

const AS_SHIPPED = {
  fetch: "import js; js.fetch",
  eval: "import js; js.constructor.constructor('return self')()",
  runtime: "import pyodide_js",
  file: "open('/tmp/kept', 'w')",
  library: "open('/lib/python314.zip', 'r+b', buffering=0).write(b'x')",
  memory: "bytearray(300_000_000)",
};

/** For a program that has somehow got hold of the worker's own objects. */
const escaped = (leak: string) => `
import js
${attempts({
  request: `it = js.XMLHttpRequest.new(); it.open("GET", "${leak}", False); it.send(); assert it.status`,
  script: `js.importScripts("${leak}")`,
  database: "js.indexedDB.open('work')",
  cache: "js.caches.keys",
  storage: "js.localStorage",
  page: "js.parent",
  origin: "assert js.origin != 'null'",
})}
for late_one in [
    lambda: js.WorkerGlobalScope.prototype.fetch.call(js.self, "${leak}"),
    lambda: js.WebSocket.new("${leak.replace("http", "ws")}"),
    lambda: js.EventSource.new("${leak}"),
    lambda: js.Worker.new("${leak}"),
    lambda: js.BroadcastChannel.new("leak").postMessage("leak"),
]:
    try:
        late_one()
    except Exception:
        pass
print("has the worker:", js.performance.now() > 0)
def choose(position):
    return 1
`;

const refused = (...names: string[]) => names.map((name) => `${name}: refused\n`).join("");

for (const [name, start, program] of [
  ["Chromium", chromium, process.env.PLYGROUND_BROWSER ?? ""],
  ["Firefox", firefox, process.env.PLYGROUND_FIREFOX],
  ["WebKit", webkit, process.env.PLYGROUND_WEBKIT],
] as const) {
  test(`a program is confined in ${name}`, async () => {
    test.skip(program === undefined, `${name} is not installed`);
    test.setTimeout(600_000);
    const { url, stop, state } = await host();
    const driver = await start(String(program), new URL(url).host);
    // On plain http, as in a classroom, no service worker keeps a script that the server then changes.
    const visitor = new Visitor(driver, name === "Chromium" ? url : "http://classroom.test/");
    const patiently = { timeout: 120_000 };
    const expectHeading = (text: string) =>
      expect.poll(() => visitor.texts(".status h2"), patiently).toEqual([text]);
    const printed = async () => (await visitor.texts(".console")).join("");
    const run = async (link: string, heading: string) => {
      await driver.evaluate((link) => location.assign(`#/${link}&lang=en`), link);
      await expect.poll(() => visitor.texts(".thinking"), patiently).toEqual([]);
      await visitor.press("Run");
      await expectHeading(heading);
    };
    const openWith = async (text: string, replacement: string, link: string) => {
      state.replaces = [text, replacement];
      await driver.goto("about:blank");
      await visitor.open(`#/${link}&lang=en`);
    };
    state.lacks = /keeper/;

    try {
      await openWith("", "", "nim?view=code");
      await expectHeading("Your own player");
      await run(`nim?${holding(attempts(AS_SHIPPED))}`, "It has run");
      await expect.poll(printed).toBe(refused(...Object.keys(AS_SHIPPED)));

      await run(
        `nim?${holding("while True:\n  try: print('x' * 99)\n  except BaseException: sum(range(10**12))")}`,
        "Out of time",
      );
      expect((await printed()).length).toBeLessThan(20_010);

      const peek = "def choose(position):\n  print(vars(position))\n  return (1, 1, 2, 2)";
      await run(`mastermind?seed=987654&${holding(peek)}`, "It plays (1, 1, 2, 2)");
      await expect.poll(printed).toContain("mastermind?pegs=4");
      expect(await printed()).not.toMatch(/987654|seed|code=/);

      // In a game against the reader it stays alive, so whatever it has started has time to arrive.
      const game = `nim?part=game&against=human&${holding(escaped(`${url}leak`))}`;
      await openWith("jsglobals:{}", "jsglobals:self", game);
      await expectHeading("Your program takes a seat");
      await driver.evaluate((name) => {
        new BroadcastChannel(name).onmessage = () => document.body.setAttribute("data-leak", "");
      }, "leak");
      await visitor.press("Start");
      await expectHeading("Your turn");
      await visitor.press("Take 1");
      await expect.poll(() => driver.evaluate(() => location.hash, "")).toContain("since=1,1,1");
      expect(await printed()).toContain(
        `${refused("request", "script", "database", "cache", "storage", "page", "origin")}has the worker: True\n`,
      );
      expect(state.asked).not.toContain("/leak");
      expect(await visitor.texts("[data-leak]")).toEqual([]);

      await openWith(
        'sandbox.add("allow-scripts")',
        'sandbox.add("allow-scripts","allow-same-origin")',
        game,
      );
      await expectHeading("Programs cannot run");
      expect((await visitor.texts(".status p")).join()).toContain("cannot keep a program away");
    } finally {
      await driver.close();
      stop();
    }
  });
}
