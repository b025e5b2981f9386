import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import sirv from "sirv";
import { makeScene } from "../../wasm/src/scene/gate.ts";
import { sceneToLink } from "../../wasm/src/scene/link.ts";
import { App, engine, expect, PHONE, test, touchscreen } from "./app.ts";

const MARKUP = '"><img src=x onerror=alert(1)>../';

const linkTo = (contents, base = "./") =>
  sceneToLink(engine, makeScene(engine, engine.blankMap(8, 6, "plain"), contents), base);

/** Waits until the edit is stored. */
async function paintAt(app, x, y) {
  await app.page.mouse.click(...(await app.locate())(x, y));
  await expect(async () => {
    await app.page.keyboard.press("Escape");
    await app.page.keyboard.press("Control+Shift+o");
    await expect(app.page.getByRole("dialog")).toContainText(/edited[^·]*· open now/, { timeout: 1000 });
  }).toPass();
  await app.button("Close").click();
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a large map, which is saved by a worker of its own, outlasts a quick Back and a reload", async ({
  app,
  page,
}) => {
  await app.open("large.txt", `S${".".repeat(1022)}G\n${`${".".repeat(1024)}\n`.repeat(1023)}`);
  await expect(page).toHaveTitle("large · Wayfield");
  await page.getByRole("application").click();
  const drawn = await app.walls();
  expect(drawn).toBeGreaterThan(0);
  await page.goto(await linkTo({ title: "Theirs" }));
  await expect(page).toHaveTitle("Theirs · Wayfield");
  await page.goBack();
  await expect(page).toHaveTitle("large · Wayfield");
  expect(await app.walls()).toBe(drawn);
  // The page objects to leaving for as long as an edit is not stored.
  const mayLeave = () => dispatchEvent(new Event("beforeunload", { cancelable: true }));
  await expect.poll(() => page.evaluate(mayLeave)).toBe(true);
  await page.reload();
  expect(await app.walls()).toBe(drawn);
});

for (const way of ["a link", "Back"]) {
  test(`${way} is followed while a first edit is still with the engine`, async ({ app, page }) => {
    const theirs = await linkTo({ title: "Theirs" }, "");
    await page.goto(`./${theirs}`);
    await expect(page).toHaveTitle("Theirs · Wayfield");
    await page.goto(await linkTo({ title: "Mine" }));
    await expect(page).toHaveTitle("Mine · Wayfield");
    const cell = (await app.locate())(3, 3);
    // Holds the page's messages to the engine until the address changes.
    await page.evaluate(() => {
      const post = MessagePort.prototype.postMessage;
      const held = [];
      MessagePort.prototype.postMessage = function (...message) {
        held.push(() => post.apply(this, message));
      };
      addEventListener("popstate", () => {
        MessagePort.prototype.postMessage = post;
        for (const send of held.splice(0)) send();
      });
    });
    await page.mouse.click(...cell);
    await (way === "Back" ? page.goBack() : page.goto(`./${theirs}`));
    await expect(page).toHaveTitle("Theirs · Wayfield");
    await (way === "Back" ? page.goForward() : page.goBack());
    await expect(page).toHaveTitle("Mine · Wayfield");
    expect(await app.walls(), "one dab of the 2 x 2 brush").toBe(4);
  });
}

