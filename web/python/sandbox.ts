// A frame with no origin and no network, in which one program runs. docs/python.md lists its limits.

import type { Files } from "./download.ts";
import {
  type FromWorker,
  MOST_PRINTED,
  type Refusal,
  type Runtime,
  type Slice,
  type ToWorker,
} from "./messages.ts";

const POLICY = `default-src 'none'; script-src 'wasm-unsafe-eval' ${FRAME_HASH}; worker-src blob:`;
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${FRAME_SCRIPT}</script>`;

/** A slow phone may need most of this to compile Python. */
const STARTING_MILLIS = 120_000;
/** Python is first interrupted, which shows the line that it was on. This much later it is ended. */
const GRACE_MILLIS = 1_500;
const LONGEST_REPLY = 8_000_000;
/** Copying all of Python in one message would freeze the page. */
const SLICE_BYTES = 2 * 1024 * 1024;

function* slices(runtime: Runtime): Generator<Slice> {
  for (const file of Object.keys(runtime) as (keyof Runtime)[]) {
    const whole = runtime[file] ?? new Uint8Array();
    for (let offset = 0; offset < whole.length; offset += SLICE_BYTES) {
      yield { file, size: whole.length, offset, bytes: whole.slice(offset, offset + SLICE_BYTES) };
    }
  }
}

/** Why a request has no reply. The sandbox is then gone. */
type Silence = "late" | "crashed";

export class Sandbox {
  readonly #frame = document.createElement("iframe");
  readonly #line = new MessageChannel();
  readonly #errors = new MessageChannel();
  readonly #onprint: (text: string) => void;
  #listener: (message: FromWorker | Silence) => void = () => {};
  #timer = 0;
  #printed = 0;
  #isStopped = false;

  constructor(onprint: (text: string) => void) {
    this.#onprint = onprint;
    this.#line.port1.onmessage = ({ data }) => this.#hear(data);
    this.#errors.port1.onmessage = () => this.#listener("crashed");
  }

  /** Without a snapshot it makes one, and must run no program. It rejects with a Refusal. */
  async start({ script, ...runtime }: Files) {
    if (!this.#frame.sandbox?.supports("allow-scripts")) throw "unconfined" satisfies Refusal;
    if (this.#isStopped) throw "start" satisfies Refusal;
    this.#frame.sandbox.add("allow-scripts");
    this.#frame.hidden = true;
    this.#frame.srcdoc = FRAME;
    this.#frame.addEventListener("load", () => {
      this.#frame.contentWindow?.postMessage(script, "*", [this.#line.port2, this.#errors.port2]);
    });
    document.body.append(this.#frame);
    const heard = await this.#load(runtime);
    if (typeof heard === "object" && "started" in heard) return heard.snapshot;
    this.stop();
    throw typeof heard === "object" && "failed" in heard ? heard.failed : "start";
  }

  /** It rejects with a Silence. The reply is whatever the program has made of it. */
  async ask(request: string, millis: number) {
    this.#printed = 0;
    const heard = await this.#exchange({ request, millis }, millis + GRACE_MILLIS);
    const reply = typeof heard === "object" && "reply" in heard ? heard.reply : undefined;
    if (typeof reply === "string" && reply.length <= LONGEST_REPLY) return reply;
    this.stop();
    throw (heard === "late" ? "late" : "crashed") satisfies Silence;
  }

  stop() {
    this.#isStopped = true;
    clearTimeout(this.#timer);
    this.#line.port1.close();
    this.#errors.port1.close();
    // In a task of its own: removing a tournament's frames in one would freeze the page.
    setTimeout(() => this.#frame.remove());
  }

  async #load(runtime: Runtime) {
    for (const slice of slices(runtime)) {
      const heard = await this.#exchange(slice, STARTING_MILLIS);
      if (typeof heard !== "object") return heard;
    }
    return this.#exchange({ start: true }, STARTING_MILLIS);
  }

  #exchange(message: ToWorker, millis: number) {
    return new Promise<FromWorker | Silence>((resolve) => {
      this.#timer = window.setTimeout(() => resolve("late"), millis);
      this.#listener = (heard) => {
        clearTimeout(this.#timer);
        resolve(heard);
      };
      this.#line.port1.postMessage(message);
    });
  }

  #hear(message: FromWorker) {
    if (!("printed" in Object(message))) return this.#listener(message ?? "crashed");
    const room = MOST_PRINTED - this.#printed;
    const text = String((message as { printed: unknown }).printed);
    this.#printed += text.length;
    if (room >= 0) this.#onprint(text.length > room ? `${text.slice(0, room)}…\n` : text);
  }
}
