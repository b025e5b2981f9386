import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../../../build/package-tests",
  reporter: "list",
  // Installing and linking leave a core idle, which the C++ projects use.
  fullyParallel: true,
  workers: 2,
  timeout: 20 * 60_000,
  use: { launchOptions: { executablePath: process.env.WAYFIELD_BROWSER } },
});
