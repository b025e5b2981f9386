import { centerOf } from "../../wasm/src/plane.ts";
import { expect, test } from "./app.ts";

const wallsOf = ({ map }) =>
  [...map.terrain].flatMap((terrain, cell) =>
    terrain === 1 ? { x: cell % map.width, y: Math.floor(cell / map.width) } : [],
  );

/** Where each wall lies from the first, in the plane. */
function shapeOf(scene) {
  const middles = wallsOf(scene).map((cell) => centerOf(scene.rules.moves, cell));
  return middles.map(({ x, y }) => `${(x - middles[0].x).toFixed(2)}, ${(y - middles[0].y).toFixed(2)}`);
}

async function openBlank(app, width, height) {
  await app.page.keyboard.press("n");
  await app.type("Width", width);
  await app.type("Height", height);
  await app.choose("Cells", "Hexagons");
  await app.button("Create").click();
  await expect(app.button("Hex")).toHaveAttribute("aria-pressed", "true");
}

test("a hex map is drawn on, searched, cropped and exported", async ({ app, page }) => {
  await openBlank(app, 14, 11);
  await app.choose("Layout", "Flat, odd columns");
  const at = await app.locate();
  await app.map.hover();
  for (const key of ["b", "]"]) await page.keyboard.press(key);
  await page.mouse.click(...at(7, 2));
  const drawn = await app.scene();
  expect(wallsOf(drawn).map(Object.values).join(" ")).toBe("7,1 6,2 7,2 8,2 6,3 7,3 8,3");

  await page.keyboard.press("j");
  await app.type("Width", 13);
  await app.choose("Keep in place", "Right");
  await app.button("Resize").click();
  await expect(page.getByTestId("toast")).toContainText("The layout is now hex-even-q");
  expect(shapeOf(await app.scene())).toEqual(shapeOf(drawn));

  await app.follow("skirmish");
  const figure = app.section("Squads · route cost").getByTestId("figure").first();
  await expect(figure).toHaveText(/\d/);
  const cost = await figure.textContent();
  await app.button("Search").click();
  await page.keyboard.press("End");
  await expect(page.locator("[data-pane]")).toContainText(`cost ${cost} · optimal`);
  expect(await app.outputOfCode()).toContain(String(Number(cost) * 10));
  await app.button("Export").click();
  await expect(app.button("MAP")).toBeDisabled();
});

test("what hexagons cannot have is refused with a fix, which is one undo", async ({ app, page }) => {
  const toast = page.getByTestId("toast").filter({ hasText: "Hexagons cannot have" });
  await app.follow("narrow-gap");
  const before = await app.scene();
  await app.button("Hex").click();
  await toast.getByRole("button", { name: "Shrink the units" }).click();
  const { rules, unitTypes } = await app.scene();
  expect([rules.moves, Math.max(...unitTypes.map(({ size }) => size))]).toEqual(["hex-odd-r", 1]);
  await app.button("Undo").click();
  expect(await app.scene()).toMatchObject({ rules: before.rules, unitTypes: before.unitTypes });

  await openBlank(app, 14, 11);
  await page.getByRole("switch", { name: "Wrap around edges" }).click();
  await toast.getByRole("button", { name: "Add a row" }).click();
  expect(await app.scene()).toMatchObject({ rules: { wrap: true }, map: { height: 12 } });

  await page.keyboard.press("y");
  await page.mouse.click(...(await app.locate())(7, 2));
  await toast.getByRole("button", { name: "Use 8-way moves" }).click();
  await expect(app.button("8-way")).toHaveAttribute("aria-pressed", "true");

  await app.follow("colony");
  await app.button("Hex").click();
  await toast.getByRole("button", { name: "Remove the colony" }).click();
  await expect(app.section("No colony yet")).toContainText("A colony needs square cells.");
});

test("a map generated on hexagons leaves out the large unit types, and says so", async ({ app, page }) => {
  await app.follow("combined-arms");
  await app.button("Generate").click();
  await app.choose("Cells", "Hexagons");
  await app.button("Use this map").click();
  await expect(page.getByTestId("toast")).toContainText("larger than a cell were left out");
  const { rules, unitTypes } = await app.scene();
  expect(rules.moves).toBe("hex-odd-r");
  expect(new Set(unitTypes.map(({ size }) => size))).toEqual(new Set([1]));
});
