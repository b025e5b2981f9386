// What a stranger finds in each tab and in the gallery, before having made anything.
import { expect, PHONE, test } from "./app.ts";

test.use({ opening: null });

const SCREENS = {
  "a dark desktop": { colorScheme: "dark" },
  "a light phone": { ...PHONE, viewport: { width: 390, height: 664 } },
};

/** On a phone the tabs are in the sheet, which is closed again. */
async function showView(app, name) {
  const sheet = app.page.getByRole("button", { name: "views and settings" });
  const compact = await sheet.isVisible();
  if (compact) await sheet.click();
  await app.button(name).click();
  if (compact) await sheet.click();
}

/** How many pixels of one colour lie in each quarter of a canvas. */
const quarters = (canvas, colour) =>
  canvas.evaluate((element, wanted) => {
    const [width, height] = [element.width / 2, element.height / 2];
    return [0, 1, 2, 3].map((quarter) => {
      const box = [(quarter % 2) * width, Math.floor(quarter / 2) * height, width, height];
      const { data } = element.getContext("2d").getImageData(...box);
      const view = new DataView(data.buffer);
      let count = 0;
      for (let at = 0; at < data.length; at += 4) count += Number(view.getUint32(at) >>> 8 === wanted);
      return count;
    });
  }, colour);

const RED = 0xe5484d;
const total = (counts) => counts.reduce((sum, count) => sum + count);
const imageOf = (canvas) => canvas.evaluate((element) => element.toDataURL());

for (const [name, options] of Object.entries(SCREENS)) {
  test.describe(`on ${name}`, () => {
    test.use(options);

    test("Colony offers a working colony, and Undo brings the drawing back", async ({ app, page }) => {
      const map = await page.getByRole("application").boundingBox();
      await app.drag([map.x + 60, map.y + map.height / 2], [map.x + 160, map.y + map.height / 2]);
      await expect(app.button("Undo")).toBeEnabled();
      const drawn = await app.scene();
      await showView(app, "Colony");
      await expect(page.locator("[data-testid=note]:visible")).toContainText("In a colony");
      await expect(app.button("Open a working colony")).toBeInViewport({ ratio: 1 });
      await app.expectAccessible();
      expect({ ...(await app.scene()), view: null }).toEqual({ ...drawn, view: null });

      await app.button("Open a working colony").click();
      await expect(page).toHaveTitle("A living colony · Wayfield");
      await expect(app.section("No colony yet")).toBeHidden();
      await expect(page.locator("[data-testid=figure]:visible")).toHaveText([/^[1-9]/, /^[1-9]/]);
      await app.expectAccessible();
      await app.button("Undo").click();
      await expect(page).toHaveTitle("Round the lake · Wayfield");
      expect((await app.scene()).map).toEqual(drawn.map);
    });

    test("the Lab shows a colony at work, and one click measures it", async ({ app, page }) => {
      const before = await app.scene();
      await showView(app, "Lab");
      await expect(page.locator("[data-testid=note]:visible")).toContainText("The Lab runs experiments");
      const clip = page.getByRole("img", { name: "The colony example at work" });
      await expect.poll(async () => total(await quarters(clip, 0xf0555a))).toBeGreaterThan(0);
      const first = await imageOf(clip);
      await expect.poll(async () => (await imageOf(clip)) === first).toBe(false);
      await expect(app.button("Run it on this colony")).toBeInViewport({ ratio: 1 });
      await app.expectAccessible();

      await app.button("Run it on this colony").click();
      await expect(page.getByTestId("lab-status")).toContainText("on “A living colony”");
      await expect(page.getByText(/weighted fields change deliveries by/)).toBeVisible();
      await expect(page.getByText("The scene has changed")).toBeHidden();
      expect({ ...(await app.scene()), view: null }).toEqual({ ...before, view: null });
    });

    test("the gallery opens with the lessons, and has a picture for each example", async ({ app, page }) => {
      await app.button("Examples").click();
      const titles = page.getByRole("dialog").locator("button b");
      await expect(titles.nth(0)).toHaveText("A* from scratch");
      await expect(titles.nth(1)).toHaveText("One field for a whole crowd");
      await expect(titles.nth(3)).toBeInViewport();
      await expect(app.section("The longest way").getByRole("button")).toHaveCount(3);
      await expect(titles.filter({ hasText: "Swim or walk?" })).toHaveCount(1);

      const fewestColours = () =>
        page.getByTestId("thumbnail").evaluateAll((canvases) => {
          const colours = ({ firstElementChild: canvas }) => {
            if (canvas instanceof SVGElement) return canvas.querySelectorAll("rect, circle").length;
            const image = canvas?.getContext("2d").getImageData(0, canvas.height * 0.3, canvas.width, 20);
            return new Set(new Uint32Array(image?.data.buffer)).size;
          };
          return Math.min(...canvases.map(colours));
        });
      await expect.poll(fewestColours, { timeout: 60_000 }).toBeGreaterThan(10);
      await app.expectAccessible();
    });
  });
}

test("thumbnails show the crowd, and every search of a race", async ({ app, page }) => {
  await app.button("Examples").click();
  const thumbnail = (name) => page.getByRole("dialog").getByRole("button", { name }).locator("canvas");
  // A path is red, and so are the first squad's units. Their route alone would cover under 3,000 pixels.
  await expect.poll(async () => Math.min(...(await quarters(thumbnail("Four ways"), RED)))).toBeGreaterThan(100);
  expect(total(await quarters(thumbnail("Ten thousand units"), RED))).toBeGreaterThan(5000);
});

test.describe("on a phone", () => {
  test.use(SCREENS["a light phone"]);

  test("the offer covers no map, and the colony fills its pane over a key of one line", async ({ app, page }) => {
    await showView(app, "Colony");
    const offer = await app.section("No colony yet").boundingBox();
    const above = await page.getByRole("application").boundingBox();
    expect(above.y + above.height).toBeLessThanOrEqual(offer.y);
    expect(above.height).toBeGreaterThanOrEqual(0.6 * 664);

    await app.button("Open a working colony").click();
    await expect(app.section("Key")).toContainText("Team 2");
    const tops = await page.locator("[aria-label=Key] > *").evaluateAll((items) => items.map((item) => item.offsetTop));
    expect(new Set(tops).size).toBe(1);
    const pane = await page.getByRole("application").boundingBox();
    const [{ map }, cell] = [await app.scene(), await app.locate()];
    const [[left, top], [right, bottom]] = [cell(-0.5, -0.5), cell(map.width - 0.5, map.height - 0.5)];
    const gaps = [left - pane.x, top - pane.y, pane.x + pane.width - right, pane.y + pane.height - bottom];
    expect(Math.max(...gaps)).toBeLessThan(1);
  });
});
