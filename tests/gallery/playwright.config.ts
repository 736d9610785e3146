// `cargo xtask gallery` runs this.
import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config.ts";

export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "pictures.ts",
  timeout: 900_000,
  outputDir: "../../test-results",
  reporter: [["list"], ["./page.ts"]],
});
