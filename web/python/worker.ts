// Python and the rules, in the worker of a sandbox. It has no network, so the page sends every file.
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import harness from "./harness.py";
import { type FromWorker, MOST_PRINTED, type Runtime, type ToWorker } from "./messages.ts";
import plyground from "./plyground.py";
import recorder from "./recorder.py";

/** The glue of crates/rules, which the build puts before this script. */
declare const wasm_bindgen: {
  initSync(options: { module: ArrayBuffer }): void;
  answer(line: string): string;
};

const MOST_MEMORY = 256 * 1024 * 1024;
const WASM_PAGE = 64 * 1024;
const SIGINT = 2;
/** Nothing is asked of it: it only gives the runtime's files their names. */
const FOLDER = "https://python.invalid/";

let port: MessagePort;
let answer: (request: string) => string;
let deadline = Infinity;
let printed = 0;

function send(message: FromWorker) {
  port.postMessage(message);
}

/** Whether the browser has really taken the origin away, and enforces the frame's policy. */
async function isConfined() {
  const reads = await fetch("data:,").then(
    () => true,
    () => false,
  );
  return self.origin === "null" && !reads;
}

/** Python gets MemoryError where its memory may not grow. */
function capMemory() {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    if (this.buffer.byteLength + pages * WASM_PAGE > MOST_MEMORY) throw new RangeError("memory");
    return grow.call(this, pages);
  };
}

/** Files are kept outside Python's memory, so they would escape its cap. */
function forbidNewFiles({ FS, ERRNO_CODES }: PyodideAPI) {
  const refuse = () => {
    throw new FS.ErrnoError(ERRNO_CODES.EROFS);
  };
  const { dir, file } = FS.filesystems.MEMFS.ops_table;
  Object.assign(dir.node, { mknod: refuse, symlink: refuse });
  Object.assign(file.node, { setattr: refuse });
  Object.assign(file.stream, { write: refuse, msync: refuse });
}

/** Pyodide reads this cell now and then, and raises KeyboardInterrupt at the program's own line. */
function interruptAtTheDeadline(python: PyodideAPI) {
  const signal = {
    get 0() {
      if (performance.now() < deadline) return 0;
      deadline = Infinity;
      return SIGINT;
    },
    set 0(_: number) {},
  };
  python.setInterruptBuffer(signal as unknown as Int32Array);
}

function capOutput(python: PyodideAPI) {
  const decoder = new TextDecoder();
  const write = (bytes: Uint8Array) => {
    if (printed <= MOST_PRINTED) {
      const text = decoder.decode(bytes.subarray(0, 4 * MOST_PRINTED), { stream: true });
      printed += text.length;
      send({ printed: text });
    }
    return bytes.length;
  };
  // As on a terminal, each line comes out at once.
  python.setStdout({ write, isatty: true });
  python.setStderr({ write, isatty: true });
  python.setStdin({ stdin: () => null });
}

function load(runtime: Runtime, snapshot: Uint8Array | undefined) {
  self.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(runtime.python, { headers: { "Content-Type": "application/wasm" } })
      : new Response(runtime.library);
  return loadPyodide({
    createPyodideModule,
    indexURL: FOLDER,
    lockFileContents: LOCK_FILE,
    // `import js` finds nothing of the worker's.
    jsglobals: {},
    // So that a set of strings has the same order in every run.
    env: { PYTHONHASHSEED: "0" },
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot,
  });
}

function makeSnapshot(python: PyodideAPI) {
  for (const [name, text] of Object.entries({ plyground, recorder, harness })) {
    python.FS.writeFile(`${name}.py`, text);
  }
  python.runPython("import harness, collections, copy, heapq, math, time");
  return python.makeMemorySnapshot();
}

function prepare(python: PyodideAPI, runtime: Runtime) {
  wasm_bindgen.initSync({ module: runtime.rules });
  python.pyimport("plyground").engine = (line: string) => wasm_bindgen.answer(line);
  answer = python.pyimport("harness").answer;
  python.runPython("import sys; del sys.modules['pyodide_js'], sys.modules['pyodide_js._api']");
  python.unregisterJsModule("pyodide_js");
  forbidNewFiles(python);
  interruptAtTheDeadline(python);
  capOutput(python);
}

async function start(runtime: Runtime, snapshot: Uint8Array | undefined) {
  if (!(await isConfined())) return send({ failed: "unconfined" });
  capMemory();
  const python = await load(runtime, snapshot);
  if (!snapshot) return send({ started: true, snapshot: makeSnapshot(python) });
  prepare(python, runtime);
  send({ started: true });
}

function obey({ data }: MessageEvent<ToWorker>) {
  if ("start" in data) {
    start(data.start, data.snapshot).catch((error) => {
      console.warn(error);
      send({ failed: "start" });
    });
    return;
  }
  [deadline, printed] = [performance.now() + data.millis, 0];
  send({ reply: answer(data.request) });
  deadline = Infinity;
}

addEventListener(
  "message",
  (event) => {
    port = event.ports[0];
    port.onmessage = obey;
  },
  { once: true },
);
