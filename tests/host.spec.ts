// `cargo xtask host`, which is also what serves these tests.
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { connect } from "node:net";
import { expect, test } from "./site.ts";

const LARGE = String(readdirSync("dist").find((name) => /^study-.*wasm$/.test(name)));

test("a phone that stops reading holds nobody else up", async ({ site, baseURL }) => {
  const { hostname, port, pathname } = new URL(LARGE, baseURL);
  const stalled = connect(Number(port), hostname);
  // More than the buffers on the way can hold.
  stalled.write(`GET ${pathname} HTTP/1.1\r\nHost: ${hostname}\r\n\r\n`.repeat(40));
  await once(stalled, "readable");
  await site.open("nim?moves=1");
  await expect(site.moves).toHaveCount(2);
  stalled.destroy();
});

test("the programs are sent compressed, and with their type", async ({ request }) => {
  expect((await request.get(LARGE)).headers()).toMatchObject({
    "content-encoding": "gzip",
    "content-type": "application/wasm",
  });
});
