// A host of dist/ that can be switched off, lose some files, or change some.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

const TYPES = {
  html: "text/html",
  js: "text/javascript",
  css: "text/css",
  wasm: "application/wasm",
};

/** A service worker of some other site, which covers this one's pages too. */
const OTHER_WORKER = "addEventListener('fetch', () => {});";

export async function host() {
  const state = {
    /** The files in which the release has another name. */
    renames: /$^/,
    lacks: /$^/,
    /** A text in the scripts, and what takes its place. */
    replaces: ["", ""],
    asked: [] as string[],
  };
  const server = createServer(async (request, response) => {
    const name = new URL(String(request.url), "http://host").pathname.replace(/\/$/, "/index.html");
    state.asked.push(name);
    const file = state.lacks.test(name) ? undefined : await readFile(`dist${name}`).catch(() => {});
    let body = name === "/other.js" ? OTHER_WORKER : file;
    response.writeHead(body ? 200 : 404, {
      "Content-Type": Reflect.get(TYPES, name.split(".").pop() ?? "") ?? "text/plain",
    });
    if (body && state.renames.test(name))
      body = String(body).replaceAll(/release-(?=[0-9a-f]{16})/g, "next-");
    if (body && name.endsWith(".js"))
      body = String(body).replace(state.replaces[0], state.replaces[1]);
    response.end(body);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const stop = () => server.close().closeAllConnections();
  return { state, stop, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}
