import { readFileSync } from "node:fs";
import { expect, test } from "./app.ts";

const captions = (page) => page.getByTestId("caption");

async function finished(app, title) {
  await app.example(title);
  await app.choose("Pace", "Instant");
  await expect(app.button("Play")).toBeVisible();
}

test("a race is scrubbed, rerun live, and kept by its link", async ({ app, page }) => {
  await finished(app, "Four ways round a lake");
  await expect(captions(page)).toHaveText([/94.8 · optimal/, /94.8 · optimal/, /· \+\d/, /116.8 · \+23.2%/]);

  await app.dragFrom((await app.locate())(87, 36), (await app.locate())(20, 38));
  await expect(captions(page).first()).toContainText("cost 11.0 · optimal");
  await page.mouse.up();
  await app.button("Undo").click();

  await expect(captions(page).first()).toContainText("94.8");
  await page.getByRole("slider", { name: "Expansion" }).fill("500");
  await app.button("Step back").click();
  const atStep = [/499 expanded$/, /499 expanded$/, /Weighted/, /79 expanded/];
  await expect(captions(page)).toHaveText(atStep);
  const link = await app.link();
  await page.goto("about:blank");
  await app.start(link);
  await expect(captions(page)).toHaveText(atStep);
});

test("at the slowest pace each neighbour is a step, and a cell tells its story", async ({ app, page }) => {
  await app.open("yard.txt", "S..\n..G");
  await expect(page).toHaveTitle("yard · Wayfield");
  await app.button("Search").click();
  await app.choose("Pace", "By neighbour");
  await app.button("Back to the start").click();
  const step = app.section("Step");
  await expect(step).toContainText("Only the start is open.");
  for (const [sentence, line] of [
    ["Closed 0, 0", "close the open node of lowest f"],
    ["1, 0 costs 1.0 this way: new.", "unseen? open it"],
    ["1, 1 costs 1.4 this way: new.", "unseen? open it"],
    ["0, 1 costs 1.0 this way: new.", "unseen? open it"],
    ["Closed 1, 1", "close the open node of lowest f"],
    ["0, 0 costs 2.8 this way: rejected.", "otherwise reject it"],
  ]) {
    await app.button("Step forward").click();
    await expect(step).toContainText(sentence);
    await expect(step.locator("[aria-current]")).toHaveText(line);
  }
  await expect(app.section("Open list").getByRole("listitem")).toHaveText([
    "1, 01.0 + 1.4 = 2.4",
    "0, 11.0 + 2.0 = 3.0",
  ]);
  await page.mouse.move(...(await app.locate())(1, 1));
  await expect(app.section("Cell 1, 1")).toContainText("g1.4h1.0f2.4Opened at expansion 1, closed at 2.");
});

test("a refusal names its cause and offers a fix, and an inadmissible heuristic is marked", async ({ app, page }) => {
  await app.button("Search").click();
  await app.choose("Heuristic", "Manhattan");
  await expect(captions(page)).toContainText("inadmissible");
  await app.choose("Heuristic", "Automatic");
  await page.getByLabel("Wrap around edges").check();
  await app.choose("Algorithm", "Jump point search");
  await app.button("Turn wrap off").click();
  await app.button("Make all open ground plain").click();
  await expect(page.getByRole("alert")).toBeHidden();
  await app.button("Skip to the end").click();
  await expect(captions(page)).toContainText("· optimal");
});

test("only the search that reopens finds the optimum", async ({ app, page }) => {
  await finished(app, "Why nodes reopen");
  await expect(captions(page)).toHaveText([/· optimal/, /· \+\d/]);
});

test("the road map and the puzzle", async ({ app, page }) => {
  await finished(app, "Arad to Bucharest");
  await expect(captions(page)).toContainText("cost 418 · optimal");
  for (const _ of [1, 2]) await app.button("Compare").click();
  await expect(captions(page).last()).toContainText(/Greedy.*cost 450/);
  for (const _ of [1, 2]) await app.button("Undo").click();
  await app.button("8-puzzle").click();
  await expect(captions(page)).toContainText("cost 31 · optimal");
  await expect(page.getByTestId("moves").getByRole("img")).toHaveCount(32);
  await app.type("Board", "213456780");
  await expect(captions(page)).toContainText("this board cannot be solved");
  await app.choose("Heuristic", "Misplaced tiles");
  await app.button("Graph").click();
  await expect(page.getByRole("alert").getByRole("button")).toHaveText(["Use the automatic heuristic"]);
});

