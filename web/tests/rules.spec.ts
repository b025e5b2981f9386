import { mapToRows } from "../../wasm/src/scene/world.ts";
import { App, engine, expect, test } from "./app.ts";

const routeCosts = (app) => app.section("Squads").getByTestId("figure");
const table = (app) => app.section("Terrain and units");
const inTable = (app, name) => table(app).getByRole("button", { name, exact: true });
const rowsOf = async (app) => mapToRows(engine, await app.scene());

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a developer adds a forest, a tank, a portal and a ledge, races A*, and sends the link", async ({
  app,
  page,
  browser,
}) => {
  const rows = Array.from({ length: 14 }, (_, y) => (y === 5 ? `.S${".".repeat(16)}G.` : ".".repeat(20)));
  await app.open("level.txt", rows.join("\n"));
  await expect(routeCosts(app)).toHaveText(["17.0"]);
  const cell = await app.locate();

  await test.step("a tank that cannot enter the forest", async () => {
    await app.button("Terrain and units").click();
    await inTable(app, "Terrain").click();
    await inTable(app, "Unit type").click();
    await app.type("Name", "Tank");
    await app.choose("Size of Tank", "2 × 2");
    await app.button("Add a squad of it").click();
    await app.type("Forest for Tank", "x");
    await app.button("Close the table").click();
    // It is placed clear of the walkers.
    await app.button("Edit Tank").click();
    await app.type("Start column", 1);
    await app.type("Start row", 5);
    await app.button("Edit Tank").click();
    await expect(routeCosts(app)).toHaveText(["17.0", "16.0"]);
  });

  await test.step("walkers slip through a gap that the tanks go round", async () => {
    await page.keyboard.press("[");
    await app.drag(cell(10, 4), cell(10, 0));
    await app.drag(cell(10, 6), cell(10, 9));
    await expect(routeCosts(app)).toHaveText(["17.0", "20.0"]);
    await expect(page.getByTestId("legend")).toContainText("Too narrow");
  });

  await test.step("a portal, and a ledge against the walkers", async () => {
    await page.keyboard.press("y");
    await app.button("Left only").click();
    await page.mouse.click(...cell(10, 5));
    await expect(routeCosts(app)).toHaveText(["19.8", "20.0"]);
    await page.keyboard.press("q");
    await app.drag(cell(5, 5), cell(14, 5));
    await expect(routeCosts(app)).toHaveText(["9.0", "8.0"]);
  });

  await test.step("A* finds the tank's route, in the app and in the exported script", async () => {
    await app.button("Search").click();
    await app.choose("Unit", "Tank, 2 × 2");
    await app.choose("Pace", "Instant");
    await expect(page.getByTestId("caption")).toContainText("cost 8.0 · optimal");
    expect(await app.outputOfCode()).toMatch(/^astar found 80 /);
  });

  await test.step("the link opens it all in another browser", async () => {
    const other = new App(await (await browser.newContext()).newPage());
    await other.start(await app.link());
    expect(await other.scene()).toEqual(await app.scene());
    await other.button("Field").click();
    await expect(routeCosts(other)).toHaveText(["9.0", "8.0"]);
    expect(other.problems).toEqual([]);
    await other.page.context().close();
  });
});

test("a name stays text, a bad one is refused, and removing what is in use warns and undoes", async ({ app, page }) => {
  const name = '<i>"Wood"</i> \\';
  await app.example("Combined arms");
  await expect(routeCosts(app)).toHaveText([/\d/, /\d/, /\d/, /\d/]);
  const costs = await routeCosts(app).allTextContents();
  await app.button("Terrain and units").click();
  await page.getByLabel("Mud for Tank").click();
  await page.keyboard.type("12");
  await page.keyboard.press("Tab");
  await expect(page.getByLabel("Mud for Tank")).toHaveValue("×4");
  await expect(table(app).getByRole("status")).toContainText("A cost is from ×0.1 to ×9");
  await inTable(app, "Forest").click();
  await app.type("Name", "Pier");
  await expect(table(app).getByRole("status")).toHaveText('Two terrains are named "Pier".');
  await app.type("Name", name);
  await expect(page.getByTestId("tool-options")).toContainText(name);
  expect(await app.outputOfCode()).toContain("arrivals");
  const before = await app.scene();

  await app.button(`Remove ${name}`).click();
  await expect(table(app).getByRole("alert")).toContainText(/cells become land\. 3 unit types lose their cost/);
  await app.button("Remove").click();
  await expect(routeCosts(app).nth(1)).not.toHaveText(costs[1]);
  expect((await rowsOf(app)).terrain[28]).toContain("=ppppppp~");
  await app.type("Water for Boat", "x");
  await expect(app.section("Squads")).toContainText("It cannot stand on its marker");
  await inTable(app, "Boat").click();
  await app.button("Remove Boat").click();
  await expect(table(app).getByRole("alert")).toContainText("1 squad stays");
  await app.button("Remove").click();
  for (const _ of [1, 2, 3]) await app.button("Undo").click();
  await expect(routeCosts(app)).toHaveText(costs);
  expect(await app.scene()).toEqual(before);
});

