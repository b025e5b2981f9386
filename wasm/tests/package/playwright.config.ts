import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../../../build/package-tests",
  reporter: "list",
  workers: 1,
  timeout: 20 * 60_000,
  use: { launchOptions: { executablePath: process.env.WAYFIELD_BROWSER } },
});