test("a search exports as a Posthoc trace, with its map", async ({ app, page }) => {
  await app.openMap("yard.txt", "S#.\n..G");
  await app.button("Search").click();
  const files = {};
  page.on("download", async (file) => {
    files[file.suggestedFilename()] = readFileSync(await file.path(), "utf8");
  });
  await app.button("Export as a Posthoc trace").click();
  await expect.poll(() => Object.keys(files).sort()).toEqual(["yard.map", "yard.trace.json"]);
  expect(files["yard.map"]).toContain("map\n.@.\n...\n");
  const { version, events } = JSON.parse(files["yard.trace.json"]);
  expect([version, events[0].type, events.at(-1).type]).toEqual(["1.4.0", "source", "end"]);
});

test("the panel keeps to the pane that is pointed at, and to the one that is chosen", async ({ app, page }) => {
  await finished(app, "Greedy's trap");
  const start = await (await app.locate())(2, 5);
  const [first, second] = await Promise.all(
    [0, 1].map((pane) => page.getByRole("application").nth(pane).boundingBox()),
  );
  await page.mouse.move(...start);
  await expect(app.section("Cell 2, 5")).toContainText("A*");
  await page.mouse.move(start[0] + second.x - first.x, start[1] + second.y - first.y);
  await expect(app.section("Cell 2, 5")).toContainText("Greedy best-first");

  const chosen = page.locator("[data-testid=caption][aria-pressed=true]");
  await app.button("Compare").click();
  await captions(page).nth(1).click();
  await expect(app.section("Step")).toContainText("open, and cheaper? update it");
  await app.button("Remove A*").click();
  await expect(chosen).toContainText("Greedy");
  await app.button("Undo").click();
  await expect(captions(page)).toHaveCount(3);
  await expect(chosen).toContainText("Greedy");
});

test("no bar lies over a pane of a race, and presenting cuts no caption", async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await finished(app, "Four ways round a lake");
  const lowest = await app.map.last().boundingBox();
  for (const bar of [page.getByTestId("zoom"), app.button("Wall")])
    expect((await bar.boundingBox()).y).toBeGreaterThan(lowest.y + lowest.height);

  await app.button("Present").click();
  await expect(page.getByTestId("zoom")).toBeHidden();
  const cut = (boxes) =>
    boxes.filter((box) =>
      [box, ...box.children].some(
        (part) => part.scrollHeight > box.clientHeight || part.scrollWidth > part.clientWidth,
      ),
    ).length;
  await expect.poll(() => captions(page).evaluateAll(cut)).toBe(0);
});

test("a search's GIF ends on its path", async ({ app, page }) => {
  await app.open("yard.txt", "S..\n..G");
  await expect(page).toHaveTitle("yard · Wayfield");
  await app.button("Search").click();
  await page.keyboard.press("d");
  await expect(app.section("Guide")).toContainText("Came from");
  await app.button("Export").click();
  const framesWithPath = await page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
      await decoder.tracks.ready;
      const hasPath = async (frameIndex) => {
        const { image } = await decoder.decode({ frameIndex });
        const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
        context.drawImage(image, 0, 0);
        // The goal's cell, clear of its numbers. It turns from white to amber, and then to the path's pink.
        const [red, green] = context.getImageData(image.displayWidth * 0.96, image.displayHeight * 0.85, 1, 1).data;
        return red > 240 && green < 200;
      };
      const found = [];
      while (found.length < decoder.tracks.selectedTrack.frameCount) found.push(await hasPath(found.length));
      return found;
    },
    [...(await app.download("GIF"))],
  );
  expect(framesWithPath).toEqual([false, false, false, true]);
});
