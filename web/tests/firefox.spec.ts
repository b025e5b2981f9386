// Playwright cannot drive a stock Firefox, so Puppeteer does.

import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { openFile } from "../../wasm/src/scene/file.ts";
import { sceneFromLink, sceneToLink } from "../../wasm/src/scene/link.ts";
import { colonyFile } from "../../wasm/toolchain/colony-file.ts";
import { findProgram } from "../../wasm/toolchain/shell.ts";
import { engine } from "./app.ts";

const executablePath = findProgram(["firefox", "firefox-esr"]);
test.skip(!executablePath && !process.env.CI, "Firefox is not on PATH");

let firefox: Awaited<ReturnType<typeof puppeteer.launch>>;
test.beforeAll(async () => {
  firefox = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1440, height: 900 },
  });
});
test.afterAll(() => firefox?.close());

test("in Firefox: paint, undo, share, and open the link", async ({ baseURL }) => {
  const page = await firefox.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(String(error)));
  const costs = () => page.$$eval(".entry .figure", (figures) => figures.map(({ textContent }) => textContent));
  await page.goto(baseURL);
  await expect.poll(costs).toEqual(["108.4", "97.8", "60.8"]);

  await page.mouse.move(570, 280);
  await page.mouse.down();
  await page.mouse.move(570, 680, { steps: 6 });
  await page.mouse.up();
  await expect.poll(async () => (await costs())[2]).not.toBe("60.8");
  await page.locator('[aria-label="Undo"]').click();
  await expect.poll(async () => (await costs())[2]).toBe("60.8");
  await page.locator('[aria-label="Redo"]').click();
  await expect.poll(async () => (await costs())[2]).not.toBe("60.8");
  const walled = await costs();

  // A page may not read Firefox's clipboard, so this listens to what is written there.
  await page.evaluate(() => {
    const write = navigator.clipboard.write.bind(navigator.clipboard);
    navigator.clipboard.write = async (items) => {
      await write(items);
      globalThis.copied = await (await items[0].getType("text/plain")).text();
    };
  });
  await page.locator('[aria-label="Share"]').click();
  await expect.poll(() => page.evaluate(() => globalThis.copied)).toContain("#scene=");
  const link = await page.evaluate(() => globalThis.copied);
  expect((await sceneFromLink(engine, link)).title).toBe("Swim or walk?");
  await page.goto("about:blank");
  await page.goto(link);
  await expect.poll(costs).toEqual(walled);
  expect(problems).toEqual([]);
  await page.close();
});

test("one colony gives one checksum natively, in Chromium and in Firefox", async ({ page, baseURL }) => {
  const ticks = 1200;
  const native = execFileSync("build/native/core/tests/print_checksums", [String(ticks)], { input: colonyFile() });
  const link = await sceneToLink(engine, (await openFile(engine, new Uint8Array(colonyFile()))).scene, baseURL);

  for (const tab of [page, await firefox.newPage()]) {
    const setControl = (label, choose) =>
      tab.evaluate(`{
        const control = document.querySelector('[aria-label="${label}"]');
        control.value = ${choose};
        for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
      }`);
    await tab.goto(link);
    await tab.waitForSelector('[aria-label="Speed"]');
    await setControl("Speed", "control.options.length - 1");
    await expect.poll(() => tab.$eval('[aria-label="Tick"]', ({ max }) => Number(max))).toBeGreaterThan(ticks);
    await setControl("Tick", ticks);
    await expect
      .poll(() => tab.$eval(".panel", ({ textContent }) => textContent))
      .toContain(String(native).trim().slice(-16));
    await tab.close();
  }
});
