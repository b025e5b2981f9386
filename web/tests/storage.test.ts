import fc from "fast-check";
import { expect, test } from "vitest";
import { Browser, marksOf, Tab } from "./tabs.ts";

const holds = (marks, edits) => edits.every((mark, at) => marks[at] === mark);

async function drawnTab(browser, mark) {
  const tab = await new Tab(browser).load();
  tab.draw(mark);
  await browser.wait(500);
  return tab;
}

const ACTIONS = {
  draw: ({ tab, edits, serial }) => edits.add(tab.draw(serial)),
  pan: ({ tab }) => tab.pan(),
  openFile: ({ tab }) => tab.openFile(),
  openLink: ({ tab }) => void tab.openLink(),
  back: ({ tab }) => void tab.go(-1),
  forward: ({ tab }) => void tab.go(1),
  // The list stays up, however old it gets.
  async showRecent({ tab }) {
    tab.listed = await tab.list();
  },
  openRecent({ tab, pick }) {
    const recent = pick(tab.listed);
    if (recent) void tab.open(tab.recent.read(recent).catch(() => null));
  },
  async removeRecent({ tab, browser, edits, pick }) {
    const recent = pick(tab.listed?.filter(({ status }) => status === "closed"));
    if (!recent || !(await browser.finish(tab.recent.remove(recent).catch(() => false)))) return;
    // The user gave up what the list showed, and nothing more.
    for (const edit of edits) if (holds(marksOf(recent.contents), edit)) edits.delete(edit);
  },
  async reload({ tab, browser, edits }) {
    if (tab.asksToStay) return;
    const { marks } = tab;
    const findable = edits.has(marks) && tab.entry.sceneIds.includes(tab.current.id) && browser.storageMs < 5000;
    tab.listed = undefined;
    await tab.load();
    if (findable) expect(tab.marks.slice(0, marks.length)).toEqual(marks);
  },
  async newTab(world) {
    if (world.tab.asksToStay) return;
    Object.assign(world.tab, { history: [{ link: "", sceneIds: [] }], position: 0 });
    await ACTIONS.reload(world);
  },
  async drawInOldVersion({ browser, legacy, edits, serial }) {
    legacy.marks = [...legacy.marks, serial];
    await browser.writeLegacy(legacy.id, legacy.marks);
    edits.add(legacy.marks);
  },
  closeOldVersion({ browser, legacy, serial }) {
    browser.releaseLocks("legacy");
    Object.assign(legacy, { id: `legacy${serial}`, marks: [] });
  },
  slowStorage: ({ browser, pick }) => (browser.storageMs = pick([0, 0, 100, 700, 6000])),
  slowPacking: ({ browser, pick }) => (browser.packingMs = pick([0, 200, 2000])),
  fillStorage: ({ browser, pick }) => (browser.full = pick([false, true])),
};

const step = fc.record({
  action: fc.constantFrom(...Object.keys(ACTIONS), "draw", "draw", "draw", "showRecent", "openRecent", "openRecent"),
  tab: fc.nat(1),
  choice: fc.nat(59),
  waitMs: fc.constantFrom(0, 0, 50, 300, 1000),
});

