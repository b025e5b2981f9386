// How the built site keeps up in Chromium without a GPU, and what it loads before it first moves.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium, type Page } from "@playwright/test";
import { preview } from "vite";
import { benchOpening } from "./opening.ts";
import { landscape } from "./scenes.ts";

const SIDE = 1024;
const UNITS = 50_000;
const MEASURING_MS = 10_000;
const TICKS_PER_SECOND = 25;

interface Measurements {
  frames: number[];
  longTasks: number[];
  /** From a dab of the brush to the drawing of the first picture that includes it. */
  latencies: number[];
  /** Frames of the display for which the worker had sent something new. */
  pictures: number;
  /** That of each answer from the worker. */
  ticks: number[];
}

declare global {
  var measured: Measurements;
}

/** Runs in the page. It watches the messages to the worker, and the canvas. */
const INSTRUMENTS = `
  globalThis.measured = { frames: [], longTasks: [], latencies: [], pictures: 0, ticks: [] };
  let last = performance.now();
  let fresh = false;
  requestAnimationFrame(function tick(now) {
    measured.frames.push(now - last);
    measured.pictures += Number(fresh);
    [last, fresh] = [now, false];
    requestAnimationFrame(tick);
  });
  const noteTasks = (list) => measured.longTasks.push(...list.getEntries().map((task) => task.duration));
  new PerformanceObserver(noteTasks).observe({ type: "longtask" });

  let dabs = [];
  const dabsIn = new WeakMap();
  const post = MessagePort.prototype.postMessage;
  MessagePort.prototype.postMessage = function (message, ...rest) {
    if (message.path?.at(-1) === "paint") dabs.push(performance.now());
    if (message.path?.at(-1) === "runFrame") {
      const included = dabs.splice(0);
      const hear = ({ data }) => {
        if (data.id !== message.id) return;
        this.removeEventListener("message", hear);
        fresh = true;
        measured.ticks.push(data.value.tick);
        if (data.value.ground) dabsIn.set(data.value.ground.picture.bitmap, included);
      };
      this.addEventListener("message", hear);
    }
    return post.call(this, message, ...rest);
  };
  const draw = CanvasRenderingContext2D.prototype.drawImage;
  CanvasRenderingContext2D.prototype.drawImage = function (image, ...rest) {
    draw.call(this, image, ...rest);
    measured.latencies.push(...(dabsIn.get(image)?.splice(0) ?? []).map((at) => performance.now() - at));
  };
`;

function percentile(values: number[], share: number): string {
  return (values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)] ?? 0).toFixed(1);
}

function shareWithin(times: number[], limit: number): string {
  return `${((100 * times.filter((ms) => ms <= limit).length) / times.length).toFixed(1)}%`;
}

async function firstLoad(page: Page, url: string): Promise<string> {
  const files = new Set<string>();
  page.on("request", (request) => files.add(new URL(request.url()).pathname.replace(/\/$/, "/index.html")));
  await page.goto(url);
  await page
    .getByTestId("readout")
    .filter({ hasText: /tick [1-9]/ })
    .waitFor();
  const bytes = [...files].reduce((sum, file) => sum + gzipSync(readFileSync(join("dist", file))).length, 0);
  return `| Loaded before the first moving frame | ${Math.round(bytes / 1000)} KB gzipped, in ${files.size} files |`;
}

const perSecond = (count: number): number => count / (MEASURING_MS / 1000);

function pace({ ticks }: Measurements): string {
  const share = perSecond((ticks.at(-1) ?? 0) - (ticks[0] ?? 0)) / TICKS_PER_SECOND;
  return `${Math.round(100 * share)}% of real time`;
}

async function openCrowd(page: Page, moves: "8" | "free"): Promise<void> {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await (await chooser).setFiles({
    name: "crowd.json",
    mimeType: "application/json",
    buffer: Buffer.from(
      JSON.stringify({ ...JSON.parse(landscape("Crowd", SIDE, UNITS)), version: 3, rules: { moves } }),
    ),
  });
  await page.waitForTimeout(3000);
}

async function whilePainting(page: Page): Promise<string[]> {
  await openCrowd(page, "8");
  await page.mouse.move(400, 420);
  await page.mouse.down();
  await page.evaluate(INSTRUMENTS);
  const start = performance.now();
  for (let elapsed = 0; elapsed < MEASURING_MS; elapsed = performance.now() - start) {
    await page.mouse.move(400 + elapsed / 22, 420 + 250 * Math.sin(elapsed / 500));
  }
  const measured = await page.evaluate(() => globalThis.measured);
  await page.mouse.up();
  const { frames, longTasks, latencies, pictures } = measured;
  const delays = `median ${percentile(latencies, 0.5)} ms, 95th percentile ${percentile(latencies, 0.95)} ms`;
  return [
    `| Frames within 20 ms, with 50,000 units on 1,024 x 1,024, while painting | ${shareWithin(frames, 20)} |`,
    `| Tasks on the page over 50 ms | ${longTasks.length} |`,
    `| From the brush to the field | ${shareWithin(latencies, 50)} within 50 ms; ${delays} |`,
    `| New pictures of the field and the units | ${Math.round(perSecond(pictures))} a second |`,
    `| The run meanwhile | ${pace(measured)} |`,
  ];
}

/** After whilePainting(), which leaves its instruments on the page. */
async function withDiscs(page: Page): Promise<string> {
  await openCrowd(page, "free");
  await page.evaluate(() => Object.assign(globalThis.measured, { pictures: 0, ticks: [] }));
  await page.waitForTimeout(MEASURING_MS);
  const measured = await page.evaluate(() => globalThis.measured);
  return `| 50,000 discs that avoid jams | ${pace(measured)}, ${Math.round(perSecond(measured.pictures))} pictures a second |`;
}

const server = await preview({ preview: { port: 0 }, logLevel: "silent" });
const browser = await chromium.launch({ executablePath: process.env.WAYFIELD_BROWSER, args: ["--disable-gpu"] });
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
  const rows = [
    await firstLoad(page, server.resolvedUrls?.local[0] ?? ""),
    ...(await whilePainting(page)),
    await withDiscs(page),
  ];
  console.log(
    [`| Chromium ${browser.version()}, no GPU, 1440 x 900 | Measured |`, "| --- | --- |", ...rows].join("\n"),
  );
  await page.close();
  const fresh = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
  console.log(["", ...(await benchOpening(browser, fresh, server.resolvedUrls?.local[0] ?? ""))].join("\n"));
} finally {
  await browser.close();
  await server.close();
}
