// Python and the rules, in the worker of a sandbox. It has no network, so the page sends every file.
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import harness from "./harness.py";
import {
  type FromWorker,
  MOST_PRINTED,
  type Runtime,
  type Slice,
  type ToWorker,
} from "./messages.ts";
import plyground from "./plyground.py";
import recorder from "./recorder.py";

/** The glue of crates/rules, which the build puts before this script. */
declare const wasm_bindgen: {
  initSync(options: { module: BufferSource }): void;
  answer(line: string): string;
};

const MOST_MEMORY = 256 * 1024 * 1024;
const WASM_PAGE = 64 * 1024;
const SIGINT = 2;
/** Nothing is asked of it: it only gives the runtime's files their names. */
const FOLDER = "https://python.invalid/";

const received: Partial<Runtime> = {};
let port: MessagePort;
let answer: (request: string) => string;
let deadline = Infinity;
let printed = 0;

function send(message: FromWorker, transfer: Transferable[] = []) {
  port.postMessage(message, transfer);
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

function load(runtime: Runtime) {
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
    _makeSnapshot: !runtime.snapshot,
    _loadSnapshot: runtime.snapshot,
  });
}

function makeSnapshot(python: PyodideAPI) {
  for (const [name, text] of Object.entries({ plyground, recorder, harness })) {
    python.FS.writeFile(`${name}.py`, text);
  }
  python.runPython("import harness, collections, copy, heapq, math, time");
  return python.makeMemorySnapshot() as Uint8Array<ArrayBuffer>;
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

function receive({ file, size, offset, bytes }: Slice) {
  received[file] ??= new Uint8Array(size);
  received[file].set(bytes, offset);
  send({ received: true });
}

async function start(runtime: Runtime) {
  if (!(await isConfined())) return send({ failed: "unconfined" });
  capMemory();
  const python = await load(runtime);
  if (!runtime.snapshot) {
    const snapshot = makeSnapshot(python);
    return send({ started: true, snapshot }, [snapshot.buffer]);
  }
  prepare(python, runtime);
  delete runtime.snapshot;
  send({ started: true });
}

function obey({ data }: MessageEvent<ToWorker>) {
  if ("file" in data) return receive(data);
  if ("start" in data) {
    start(received as Runtime).catch((error) => {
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
