// Drives the built site as a user would. Any console error, or request to another host, fails the test.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { loadEngineFromDisk } from "../../wasm/src/node.ts";
import { centerOf, extentOf } from "../../wasm/src/plane.ts";
import { openFile } from "../../wasm/src/scene/file.ts";
import { sceneFromLink, sceneToLink } from "../../wasm/src/scene/link.ts";

export { expect };
export const engine = await loadEngineFromDisk();
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export async function example(name) {
  return (await openFile(engine, new Uint8Array(await readFile(`public/examples/${name}.wayfield.json`)))).scene;
}

/** Returns a function that sends one touch event. Each point is a finger, known by its place in the list. */
export async function touchscreen(page) {
  const device = await page.context().newCDPSession(page);
  return (type, ...points) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
}

export class App {
  problems = [];

  constructor(page) {
    this.page = page;
    this.map = page.getByRole("application");
    page.on("console", (message) => message.type() === "error" && this.problems.push(message.text()));
    page.on("pageerror", (error) => this.problems.push(error.stack));
    page.on(
      "request",
      (request) => /^https?:\/\/(?!localhost)/.test(request.url()) && this.problems.push(request.url()),
    );
  }

  async start(url = "./") {
    await this.page.goto(url);
    await expect(this.page.getByRole("main")).toBeVisible();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  section(name) {
    return this.page.getByRole("region", { name });
  }

  /** Opens the views and their settings, or the tools, on a screen too small to show them all the time. */
  async openSheet(name = /views and settings$/) {
    const opener = this.page.getByRole("button", { name, expanded: false });
    if (await opener.isVisible()) await opener.click();
  }

  async choose(label, option) {
    await this.page.getByRole("combobox", { name: label, exact: true }).selectOption({ label: option });
  }

  async type(label, text) {
    await this.page.getByLabel(label, { exact: true }).and(this.page.locator("input, textarea")).fill(String(text));
    await this.page.keyboard.press("Tab");
  }

  async example(title) {
    await this.button("Examples").click();
    await this.page.getByRole("dialog").getByRole("button", { name: title }).click();
    await expect(this.page).toHaveTitle(`${title} · Wayfield`);
  }

  /** Follows a link to an example, which works from any screen. */
  async follow(name) {
    const scene = await example(name);
    await this.page.goto(await sceneToLink(engine, scene, "./"));
    await expect(this.page).toHaveTitle(`${scene.title} · Wayfield`);
  }

  async open(name, contents) {
    if (!(await this.button("Open").isVisible())) await this.button("Menu").click();
    await this.upload("Open", { [name]: contents });
  }

  /** For a file that opens with no preview. It is read in the background, so this waits for it. */
  async openMap(name, contents) {
    await this.open(name, contents);
    await expect(this.page).toHaveTitle(`${name.replace(/\.\w+$/, "")} · Wayfield`);
  }

  /** `files` holds the contents of each by its name. */
  async upload(button, files) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.button(button).click();
    const chosen = Object.entries(files).map(([name, contents]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(contents),
    }));
    await (await chooser).setFiles(chosen);
  }

  async download(button) {
    const download = this.page.waitForEvent("download");
    await this.button(button).click();
    return readFile(await (await download).path());
  }

  async link() {
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.button("Share").click();
    // A toast confirms a short link, and the Share dialog a long one.
    const confirmation = this.page.locator("[data-testid=toast], dialog").filter({ hasText: "Link copied" });
    await confirmation.getByRole("button", { name: /^(Dismiss|Close)$/ }).click();
    await expect(confirmation).toBeHidden();
    await expect.poll(() => this.page.evaluate(() => navigator.clipboard.readText())).toContain("#scene=");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async scene() {
    return sceneFromLink(engine, await this.link());
  }

  /** Runs the script that Export offers. In the checkout, "wayfield" is the package itself. */
  async outputOfCode() {
    await this.button("Export").click();
    await this.button("Code").click();
    const input = await this.page.getByRole("textbox", { name: "Script" }).inputValue();
    await this.button("Close").click();
    const env = { ...process.env, FORCE_COLOR: "0" };
    return execFileSync(process.execPath, ["--input-type=module"], { input, env, encoding: "utf8" });
  }

  async walls() {
    return (await this.scene()).map.terrain.filter((terrain) => terrain === 1).length;
  }

  async expectAccessible() {
    const { violations } = await new AxeBuilder({ page: this.page }).analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`))).toEqual([]);
  }

  /** Returns a function from a cell to its place on screen, under the camera of the open scene. */
  async locate(scene = undefined, pane = this.map.first()) {
    const box = await pane.boundingBox();
    const { view, rules, map: cells } = scene ?? (await this.scene());
    const moves = rules?.moves ?? "8";
    const map = extentOf(moves, cells);
    const { x, y, width, height } = view.camera ?? { x: map.width / 2, y: map.height / 2 };
    const compact = (await this.page.locator("html").getAttribute("data-layout")) === "compact";
    const room = (side, margin) => side - 2 * Math.min(margin, side * 0.08);
    const size = view.camera
      ? Math.min(box.width / width, box.height / height)
      : Math.min(room(box.width, 12) / map.width, room(box.height, compact ? 12 : 60) / map.height, 72);
    return (column, row) => {
      const middle = centerOf(moves, { x: column, y: row });
      return [box.x + box.width / 2 + (middle.x - x) * size, box.y + box.height / 2 + (middle.y - y) * size];
    };
  }

  /** Leaves the button down. */
  async dragFrom(from, ...path) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    for (const point of path) await this.page.mouse.move(...point, { steps: 4 });
  }

  async drag(...path) {
    await this.dragFrom(...path);
    await this.page.mouse.up();
  }

  /** From now on, canvasText() gives the text that is on the canvases. */
  watchCanvasText() {
    return this.page.evaluate(() => {
      const { prototype } = CanvasRenderingContext2D;
      const { fillText, setTransform } = prototype;
      // Each drawing of a layer starts with this.
      prototype.setTransform = function (...matrix) {
        this.canvas.texts = [];
        setTransform.apply(this, matrix);
      };
      prototype.fillText = function (text, ...place) {
        this.canvas.texts?.push(text);
        fillText.call(this, text, ...place);
      };
    });
  }

  canvasText() {
    return this.map.locator("canvas").evaluateAll((layers) => layers.flatMap(({ texts }) => texts ?? []));
  }

  /** A digest of what one canvas shows: 0 is the ground, 1 what moves on it. */
  pixels(layer) {
    return this.page
      .locator("[role=application] canvas")
      .nth(layer)
      .evaluate((canvas) => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return new Uint32Array(data.buffer).reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0, 0);
      });
  }
}

/** Runs in the page. The gallery, which is a dialog, still gets each example under its own name. */
function openWith(name) {
  const { fetch } = globalThis;
  globalThis.fetch = (url, ...rest) =>
    fetch(
      typeof url === "string" && !document.querySelector("dialog") ? url.replace("round-the-lake", name) : url,
      ...rest,
    );
}

export const test = base.extend({
  /** The example that a first visit opens. Most tests want one whose units step; null leaves the site's own. */
  opening: ["swim-or-walk", { option: true }],
  app: async ({ page, opening }, use) => {
    if (opening) await page.context().addInitScript(openWith, opening);
    // Or each test would download the whole site once more. The tests of the service worker start an App of their own.
    await page.context().addInitScript(() => {
      if (navigator.serviceWorker) navigator.serviceWorker.register = () => Promise.reject(new Error("Not in tests"));
    });
    const app = new App(page);
    await app.start();
    await use(app);
    expect(app.problems).toEqual([]);
  },
});
