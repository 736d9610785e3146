// What crosses between the page and the worker in a sandbox.

export interface Runtime {
  python: ArrayBuffer;
  library: ArrayBuffer;
  rules: ArrayBuffer;
}

export type ToWorker =
  /** Without a snapshot, the worker starts Python slowly and answers with one. */
  { start: Runtime; snapshot?: Uint8Array } | { request: string; millis: number };

export type FromWorker =
  | { started: true; snapshot?: Uint8Array }
  | { failed: Refusal }
  | { printed: string }
  | { reply: string };

/** Why Python cannot be had. `unconfined`: the browser did not give the sandbox. */
export type Refusal = "download" | "unconfined" | "start";

/** What one request may print, in characters. */
export const MOST_PRINTED = 20_000;
