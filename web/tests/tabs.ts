// Browser tabs for tests of the storage code: each runs the real autosave on a database and locks that they share.
// A scene here is a list of marks, one for each edit, so that a test can tell which edits a record holds.
import { IDBFactory } from "fake-indexeddb";
import { createStore, set, values } from "idb-keyval";
import { vi } from "vitest";
import { randomId, trackNew } from "../src/document/tracked-scene.ts";
import { createAutosave } from "../src/storage/autosave.ts";
import { createRecentScenes } from "../src/storage/recent-scenes.ts";
import { createSceneLocks } from "../src/storage/scene-locks.ts";
import { createSceneStore } from "../src/storage/scene-store.ts";

const STEP_MS = 50;

export const sceneOf = (marks) => ({ title: "", marks, map: { width: 1, height: 1, terrain: [0] }, view: {} });
export const marksOf = (contents) => (typeof contents === "string" ? JSON.parse(contents) : contents.marks);
const delay = (ms) => ms && new Promise((resolve) => setTimeout(resolve, ms));

export class Browser {
  /** How long a request to the database waits, and how long a scene takes to pack. */
  storageMs = 0;
  packingMs = 0;
  full = false;
  /** The holder of each lock, by its name. */
  locks = new Map();

  constructor({ hasLocks = true } = {}) {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"], now: 0 });
    vi.clearAllTimers();
    vi.stubGlobal("indexedDB", new IDBFactory());
    this.database = createStore("wayfield", "scenes");
    this.hasLocks = hasLocks;
  }

  async wait(ms) {
    for (let waited = 0; waited < ms; waited += STEP_MS) {
      // The database takes a few turns of the event loop to answer.
      for (let turn = 0; turn < 8; turn++) await new Promise(setImmediate);
      vi.advanceTimersByTime(STEP_MS);
    }
  }

  /** Lets time pass until `work` is done. */
  async finish(work) {
    let done = false;
    work.finally(() => (done = true)).catch(() => {});
    while (!done) await this.wait(STEP_MS);
    return work;
  }

  async savedMarks() {
    return (await values(this.database)).map(({ link }) => marksOf(link));
  }

  /** As version 0.1 saves: it holds the scene's lock, writes no revision, and looks at nothing first. */
  writeLegacy(id, marks) {
    if (this.hasLocks) this.locks.set(`wayfield:${id}`, "legacy");
    const record = { id, title: "", width: 1, height: 1, savedAt: Date.now(), edited: true };
    return set(id, { ...record, link: JSON.stringify(marks) }, this.database);
  }

  releaseLocks(holder) {
    for (const [name, other] of this.locks) if (other === holder) this.locks.delete(name);
  }

  lockManager(page) {
    const request = async (name, _options, callback) => {
      await null;
      if (page.closed || this.locks.has(name)) return callback(null);
      this.locks.set(name, page);
      await callback({ name });
      if (!page.closed) this.locks.delete(name);
    };
    const query = async () => ({ held: [...this.locks.keys()].map((name) => ({ name })) });
    return this.hasLocks ? { request, query } : undefined;
  }

  /** A page that has closed gets no further. */
  databaseFor(page) {
    return async (mode, work) => {
      await delay(this.storageMs);
      if (page.closed) await new Promise(() => {});
      if (this.full && mode === "readwrite") throw new DOMException("No room", "QuotaExceededError");
      return this.database(mode, work);
    };
  }
}

export class Tab {
  history = [{ link: "", sceneIds: [] }];
  position = 0;
  #openings = 0;

  constructor(browser) {
    this.browser = browser;
  }

  get entry() {
    return this.history[this.position];
  }

  get current() {
    return this.page.current;
  }

  get marks() {
    return this.current.scene.marks;
  }

  /** Whether the browser would ask before it let the page go. */
  get asksToStay() {
    return this.autosave.atRisk.value > 0;
  }

  close() {
    if (!this.page) return;
    this.page.closed = true;
    this.browser.releaseLocks(this.page);
  }

  async load() {
    this.close();
    const { browser } = this;
    const page = { closed: false, current: trackNew(sceneOf([])) };
    const dependencies = {
      store: createSceneStore(browser.databaseFor(page)),
      locks: createSceneLocks(browser.lockManager(page), randomId()),
      address: {
        entry: () => this.entry,
        remember: (sceneIds, { keepLink }) =>
          page.closed || Object.assign(this.entry, { sceneIds }, keepLink || { link: "" }),
      },
      current: () => page.current,
      writeLink: async ({ marks }) => (await delay(browser.packingMs)) || JSON.stringify(marks),
      readLink: async (link) => sceneOf(marksOf(link)),
    };
    this.page = page;
    this.autosave = createAutosave(dependencies);
    this.recent = createRecentScenes(dependencies, this.autosave);
    const first = async () =>
      (await this.recent.readEntry(this.entry)) ?? (await this.recent.readLastEdited()) ?? trackNew(sceneOf([]));
    await browser.finish(this.open(first()));
    void this.recent.removeOldViews();
    return this;
  }

  /** The newest opening wins. */
  async open(reading) {
    const opening = ++this.#openings;
    const tracked = await reading;
    if (opening !== this.#openings) return;
    this.page.current = tracked ?? this.current;
    this.autosave.open(this.current);
  }

  openFile() {
    return this.open(trackNew(sceneOf([])));
  }

  openLink() {
    this.history.splice(++this.position, Infinity, { link: "[]", sceneIds: [] });
    return this.open(this.recent.readEntry(this.entry));
  }

  go(steps) {
    this.position = Math.max(0, Math.min(this.position + steps, this.history.length - 1));
    return this.open(this.recent.readEntry(this.entry));
  }

  draw(mark) {
    this.autosave.update(this.current, { ...this.current.scene, marks: [...this.marks, mark] });
    return this.marks;
  }

  pan() {
    this.autosave.update(this.current, { ...this.current.scene, view: {} });
  }

  list() {
    return this.browser.finish(this.recent.list());
  }
}