for (const [name, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(`on a ${name}`, () => {
    test.use(options);

    test("a drawing outlasts a reload, another link, Back and a second tab", async ({ app, page, context }) => {
      await page.goto(await linkTo({ title: "Mine" }));
      await expect(page).toHaveTitle("Mine · Wayfield");
      await paintAt(app, 2, 2);
      const drawn = await app.walls();
      expect(drawn).toBeGreaterThan(0);
      await page.reload();
      expect(await app.walls()).toBe(drawn);

      const second = new App(await context.newPage());
      await second.start();
      await paintAt(second, 6, 4);
      expect(await second.walls()).toBeGreaterThan(drawn);
      await second.page.close();

      await page.goto(await linkTo({ title: "Theirs" }));
      await expect(page).toHaveTitle("Theirs · Wayfield");
      await page.goBack();
      await expect(page).toHaveTitle("Mine · Wayfield");
      expect(await app.walls()).toBe(drawn);

      await page.keyboard.press("Control+Shift+o");
      await expect(page.getByRole("dialog").getByRole("button", { name: /^Mine/ })).toHaveCount(2);
      await app.expectAccessible();
      await page.getByRole("button", { name: /^Theirs/ }).click();
      await expect(page).toHaveTitle("Theirs · Wayfield");
    });

    test("markup stays text, and the embed leaves scrolling and storage alone", async ({
      app,
      page,
      browser,
      baseURL,
    }) => {
      await page.goto(await linkTo({ title: MARKUP, note: MARKUP }));
      await expect(page.locator("[data-testid=note]:visible")).toHaveText(MARKUP);
      await app.button("Share").click();
      await app.button("Embed, or send a file").click();
      const snippet = await page.getByRole("textbox", { name: "Snippet" }).inputValue();
      await app.expectAccessible();
      const download = page.waitForEvent("download");
      await app.button("Save as a file").click();
      expect((await download).suggestedFilename()).toBe("img-src-x-onerror-alert-1.wayfield.json");
      await app.type("Public address", "https://example.org/play/?x");
      await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/^https:\/\/example\.org\/play\/#scene=/);
      await expect(page.locator("img")).toHaveCount(0);

      const host = await (await browser.newContext(options)).newPage();
      await host.goto(`${baseURL}manifest.webmanifest`);
      await host.setContent(`<meta name="viewport" content="width=device-width">${snippet}<p style="height:300vh">`);
      await expect(host.locator("iframe")).toHaveAttribute("title", MARKUP);
      await expect(host.frameLocator("iframe").getByRole("heading")).toHaveText(MARKUP);
      await expect(host.locator("img")).toHaveCount(0);
      if (options.hasTouch) {
        const touch = await touchscreen(host);
        await touch("touchStart", { x: 200, y: 300 });
        for (const y of [270, 240, 200]) await touch("touchMove", { x: 200, y });
        await touch("touchEnd");
      } else {
        await host.mouse.move(200, 300);
        await host.mouse.wheel(0, 100);
      }
      await expect.poll(() => host.evaluate(() => scrollY)).toBeGreaterThan(0);
      const traces = async () => [
        ...(await indexedDB.databases()),
        ...(await navigator.serviceWorker.getRegistrations()),
      ];
      expect(await host.evaluate(traces)).toEqual([]);
      await host.context().close();
    });
  });
}

test("a link too long for chat brings up the dialog, with the file", async ({ app, page }) => {
  let seed = 1;
  const cell = () => {
    seed = (seed * 48271) % 2147483647;
    return ".#~="[seed % 4];
  };
  await app.open("noise.txt", Array.from({ length: 128 }, () => Array.from({ length: 128 }, cell).join("")).join("\n"));
  await expect(page).toHaveTitle("noise · Wayfield");
  expect((await app.scene()).map.width).toBe(128);
  await app.button("Share").click();
  await expect(page.getByRole("dialog")).toContainText("too long for chat programs");
  await expect(app.button("Save as a file")).toBeVisible();
});

test("a sandboxed embed says what it needs, whether or not its host lets it load scripts", async ({ page }) => {
  const site = sirv("dist");
  const server = createServer((request, response) => {
    if (request.url.startsWith("/open/")) response.setHeader("access-control-allow-origin", "*");
    request.url = request.url.replace(/^\/(open|closed)/, "");
    site(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    const base = `http://localhost:${server.address().port}`;
    await page.goto(`${base}/manifest.webmanifest`);
    for (const [host, text] of Object.entries({ closed: "did not load", open: "could not start" })) {
      await page.setContent(`<iframe sandbox="allow-scripts" src="${base}/${host}/?embed"></iframe>`);
      const message = page.frameLocator("iframe").locator("p:visible", { hasText: text });
      await expect(message).toContainText("allow-same-origin");
    }
    await page.setContent(`<iframe sandbox="allow-scripts allow-same-origin" src="${base}/closed/?embed"></iframe>`);
    await expect(page.frameLocator("iframe").getByRole("heading")).toHaveText("Round the lake");
  } finally {
    server.close().closeAllConnections();
  }
});

test("it asks before it takes a new version, and works with the server gone", async ({ page }) => {
  const site = sirv("dist");
  let worker = readFileSync("dist/service-worker.js", "utf8");
  const server = createServer((request, response) => {
    request.url = request.url.replace("/deep/", "/");
    if (!request.url.startsWith("/service-worker.js")) site(request, response);
    else response.writeHead(200, { "content-type": "text/javascript" }).end(worker);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const app = new App(page);
  try {
    await app.start(`http://localhost:${server.address().port}/deep/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    worker = worker.replace('"version":"', '"version":"next');
    // A Chromium that has just started puts off its own check for updates, so the new script gets a new address.
    await page.evaluate(async () => void (await navigator.serviceWorker.register("service-worker.js?next")));
    await expect(page.getByText("A new version is ready")).toBeVisible();
  } finally {
    server.close().closeAllConnections();
  }
  await Promise.all([page.waitForEvent("load"), app.button("Reload").click()]);
  await expect(page.getByRole("main")).toBeVisible();
  await app.example("Arad to Bucharest");
});

test("in an embed, a finger on a marker drags it and leaves the page still", async ({ browser, baseURL }) => {
  const host = await (await browser.newContext({ ...PHONE, reducedMotion: "reduce" })).newPage();
  const map = engine.blankMap(21, 21, "plain");
  const squads = [{ id: 0, name: "", at: { x: 10, y: 0 }, size: 1, speeds: { walk: 16, swim: 0 } }];
  const scene = makeScene(engine, map, { squads, goals: [{ at: { x: 10, y: 10 } }] });
  const source = await sceneToLink(engine, scene, `${baseURL}?embed`);
  await host.goto(`${baseURL}manifest.webmanifest`);
  await host.setContent(`<meta name="viewport" content="width=device-width">
    <iframe width="360" height="600" src="${source}"></iframe><p style="height:300vh">`);
  const announced = host.frameLocator("iframe").getByTestId("announcer");
  await expect(announced).toContainText("10.0 steps");

  const box = await host.frameLocator("iframe").getByRole("application").boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const touch = await touchscreen(host);
  await touch("touchStart", { x, y });
  for (const rise of [30, 60, 80]) await touch("touchMove", { x, y: y - rise });
  await touch("touchEnd");
  await expect(announced).toContainText(": 5.0 steps");
  expect(await host.evaluate(() => scrollY)).toBe(0);
});