test("cells pasted into another scene bring their terrains and arrows", async ({ app, page }) => {
  // Reading the scene replaces the clipboard, so that is done first.
  await app.example("Combined arms");
  const target = (await app.locate())(20, 6);
  await app.example("Portals and ledges");
  const [cell, from] = [await app.locate(), await rowsOf(app)];
  await page.keyboard.press("m");
  await app.drag(cell(11, 12), cell(26, 13));
  await page.keyboard.press("Control+c");
  await app.example("Combined arms");
  await page.keyboard.press("m");
  await page.mouse.move(...target);
  await page.keyboard.press("Control+v");
  await expect.poll(async () => (await rowsOf(app)).terrain[6].slice(20, 36)).toBe(from.terrain[12].slice(11, 27));
  expect((await rowsOf(app)).oneWay[6].slice(19, 23)).toBe(".vv.");
  expect((await app.scene()).terrains.map(({ name }) => name)).toEqual(["Forest", "Pier", "Lava"]);
});

test("the range follows the budget and the squad", async ({ app, page }) => {
  await app.example("A turn's range");
  await app.type("Budget", 1);
  await expect(page.getByTestId("legend")).toContainText("9 cells within 1");
  await app
    .section("Squads")
    .getByRole("button", { name: /^Ranger/ })
    .click();
  await expect(page.getByTestId("legend")).toContainText("5 cells within 1");
});

test("a range shows the way to the pointer, markers block it, and a terrain can block sight", async ({ app, page }) => {
  await app.follow("lookout");
  await app.watchCanvasText();
  const cell = await app.locate();
  const lastText = async () => (await app.canvasText()).filter((text) => /^\d/.test(text)).at(-1);
  await page.mouse.move(...cell(12, 8));
  await expect.poll(lastText).toBe("2.5");
  await app.drag(cell(13, 8), cell(17, 1));
  await page.mouse.move(...cell(16, 8));
  await expect.poll(lastText).toBe("5.5");

  await expect(page.getByTestId("legend")).toContainText("Out of sight");
  await app.button("Terrain and units").click();
  await table(app).getByRole("button", { name: "Forest" }).click();
  await page.getByRole("switch", { name: "Blocks sight" }).click();
  await page.getByRole("switch", { name: "Sight", exact: true }).click();
  await expect(page.getByTestId("legend")).not.toContainText("Out of sight");
  expect(await app.scene()).toMatchObject({ terrains: [{ opaque: false }], view: { fieldOfView: false } });
});

test("half-typed costs close no ground, and the table and the trials end with their scene", async ({ app, page }) => {
  await app.example("Combined arms");
  await expect(routeCosts(app)).toHaveText([/\d/, /\d/, /\d/, /\d/]);
  await app.button("Edit Fliers").click();
  await app.button("Time it").click();
  await expect(app.section("Time trials")).toContainText("as drawn now");
  await app.button("Terrain and units").click();

  const cost = page.getByLabel("Mud for Tank");
  await cost.click();
  await page.keyboard.press("End");
  for (const key of ["Backspace", "Backspace", "0", "."]) await page.keyboard.press(key);
  await expect(cost).toHaveValue("0.");
  await expect(app.section("Time trials")).toContainText("as drawn now");
  await page.keyboard.press("5");
  await expect(app.section("Time trials")).toContainText("before the last edit");
  await app.type("Usual cost of Forest", "");
  await expect(page.getByLabel("Usual cost of Forest")).toHaveValue("×1.5");
  await expect(cost).toHaveValue("×0.5");

  await app.example("A turn's range");
  await expect(table(app)).toBeHidden();
  await expect(app.section("Time trials")).toBeHidden();
});
