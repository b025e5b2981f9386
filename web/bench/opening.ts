// The longest that the page or the open scene's engine is held up while the largest map opens.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, Page } from "@playwright/test";
import { landscape } from "./scenes.ts";

const SIDE = 4096;
const TIMEOUT = { timeout: 120_000 };

interface TraceEvent {
  name: string;
  tid: number;
  /** Microseconds by the clock, and of the thread's own CPU time. */
  dur?: number;
  tdur?: number;
  args?: { name?: string };
}

/** The tasks of the page's thread, and of the open scene's engine. That works on each frame, so it has the most long ones. */
function tasksIn(events: TraceEvent[]): Record<"page" | "engine", TraceEvent[]> {
  const tasks = events.filter(({ name }) => name === "RunTask");
  const threads = (wanted: string): number[] =>
    events.filter(({ name, args }) => name === "thread_name" && args?.name === wanted).map(({ tid }) => tid);
  const tasksOf = (thread: number): TraceEvent[] => tasks.filter(({ tid }) => tid === thread);
  const workers = threads("DedicatedWorker thread").map(tasksOf);
  const longOnes = (own: TraceEvent[]): number => own.filter(({ dur = 0 }) => dur > 25_000).length;
  const engine = workers.reduce((most, other) => (longOnes(other) > longOnes(most) ? other : most));
  return { page: threads("CrRendererMain").flatMap(tasksOf), engine };
}

function longest(tasks: TraceEvent[]): string {
  const most = (time: "dur" | "tdur"): number =>
    Math.round(tasks.reduce((longest, task) => Math.max(longest, task[time] ?? 0), 0) / 1000);
  return `${most("dur")} ms (${most("tdur")} of CPU)`;
}

async function measure(browser: Browser, page: Page, way: string, open: () => Promise<unknown>): Promise<string> {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  const start = performance.now();
  await open();
  await page.waitForFunction(() => document.title.startsWith("Largest"), null, TIMEOUT);
  await page
    .getByTestId("readout")
    .filter({ hasText: /tick [1-9]/ })
    .waitFor(TIMEOUT);
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const { page: onPage, engine } = tasksIn(JSON.parse((await browser.stopTracing()).toString()).traceEvents);
  return `| ${way} | ${longest(onPage)} | ${longest(engine)} | ${seconds} s |`;
}

/** The link that the autosave has made of the scene. */
async function savedLink(page: Page): Promise<string> {
  const read = (): Promise<string | undefined> =>
    new Promise((resolve) => {
      const opening = indexedDB.open("wayfield");
      opening.onsuccess = () => {
        const all = opening.result.transaction("scenes").objectStore("scenes").getAll();
        all.onsuccess = () => resolve(all.result.find(({ title }) => title === "Largest")?.link);
      };
    });
  for (;;) {
    const link = await page.evaluate(read);
    if (link) return link;
    await page.waitForTimeout(500);
  }
}

export async function benchOpening(browser: Browser, page: Page, url: string): Promise<string[]> {
  await page.goto(url);
  // On disk, since Playwright would decode a buffer on the page's own thread.
  const folder = await mkdtemp(join(tmpdir(), "wayfield-"));
  const file = join(folder, "largest.json");
  await writeFile(file, landscape("Largest", SIDE, 400));
  const byFile = await measure(browser, page, "A scene file", async () => {
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Open", exact: true }).click();
    await (await chooser).setFiles(file);
  }).finally(() => rm(folder, { recursive: true }));
  const link = await savedLink(page);
  const byAutosave = await measure(browser, page, "The autosave", () => page.reload());
  await page.goto("about:blank");
  const byLink = await measure(browser, page, "A link", () => page.goto(url + link));
  const headings = "| Opening a map 4,096 a side | Longest task of the page | Of the engine | Until units move |";
  return [headings, "| --- | --- | --- | --- |", byFile, byAutosave, byLink];
}
