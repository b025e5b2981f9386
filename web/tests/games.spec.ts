// The example games, as the site serves them.
import { readdirSync, readFileSync } from "node:fs";
import { App, expect, PHONE, test } from "./app.ts";

const status = (page) => page.getByRole("status").last();

async function tapCell(board, columns, x, y) {
  const size = (await board.boundingBox()).width / columns;
  await board.tap({ position: { x: (x + 0.5) * size, y: (y + 0.5) * size } });
}

/** By folder: a first move, and what it must do. */
const MOVES = {
  async horde(page) {
    await page.locator("canvas").tap();
    await expect(page.locator("output")).toHaveText(/^5\d s left/);
    await expect(status(page)).not.toContainText("Last a minute");
  },
  async roguelike(page) {
    const known = page.locator("[data-sight]");
    await expect(status(page)).toHaveText("You reach depth 1 of 5.");
    const before = await known.count();
    const explore = () => page.getByRole("button", { name: "Explore or fight" }).tap();
    await expect.poll(() => explore().then(() => known.count()), { intervals: [200] }).toBeGreaterThan(before);
  },

  async tactics(page) {
    const cell = (x, y) => page.getByRole("button", { name: new RegExp(`^${x}, ${y}:`) });
    await expect(status(page)).toContainText("Move your knight");
    await cell(6, 4).tap();
    await expect(status(page)).toHaveText("That is out of reach.");
    await cell(5, 4).tap();
    await expect(status(page)).toContainText("Move your archer");
    await expect(page.locator("[data-state=spent]")).toHaveCSS("translate", "500% 400%");
  },

  async towers(page) {
    await expect(page.locator("output")).not.toHaveText("0");
    await tapCell(page.locator("canvas"), 48, 25, 3);
    await expect(status(page)).toHaveText("Built.");
  },
};

test("the gallery links every game, and only their pictures are kept for offline use", async ({ app, page }) => {
  const folders = readdirSync("wasm/examples");
  await app.button("Examples").click();
  const links = app.section("Games made with the library").getByRole("link");
  await expect(links).toHaveCount(folders.length);
  for (const [index, link] of (await links.all()).entries()) {
    await link.scrollIntoViewIfNeeded();
    await expect(link).toHaveAttribute("href", `games/${folders[index]}/`);
    await expect(link.locator("img")).toHaveJSProperty("naturalWidth", 490);
  }
  const [game] = await Promise.all([page.context().waitForEvent("page"), links.last().click()]);
  await expect(game.getByRole("heading")).toHaveText("Towers");
  expect(readFileSync("dist/service-worker.js", "utf8").match(/games\/[^"]+/g)).toEqual(
    folders.map((folder) => `games/${folder}/preview.webp`),
  );
});

test.describe("on a phone", () => {
  test.use(PHONE);
  for (const [folder, move] of Object.entries(MOVES)) {
    test(`${folder} starts under the site's policy, fits, and takes a move`, async ({ page }) => {
      const app = new App(page);
      await page.goto(`games/${folder}/`);
      await expect(page.locator("head > meta[http-equiv=Content-Security-Policy]")).toBeAttached();
      await move(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
      expect(app.problems).toEqual([]);
    });
  }
});