test("two tabs draw, open, reload and go back, on slow and failing storage, and no edit is lost", async () => {
  const steps = fc.array(step, { maxLength: 50, size: "max" });
  const property = fc.asyncProperty(fc.boolean(), steps, async (hasLocks, steps) => {
    const browser = new Browser({ hasLocks });
    const tabs = [await new Tab(browser).load(), await new Tab(browser).load()];
    const world = { browser, edits: new Set(), legacy: { id: "legacy", marks: [] } };
    for (const [serial, { action, tab, choice, waitMs }] of steps.entries()) {
      await ACTIONS[action]({ ...world, tab: tabs[tab], serial, pick: (list) => list?.[choice % list.length] });
      await browser.wait(waitMs);
    }

    Object.assign(browser, { storageMs: 0, packingMs: 0, full: false });
    for (let waited = 0; waited < 60 && tabs.some((tab) => tab.asksToStay); waited++) await browser.wait(1000);
    expect(tabs.map((tab) => tab.asksToStay)).toEqual([false, false]);
    const saved = await browser.savedMarks();
    expect([...world.edits].filter((edit) => !saved.some((marks) => holds(marks, edit)))).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test("an old list opens the newest revision, and cannot remove it", async () => {
  const browser = new Browser();
  const first = await drawnTab(browser, "a");
  const second = await new Tab(browser).load();
  await second.openFile();
  const listed = (await second.list()).find(({ edited }) => edited);
  expect([listed.status, await second.recent.remove(listed)]).toEqual(["open elsewhere", false]);

  first.draw("b");
  await browser.wait(500);
  first.close();
  expect(await second.recent.remove(listed)).toBe(false);
  await second.open(second.recent.read(listed));
  expect(second.marks).toEqual(["a", "b"]);
});

test("a scene is open now only until another tab changes its drawing", async () => {
  const browser = new Browser();
  const first = await drawnTab(browser, "a");
  const second = await new Tab(browser).load();
  first.pan();
  await browser.wait(500);
  expect(await second.list()).toMatchObject([{ status: "open" }]);
  first.draw("b");
  await browser.wait(500);
  expect(await second.list()).toMatchObject([{ status: "changed" }]);
});

test("Back finds edits that are still being saved, and makes no copy", async () => {
  const browser = new Browser();
  const tab = await drawnTab(browser, "a");
  browser.packingMs = 2000;
  tab.draw("b");
  await tab.openLink();
  await tab.go(-1);
  expect(tab.marks).toEqual(["a", "b"]);
  tab.draw("c");
  await browser.wait(10_000);
  expect((await browser.savedMarks()).sort()).toEqual([[], ["a", "b", "c"]]);
});

test("Back finds a scene that became a copy after it was left", async () => {
  const browser = new Browser();
  await drawnTab(browser, "a");
  const tab = await new Tab(browser).load();
  tab.draw("b");
  await tab.openLink();
  await browser.wait(1000);
  await tab.go(-1);
  expect(tab.marks).toEqual(["a", "b"]);
});

test("with storage full, a scene that was left is listed, guarded, and saved once there is room", async () => {
  const browser = new Browser();
  browser.full = true;
  const tab = await drawnTab(browser, "a");
  await tab.openFile();
  await browser.wait(5000);
  expect([tab.asksToStay, tab.autosave.failure.value.name]).toEqual([true, "QuotaExceededError"]);
  expect((await tab.list()).map(({ contents }) => marksOf(contents))).toEqual([["a"]]);

  browser.full = false;
  await browser.wait(5000);
  expect([tab.asksToStay, tab.autosave.failure.value]).toEqual([false, null]);
  expect(await browser.savedMarks()).toContainEqual(["a"]);
});

test("a tab starts within one deadline on storage that never answers", async () => {
  const browser = new Browser();
  const tab = await drawnTab(browser, "a");
  browser.storageMs = 1e9;
  const start = Date.now();
  await tab.load();
  expect(Date.now() - start).toBeLessThan(6000);
  expect(tab.autosave.failure.value.name).toBe("TimeoutError");
});

test("a record of version 0.1 is continued, once its tab has closed", async () => {
  const browser = new Browser();
  await browser.writeLegacy("old", ["a"]);
  browser.releaseLocks("legacy");
  await drawnTab(browser, "b");
  expect(await browser.savedMarks()).toEqual([["a", "b"]]);
});

test("a start keeps every edited scene, and the last ten that were viewed", async () => {
  const browser = new Browser();
  const tab = await drawnTab(browser, "a");
  for (let file = 0; file < 14; file++) {
    await tab.openFile();
    await browser.wait(300);
  }
  await tab.load();
  await browser.wait(500);
  expect((await tab.list()).map(({ edited }) => edited)).toEqual([...Array(10).fill(false), true]);
});
