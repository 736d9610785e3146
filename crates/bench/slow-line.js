// A host behind a poor connection: one narrow line that every request shares, and a delay for each.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

const BYTES_PER_MILLI = 400 / 8;
const LATENCY_MILLIS = 400;
const PACKET = 1460;
/** @type {Record<string, string>} */
const TYPES = {
  html: "text/html",
  js: "text/javascript",
  css: "text/css",
  wasm: "application/wasm",
};

/** @param {string} folder */
export async function slowHost(folder) {
  const line = { isSlow: true, freeAt: 0 };
  const server = createServer(async (request, response) => {
    const answered = sleep(LATENCY_MILLIS);
    const name = new URL(String(request.url), "http://host").pathname.replace(/\/$/, "/index.html");
    const file = await readFile(folder + name).catch(() => {});
    const body = gzipSync(file ?? "");
    await answered;
    response.writeHead(file ? 200 : 404, {
      "Content-Type": TYPES[name.split(".").pop() ?? ""] ?? "application/octet-stream",
      "Content-Encoding": "gzip",
    });
    for (let sent = 0; sent < body.length && !response.destroyed; sent += PACKET) {
      const packet = body.subarray(sent, sent + PACKET);
      // A timer that fires late has not left the line idle.
      const from = sent ? line.freeAt : Math.max(line.freeAt, performance.now());
      line.freeAt = from + packet.length / BYTES_PER_MILLI;
      if (line.isSlow) await sleep(Math.max(0, line.freeAt - performance.now()));
      response.write(packet);
    }
    response.end();
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    line,
    url: `http://127.0.0.1:${port}/`,
    stop: () => server.close().closeAllConnections(),
  };
}
