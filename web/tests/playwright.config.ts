import { defineConfig } from "@playwright/test";

const PORT = process.env.WAYFIELD_TEST_PORT ?? "4719";
// A sub-path, as on most static hosts.
const baseURL = `http://localhost:${PORT}/some/sub-path/`;

export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../../build/browser-tests",
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL,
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
