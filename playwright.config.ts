import { defineConfig } from "@playwright/test";

const port = Number(process.env.PLYGROUND_PORT ?? 8471);
// A sub-folder, since the site must work from any.
const folder = "school/games";
const site = `http://127.0.0.1:${port}/${folder}/`;

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // Generous, so that a busy machine fails nothing. Speed is for the benchmarks.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    baseURL: site,
    viewport: { width: 1366, height: 768 },
    locale: "en-GB",
    // Only the tests of offline use want one: it would answer in place of their routes.
    serviceWorkers: "block",
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: process.env.PLYGROUND_BROWSER,
      // Most pages live for a second, and optimising their code would cost more than it saves.
      args: ["--js-flags=--wasm-tiering-budget=500000000"],
    },
  },
  webServer: {
    command: `cargo xtask host --port ${port} --folder ${folder}`,
    url: site,
    timeout: 300_000,
  },
});
