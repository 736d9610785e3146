import { defineConfig } from "@playwright/test";

const port = Number(process.env.PLYGROUND_PORT ?? 8471);
// A sub-folder, since the site must work from any.
const folder = "school/games";
const site = `http://127.0.0.1:${port}/${folder}/`;

const firefox = process.env.PLYGROUND_FIREFOX;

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
  },
  projects: [
    {
      name: "chromium",
      testIgnore: "firefox.spec.ts",
      use: { launchOptions: { executablePath: process.env.PLYGROUND_BROWSER } },
    },
    {
      name: "firefox",
      testMatch: "firefox.spec.ts",
      // The system's Firefox is driven by WebDriver BiDi; Playwright's own, in its own way.
      use: {
        browserName: "firefox",
        channel: firefox && "moz-firefox",
        launchOptions: { executablePath: firefox },
        // Firefox ESR cannot be told to override these.
        colorScheme: null,
        contextOptions: { reducedMotion: null, forcedColors: null, contrast: null },
      },
    },
  ],
  webServer: {
    command: `cargo xtask host --port ${port} --folder ${folder}`,
    url: site,
    timeout: 300_000,
  },
});
