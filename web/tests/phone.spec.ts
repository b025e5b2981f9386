// The editor under a finger.
import { expect, PHONE, test, touchscreen } from "./app.ts";

test.use({ ...PHONE, viewport: { width: 390, height: 664 }, contextOptions: { reducedMotion: "reduce" } });

test("the map keeps still under the finger that places the first building", async ({ app, page }) => {
  await app.openSheet();
  await app.button("Colony").click();
  await page.getByRole("button", { name: /^Tools:/ }).click();
  await app.button("Place a building").click();
  const [x, y] = (await app.locate())(50, 75);
  const touch = await touchscreen(page);
  await touch("touchStart", { x, y });
  await expect(app.section("No colony yet")).toBeHidden();
  await touch("touchMove", { x: x + 20, y: y + 20 });
  await touch("touchEnd");
  const { width, height } = (await app.scene()).buildings[0].area;
  expect([width, width > 3]).toEqual([height, true]);
});

test("a long key takes no more room, a scene's title is shown, and Help speaks of fingers", async ({ app, page }) => {
  const { height } = await app.section("Key").boundingBox();
  await app.follow("seven-classes");
  await expect(page.getByRole("banner").getByText(/Seven/i).filter({ visible: true })).toBeInViewport({ ratio: 1 });
  await expect(app.section("Key")).toContainText("and 4 more");
  expect(await app.section("Key").evaluate((key) => key.scrollHeight)).toBe(height);
  await app.button("Menu").click();
  await app.button("Help").click();
  await expect(page.getByRole("dialog")).toContainText("two fingers pan and zoom");
  await expect(page.getByRole("dialog")).not.toContainText("wheel");
});

test("the buttons under the rules table share one line", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 664 });
  await app.openSheet();
  await app.button("Terrain and units").click();
  const buttons = app.section("Terrain and units").locator("footer").getByRole("button");
  await expect(buttons).toHaveCount(5);
  const tops = await buttons.evaluateAll((all) => all.map((button) => button.offsetTop));
  expect(new Set(tops).size).toBe(1);
});
