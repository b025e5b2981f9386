// A stranger's first minute: what loads, what the first screen says, and where it leads.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { App, expect, PHONE, test } from "./app.ts";

const SHORT_PHONE = { ...PHONE, viewport: { width: 390, height: 664 } };
const LIMIT = 350_000;

test.use({ opening: null });

for (const [device, options] of Object.entries({ desktop: {}, phone: SHORT_PHONE })) {
  test.describe(device, () => {
    test.use(options);

    test("units move before more than 350 KB have loaded", async ({ page, context, baseURL }) => {
      let bytes = 0;
      // Whatever would pass the limit never arrives.
      await context.route("**/*", async (route) => {
        const path = route.request().url().slice(baseURL.length) || "index.html";
        bytes += gzipSync(readFileSync(`dist/${path}`)).length;
        if (bytes <= LIMIT && !/service-worker|\/rest-/.test(path)) await route.continue();
      });
      const app = new App(page);
      await app.start();
      const frames = new Set();
      await expect.poll(async () => frames.add(await app.pixels(1)).size).toBeGreaterThan(3);
    });

    test("the first screen says what this is", async ({ app, page }) => {
      await expect(page.getByText("Pathfinding playground")).toBeInViewport({ ratio: 1 });
      await expect(app.button("Examples").getByText("Examples")).toBeVisible();
    });
  });
}

test("a search that is asked for at once fetches the rest of the engine itself", async ({ page }) => {
  // The timer that would fetch it in the background never fires.
  await page.addInitScript(() => {
    const soon = setTimeout;
    globalThis.setTimeout = (run, delay, ...rest) => (delay === 2000 ? 0 : soon(run, delay, ...rest));
  });
  const app = new App(page);
  await app.start();
  await app.example("Four ways round a lake");
  await page.keyboard.press("End");
  await expect(page.getByRole("main")).toContainText(/Dijkstra.*cost 94.8 · optimal/);
  expect(app.problems).toEqual([]);
});

test("a pasted link has a picture and a description", async ({ app, page, request }) => {
  const content = (property) => page.locator(`meta[property="og:${property}"]`).getAttribute("content");
  expect(await content("description")).toContain("A*");
  expect((await request.get(await content("image"))).headers()["content-type"]).toBe("image/jpeg");
  expect(app.problems).toEqual([]);
});

test("Help leads to the manual, in which every link leads somewhere", async ({ app, page, context }) => {
  await app.button("Help").click();
  const opened = context.waitForEvent("page");
  await page.getByRole("link", { name: "Read the manual" }).click();
  const manual = new App(await opened);
  await expect(manual.page.getByRole("heading", { level: 1 })).toHaveText("Using Wayfield");
  await manual.expectAccessible();

  const addresses = (selector) => manual.page.locator(selector).evaluateAll((links) => links.map(({ href }) => href));
  const [wanted, found] = [[], []];
  for (const address of await addresses("nav a:not(.home)")) {
    await manual.page.goto(address);
    const anchors = await manual.page.locator("[id]").evaluateAll((headings) => headings.map(({ id }) => id));
    found.push(address, ...anchors.map((id) => `${address}#${id}`));
    wanted.push(...(await addresses("main a[href]:not([href^=http])")));
  }
  expect(wanted.length).toBeGreaterThan(20);
  expect(wanted.filter((address) => !found.includes(address))).toEqual([]);
});

test.describe("on a short phone", () => {
  test.use(SHORT_PHONE);

  test("the map has 60% of the screen, with no button over it, and a tap is answered in sight", async ({
    app,
    page,
  }) => {
    for (const title of ["Swim or walk?", "Four ways round a lake"]) {
      await app.example(title);
      const stage = await page.getByRole("main").boundingBox();
      expect((stage.width * stage.height) / (390 * 664)).toBeGreaterThanOrEqual(0.6);
      await expect(page.getByRole("application").getByRole("button")).toHaveCount(0);
      await app.expectAccessible();
    }
    await app.example("Swim or walk?");
    await expect(app.section("Key")).toContainText(/Walkers.*Slow swimmers.*Fast swimmers/);
    await app.openSheet(/^Tools/);
    await app.button("Move and inspect").click();
    await app.expectAccessible();
    await page.getByRole("button", { name: /^Tools/ }).click();
    await page.touchscreen.tap(...(await app.locate())(35, 74));
    await expect(
      page
        .getByText(/35, 74/)
        .filter({ visible: true })
        .first(),
    ).toBeInViewport({ ratio: 1 });
  });

  test("an embed answers a tap", async ({ app, page }) => {
    const link = await app.link();
    await page.goto(link.replace("#", "?embed#"));
    const { x, y, width, height } = await page.getByRole("application").boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height * 0.8);
    await expect(
      page
        .getByText(/4[12], \d\d/)
        .filter({ visible: true })
        .first(),
    ).toBeInViewport({ ratio: 1 });
  });
});
