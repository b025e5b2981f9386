// The main flows and the checksum in Firefox, and in WebKit, which is Safari's engine.
import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { openFile } from "../../wasm/src/scene/file.ts";
import { makeScene } from "../../wasm/src/scene/gate.ts";
import { sceneFromLink, sceneToLink } from "../../wasm/src/scene/link.ts";
import { CROWDS, weightedCrowds } from "../../wasm/tests/crossing-crowds.ts";
import { colonyFile } from "../../wasm/toolchain/colony-file.ts";
import { engine } from "./app.ts";
import { BROWSERS } from "./other-browsers.ts";

const labelled = (label) => `[aria-label="${label}"]`;
const PANEL = labelled("Settings and results");
const ROUTE_COSTS = `${labelled("Squads · route cost")} [data-testid=figure]`;

const textsOf = (tab, selector) =>
  tab.evaluate((wanted) => [...document.querySelectorAll(wanted)].map(({ textContent }) => textContent), selector);
const expectText = (tab, selector) => expect.poll(async () => (await textsOf(tab, selector)).join(" "));

/** With a fresh page, even if only the part after # differs. */
async function visit(tab, url) {
  await tab.goto("about:blank");
  await tab.goto(url);
  await tab.evaluate(() => {
    globalThis.problems = [];
    addEventListener("error", ({ message }) => problems.push(message));
    addEventListener("unhandledrejection", (event) => event.defaultPrevented || problems.push(String(event.reason)));
  });
  await expect.poll(async () => (await textsOf(tab, PANEL)).length).toBe(1);
}

async function expectNoProblems(tab) {
  expect(await tab.evaluate(() => problems)).toEqual([]);
  expect(await textsOf(tab, "[role=alert]")).toEqual([]);
}

/** A select takes the index of its option, from the end if that is negative. */
const setControl = (tab, label, value) =>
  tab.evaluate(
    (selector, given) => {
      const control = document.querySelector(selector);
      control.value = control.options ? [...control.options].at(given).value : given;
      for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
    },
    labelled(label),
    value,
  );

/** Each has a file and options for print_checksums, and the scene that it makes of them. */
const RUNS = {
  "a colony": { file: colonyFile(), options: [], scene: (await openFile(engine, new Uint8Array(colonyFile()))).scene },
  "a crowd of discs": {
    file: CROWDS,
    options: ["own", "weights", "free"],
    scene: weightedCrowds(engine, { moves: "free" }),
  },
};

async function expectNativeChecksum(tab, baseURL, { file, options, scene }) {
  const ticks = 1200;
  const native = execFileSync("build/native/core/tests/print_checksums", [String(ticks), ...options], { input: file });
  await visit(tab, await sceneToLink(engine, scene, baseURL));
  await setControl(tab, "Speed", -1);
  const latest = () => tab.evaluate((selector) => Number(document.querySelector(selector).max), labelled("Tick"));
  await expect.poll(latest).toBeGreaterThan(ticks);
  await setControl(tab, "Tick", ticks);
  await expectText(tab, PANEL).toContain(String(native).trim().slice(-16));
}

for (const [what, run] of Object.entries(RUNS))
  test(`in Chromium ${what} has the native checksum`, ({ page, baseURL }) =>
    expectNativeChecksum(
      {
        goto: (url) => page.goto(url),
        evaluate: (work, ...args) => page.evaluate(`(${work})(...${JSON.stringify(args)})`),
      },
      baseURL,
      run,
    ));

for (const [name, { program, launch }] of Object.entries(BROWSERS)) {
  test.describe(`in ${name}`, () => {
    test.skip(!program && !process.env.CI, `${name} is not on PATH`);

    let tab: Awaited<ReturnType<typeof launch>>;
    test.beforeAll(async () => {
      tab = await launch(program);
    });
    test.afterAll(() => tab?.close());

    test("paint, undo, come back, share, and open the link", async ({ baseURL }) => {
      const costs = () => textsOf(tab, ROUTE_COSTS);
      const expectSwimmers = () => expect.poll(async () => (await costs())[2]);
      await visit(tab, baseURL);
      await expect.poll(costs).toEqual(["90.44", "99.26", "86.05"]);

      await tab.drag([570, 280], [570, 680]);
      await expectSwimmers().not.toBe("86.05");
      await tab.click(labelled("Undo"));
      await expectSwimmers().toBe("86.05");
      await tab.click(labelled("Redo"));
      await expectSwimmers().not.toBe("86.05");
      const walled = await costs();

      // A page may not read the clipboard, so this listens to what is written there.
      await tab.evaluate(() => {
        const write = navigator.clipboard.write.bind(navigator.clipboard);
        navigator.clipboard.write = async (items) => {
          await write(items);
          globalThis.copied = await (await items[0].getType("text/plain")).text();
        };
      });
      await tab.click(labelled("Share"));
      await expect.poll(() => tab.evaluate(() => globalThis.copied ?? "")).toContain("#scene=");
      const link = await tab.evaluate(() => globalThis.copied);
      expect((await sceneFromLink(engine, link)).title).toBe("Round the lake");
      await expectNoProblems(tab);

      // The page asks to stay for as long as an edit is not saved.
      const isSaved = () => tab.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
      await expect.poll(isSaved).toBe(true);
      for (const url of [baseURL, link]) {
        await visit(tab, url);
        await expect.poll(costs).toEqual(walled);
      }
      await expectNoProblems(tab);
    });

    test("a scene's bad formula is named, and a good one then runs", async ({ baseURL }) => {
      const search = { start: { x: 0, y: 0 }, panes: [{ heuristic: "own", formula: "dx + dz" }] };
      const contents = { goals: [{ at: { x: 4, y: 0 } }], search, view: { mode: "search" } };
      await visit(tab, await sceneToLink(engine, makeScene(engine, engine.blankMap(5, 3, "plain"), contents), baseURL));
      await expectText(tab, "main").toContain('"dz" does not belong here');
      await expectText(tab, PANEL).toContain("does not belong here");
      await setControl(tab, "Formula", "2 * dx");
      await expectText(tab, PANEL).toContain("h is 8, but the true cost is 4");
      await expectNoProblems(tab);
    });

    for (const [what, run] of Object.entries(RUNS))
      test(`${what} has the native checksum`, ({ baseURL }) => expectNativeChecksum(tab, baseURL, run));
  });
}
