// What build.js gives to the scripts.

declare module "*.py" {
  const text: string;
  export default text;
}
declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default create;
}

declare const LOCK_FILE: string;
declare const FRAME_SCRIPT: string;
declare const FRAME_HASH: string;
declare const FILES: Record<
  "script" | "python" | "library" | "rules",
  { name: string; bytes: number }
>;
