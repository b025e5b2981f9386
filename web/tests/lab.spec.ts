import { planOf } from "../../wasm/src/scene/rules.ts";
import { worldOf } from "../../wasm/src/scene/world.ts";
import { engine, expect, test } from "./app.ts";

const status = (page) => page.getByTestId("lab-status");

async function exported(app) {
  const lines = String(await app.download("Export CSV"))
    .trim()
    .split("\r\n");
  return lines.map((line) => line.split(","));
}

const chooseQueries = (app, name, text) => app.upload("Choose", { [name]: text });

test("routing is cancelled, run again, and gives what the engine gives", async ({ app, page }) => {
  await app.button("Lab").click();
  await app.button("Open the colony example").click();
  await expect(app.button("Open the colony example")).toBeHidden();
  await app.type("Ticks in each run", 1_000_000);
  await app.button("Run").dblclick();
  await expect(status(page)).toContainText("Running");
  await app.button("Cancel").dblclick();
  await expect(status(page)).toContainText("Cancelled");
  await expect.poll(() => page.workers().length).toBe(1);

  await app.type("Ticks in each run", 400);
  await app.button("Run").click();
  await expect(status(page)).toContainText("Finished on “A living colony”");
  const rows = await exported(app);
  expect(rows).toHaveLength(21);

  const scene = await app.scene();
  const routing = { ...scene.routing, classicFields: true, roundTrips: false };
  const traffic = { ...scene.traffic, diagonalTiming: false };
  const sim = new engine.Simulation(worldOf(engine, scene), planOf({ ...scene, seed: 2, routing, traffic }));
  while (sim.tick() < 400) sim.step();
  expect(sim.deliveries()).toBeGreaterThan(0);
  expect(rows[2].slice(1, 5)).toEqual(['"Classic"', "2", "400", String(sim.deliveries())]);

  await app.type("Ticks in each run", 1_000_000);
  await app.button("Run").click();
  await app.button("Cancel").click();
  await expect(status(page)).toContainText("earlier results");
  await app.example("Round trips");
  await app.button("Lab").click();
  const download = page.waitForEvent("download");
  expect(await exported(app)).toEqual(rows);
  expect((await download).suggestedFilename()).toBe("a-living-colony-routing.csv");
});

test("the offered experiment stays on the example until the open scene is asked for", async ({ app, page }) => {
  await app.button("Lab").click();
  await app.type("Ticks in each run", 1_000_000);
  await app.button("Run it on this colony").click();
  await app.button("Cancel").click();
  await app.type("Ticks in each run", 300);
  await app.button("Run").click();
  await expect(status(page)).toContainText("Finished on “A living colony”");
  await expect(app.section("An experiment to try")).toBeHidden();
  await expect(page).toHaveTitle("Swim or walk? · Wayfield");
  await app.button("Run it on the open scene").click();
  await expect(status(page)).toContainText("Finished on “Swim or walk?”");
});

test("a field is set against A*, and the results notice a change of scene", async ({ app, page }) => {
  await app.button("Lab").click();
  await app.button("Field or A*").click();
  await app.choose("Units, up to", "64");
  await app.button("Run").click();
  await expect(status(page)).toContainText("Finished");
  await expect(app.section("Lab")).toContainText("over 64 random starts");
  expect((await exported(app)).map((row) => row[1]).join()).toBe("units,1,2,4,8,16,32,64");

  await app.button("4-way").click();
  await expect(page.getByText("The scene has changed")).toBeVisible();
  await app.button("Undo").click();
  await expect(page.getByText("The scene has changed")).toBeHidden();
});

test("a query file is sorted and paged, and a row opens in Search as one edit", async ({ app, page }) => {
  await app.open("yard.txt", "S.....\n.####.\n.....G\n~~~~~~\n");
  await expect(page).toHaveTitle("yard · Wayfield");
  const before = await app.scene();
  await app.button("Lab").click();
  await app.button("Benchmark").click();
  await chooseQueries(app, "bad.scen", "version 1\n0 m 6 4 0 0 x 0 1\n");
  await expect(page.getByText(/Line 2.*goal x/)).toBeVisible();

  const trips = [...Array(25).fill("0 0 1 0 1"), "2 0 3 2 7", "1 1 0 0 2", "0 3 5 3 5"];
  await chooseQueries(app, "=<b>.scen", `version 1\n${trips.map((trip) => `0 m 6 4 ${trip}\n`).join("")}`);
  await expect(status(page)).toContainText("Finished");
  await expect(app.section("Lab")).toContainText("28 queries of =<b>.scen");
  await expect(app.section("Lab")).toContainText("travel on water alone: 1 of 28");
  expect((await exported(app))[1][1]).toBe(`"'=<b>.scen"`);

  const rows = app.section("Queries").locator("tbody tr");
  await app.button("Next page").click();
  await expect(rows).toHaveText([/7\.00/, /≠ blocked/, /on water/]);
  await app.button("Expanded of A*").click();
  await expect(rows).toHaveCount(25);
  const cells = await rows.first().getByRole("cell").allInnerTexts();
  await rows.first().getByRole("button", { name: "Open line 27 in Search" }).click();
  await expect(page.getByTestId("caption")).toHaveText(
    [3, 6].map((cell) => new RegExp(`\\D${cells[cell]} expanded.*cost 7`)),
  );
  expect((await app.scene()).goals).toEqual([...before.goals, { at: { x: 3, y: 2 }, group: 1 }]);

  await app.button("Undo").click();
  expect(await app.scene()).toMatchObject({ goals: before.goals, search: before.search });
  await app.button("Lab").click();
  await expect(rows.first()).toContainText("2, 0 → 3, 2");
});

test("doors are measured beside the published figures, whatever scene is open", async ({ app, page }) => {
  await app.button("Lab").click();
  await app.button("Doors").click();
  await expect(app.section("Lab")).toContainText("no tool for certifying a building");
  await page.getByLabel("People", { exact: true }).selectOption({ label: "100" });
  await app.button("Run").click();
  await expect(status(page)).toHaveText("Finished");
  await expect(page.getByRole("row", { name: /^1.2\sm/ })).toContainText("2.36Seyfried");

  const [headings, ...rows] = await exported(app);
  expect(headings.join().replaceAll('"', "")).toBe("door_metres,people,speed,seed,people_per_second,seconds");
  expect(rows).toHaveLength(15);
  for (const [metres, people, , , flow, seconds] of rows.map((row) => row.map(Number))) {
    expect(flow / metres).toBeGreaterThan(1.2);
    expect(flow / metres).toBeLessThan(2.7);
    expect(seconds).toBeGreaterThan((0.8 * people) / flow);
  }
});
