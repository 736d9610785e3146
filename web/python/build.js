// Puts Python and the editor in a site's `python` folder. `cargo xtask` runs it with that site.
// It prints the Code tab's script, and then the hash by which the site's policy allows frame.js.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync, transformSync } from "esbuild";

const site = process.argv[2];
const folder = join(site, "python");
/** @type {Set<string>} */
const packages = new Set();

/**
 * Under a name that depends on its content.
 * @param {string} name
 * @param {string | Buffer} content
 */
function publish(name, content) {
  const hash = createHash("sha256").update(content).digest("hex").slice(0, 16);
  const published = name.replace(".", `-${hash}.`);
  writeFileSync(join(folder, published), content);
  return { name: published, bytes: Buffer.byteLength(content) };
}

/**
 * @param {string} entry
 * @param {"iife" | "esm"} format
 * @param {Record<string, unknown>} constants
 */
function bundle(entry, format, constants) {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [`web/python/${entry}`],
    format,
    define: Object.fromEntries(
      Object.entries(constants).map(([name, it]) => [name, JSON.stringify(it)]),
    ),
    loader: { ".py": "text" },
    // Pyodide asks for these only under Node.js.
    external: ["node:*", "ws"],
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
    logLevel: "error",
  });
  for (const input of Object.keys(metafile.inputs)) {
    const found = input.match(/^node_modules\/(@[^/]+\/)?[^/]+/);
    if (found) packages.add(found[0]);
  }
  return outputFiles[0].text;
}

/** @param {string} path */
function licence(path) {
  const { name, version, license, homepage } = JSON.parse(
    readFileSync(`${path}/package.json`, "utf8"),
  );
  const text = existsSync(`${path}/LICENSE`)
    ? readFileSync(`${path}/LICENSE`, "utf8")
    : `See ${homepage}\n`;
  return `${name} ${version} (${license})\n\n${text}`;
}

mkdirSync(folder, { recursive: true });
const pyodide = (/** @type {string} */ name) => readFileSync(`node_modules/pyodide/${name}`);
const worker = bundle("worker.ts", "iife", {
  // No package is ever loaded.
  LOCK_FILE: JSON.stringify({
    ...JSON.parse(pyodide("pyodide-lock.json").toString()),
    packages: {},
  }),
  "import.meta.url": "https://python.invalid/",
});
const FRAME_SCRIPT = transformSync(readFileSync("web/python/frame.js"), {
  minify: true,
}).code.trim();
const FRAME_HASH = `'sha256-${createHash("sha256").update(FRAME_SCRIPT).digest("base64")}'`;
const FILES = {
  script: publish("worker.js", `${readFileSync(join(site, "rules.js"))}\n${worker}`),
  python: publish("python.wasm", pyodide("pyodide.asm.wasm")),
  library: publish("library.zip", pyodide("python_stdlib.zip")),
  rules: publish("rules.wasm", readFileSync(join(site, "rules_bg.wasm"))),
};
const page = publish("page.js", bundle("page.ts", "esm", { FILES, FRAME_SCRIPT, FRAME_HASH }));
writeFileSync(join(folder, "licences.txt"), [...packages].sort().map(licence).join("\n\n"));
console.log(`python/${page.name}\n${FRAME_HASH}`);
