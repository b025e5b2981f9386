import { expect, test } from "./app.ts";

const tick = (page) => page.getByRole("slider", { name: "Tick" });
const deliveries = (app) => app.section("Teams").getByTestId("figure");

async function runUntil(app, ticks) {
  await app.choose("Speed", "Fastest");
  await expect.poll(async () => Number(await tick(app.page).getAttribute("max"))).toBeGreaterThan(ticks);
  await app.button("Pause").click();
}

async function scrubTo(page, target) {
  await tick(page).fill(String(target));
  await expect(page.getByTestId("readout")).toHaveText(`tick ${target.toLocaleString("en")}`);
}

test("a colony is built up from nothing while it runs", async ({ app, page }) => {
  await app.openMap("yard.txt", `${".".repeat(30)}\n`.repeat(20));
  await app.button("Colony").click();
  await app.button("Add a team").first().click();
  const cell = await app.locate();

  await app.button("Brush").click();
  await app.drag(cell(14, 4), cell(14, 9));
  await app.choose("Speed", "16×");
  await expect(deliveries(app)).toHaveText([/^[1-9]/]);
  await page.getByText("Live fields").click();
  await expect(page.getByRole("button", { name: "1 · Wood" }).first()).toBeVisible();

  await app.button("Place a building").click();
  await app.drag(cell(20, 3), cell(24, 4));
  await app.button("Stone").click();
  await app.type("Workers", 2);
  await app.button("Place a war or clearing flag").click();
  await app.button("Clearing").first().click();
  await page.mouse.click(...cell(22, 14));
  await app.drag(cell(26.5, 14), cell(24.5, 14));
  expect(await app.scene()).toMatchObject({
    buildings: [{}, { area: { x: 20, y: 3, width: 5, height: 2 }, wants: ["wood", "wheat", "stone"], hires: 2 }],
    flags: [{ kind: "clearing", at: { x: 22, y: 14 }, radius: 2 }],
  });
  await app.button("Remove flag").click();
  expect((await app.scene()).flags).toEqual([]);
});

test("a unit tells its job, and its field can be drawn", async ({ app, page }) => {
  await app.example("Forbidden ground");
  await runUntil(app, 10);
  await scrubTo(page, 9);
  await page.mouse.click(...(await app.locate())(13, 17));
  const card = app.section(/Worker \d+ · Team 1/);
  await expect(card).toContainText("Fetching wood for building 1");
  await expect(card).toContainText("Its field: Wood");
  await expect(page.getByTestId("legend")).toContainText("Team 1 · Wood");
  await app.button("Draw its field").click();
  await expect(page.getByTestId("legend")).not.toContainText("Cost to goal");
});

test("the panel leads with the teams and their buildings, and folds the fields away", async ({ app, page }) => {
  await app.example("A living colony");
  await expect(page.locator("aside h2").first()).toHaveText("Teams · deliveries");
  await expect(page.getByText("Live fields")).toBeAttached();
  await expect(page.getByTestId("live-fields")).toBeHidden();
  await app
    .section("Teams")
    .getByRole("button", { name: /^Team 2/ })
    .click();
  await expect(app.section("Team 2 fetches").getByRole("button")).toHaveText([/3.*Wood.*Wheat/, /4.*Algae/]);
  await page.getByRole("button", { name: "For building 4" }).click();
  await expect(app.section("Building 4")).toBeVisible();
});

test("scrubbing back replays exactly, edits included", async ({ app, page }) => {
  await app.example("A living colony");
  await runUntil(app, 300);
  await scrubTo(page, 300);
  const cell = await app.locate();
  await app.button("Brush").click();
  await app.drag(cell(22, 22), cell(22, 32));
  await page.mouse.move(0, 0);
  await expect(tick(page)).toHaveAttribute("max", "300");
  await app.button("Play").click();
  await runUntil(app, 900);

  const lookAt = async (target) => {
    await scrubTo(page, target);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    return app.pixels(1);
  };
  const first = await lookAt(800);
  expect(await lookAt(100)).not.toBe(first);
  expect(await lookAt(800)).toBe(first);
});

test("steps that are pressed together all run, however slow a tick is", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open("yard.txt", "S..G");
  await expect(page).toHaveTitle("yard · Wayfield");
  await app.button("Step forward").click();
  await expect(tick(page)).toHaveValue("1");
  await page.workers()[0].evaluate(() => {
    let now = performance.now();
    performance.now = () => (now += 5);
  });
  await app.button("Step forward").evaluate((button) => Array.from({ length: 6 }, () => button.click()));
  await expect(tick(page)).toHaveValue("7");
});

test("congestion shows in the Field view", async ({ app, page }) => {
  await app.example("Two crowds, one bridge");
  await runUntil(app, 1);
  const plain = await app.pixels(0);
  await page.getByLabel("Congestion").check();
  // At the fastest speed the crowds can be across, and their marks faded, before the first look.
  await app.choose("Speed", "2×");
  await app.button("Start a new run").click();
  await app.button("Play").click();
  await expect(page.getByTestId("legend")).toContainText("Waited");
  await expect.poll(() => app.pixels(0)).not.toBe(plain);
});

test("a team settles on land, says what it lacks, and goes with its paint as one undo", async ({ app, page }) => {
  await app.openMap("shore.txt", `${"~".repeat(16)}${".".repeat(14)}\n`.repeat(20));
  await app.button("Colony").click();
  await expect(app.section("Teams")).toContainText("12 marchers");
  await app.button("Add a team").first().click();
  await expect(app.section("Teams")).toContainText("Building 1 wants wood or wheat, and the map has none");
  const { squads, buildings } = await app.scene();
  expect(squads.map(({ role }) => role)).toEqual(["worker"]);
  expect(Math.min(squads[0].at.x, buildings[0].area.x)).toBeGreaterThanOrEqual(16);

  const cell = await app.locate();
  await app.button("Place a war or clearing flag").click();
  await page.mouse.click(...cell(25, 15));
  await expect(app.section("Flag 1")).toContainText("Flag 1 needs warriors, and Team 1 has none.");
  await app.button("Add warriors").click();
  await expect(app.section("Flag 1")).not.toContainText("has none");

  await app.button("Brush").click();
  await app.choose("Layer", "Forbidden area");
  await app.drag(cell(22, 3), cell(27, 3));
  const painted = await app.scene();
  expect(painted.map.forbidden.some(Boolean)).toBe(true);
  await app.button("Edit Team 1").click();
  await app.button("Remove team").click();
  const removed = await app.scene();
  expect([removed.squads, removed.flags, removed.map.forbidden.some(Boolean)]).toEqual([[], [], false]);
  await app.button("Undo").click();
  await expect(app.button("Edit Team 1")).toBeVisible();
  expect({ ...(await app.scene()), view: null }).toEqual({ ...painted, view: null });
});
