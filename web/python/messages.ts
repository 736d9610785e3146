// What crosses between the page and the worker in a sandbox.

export interface Runtime {
  python: Uint8Array<ArrayBuffer>;
  library: Uint8Array<ArrayBuffer>;
  rules: Uint8Array<ArrayBuffer>;
  /** Without one, the worker starts Python slowly and answers with one. */
  snapshot?: Uint8Array<ArrayBuffer>;
}

/** A piece of one of those files, which has `size` bytes in all. */
export interface Slice {
  file: keyof Runtime;
  size: number;
  offset: number;
  bytes: Uint8Array;
}

export type ToWorker = Slice | { start: true } | { request: string; millis: number };

export type FromWorker =
  | { received: true }
  | { started: true; snapshot?: Runtime["snapshot"] }
  | { failed: Refusal }
  | { printed: string }
  | { reply: string };

/** Why Python cannot be had. `unconfined`: the browser did not give the sandbox. */
export type Refusal = "download" | "unconfined" | "start";

/** What one request may print, in characters. */
export const MOST_PRINTED = 20_000;
