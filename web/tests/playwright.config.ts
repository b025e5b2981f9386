import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";

const PORT = process.env.WAYFIELD_TEST_PORT ?? "4719";
// A sub-path, as on most static hosts.
const baseURL = `http://localhost:${PORT}/some/sub-path/`;

export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../../build/browser-tests",
  reporter: "list",
  // A test keeps a page and its worker busy, so more than four at once gain little and risk timeouts.
  workers: Math.min(availableParallelism(), 4),
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL,
    actionTimeout: 20_000,
    viewport: { width: 1440, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: process.env.WAYFIELD_BROWSER, args: ["--disable-gpu"] },
  },
  webServer: {
    command: `npx vite preview --port ${PORT} --strictPort --base /some/sub-path/`,
    cwd: "../..",
    url: baseURL,
  },
});
