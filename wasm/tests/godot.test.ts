// Godot 4 scenes, written here from the description of the format.
import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../src/errors.ts";
import { cellShowing, gridOf, read, rowsOf, squaredDistance } from "./read-level.ts";

/** The tile n is at n - 1, 0 in the atlas of source 0. */
function records(grid, { x: left = 0, y: top = 0, alternative = 0 } = {}) {
  const cells = grid.flatMap((row, y) =>
    row.flatMap((tile, x) => (tile ? [left + x, top + y, 0, tile - 1, 0, alternative] : [])),
  );
  return Buffer.from(new Int16Array(cells).buffer);
}

const versioned = (bytes) => Buffer.concat([Buffer.alloc(2), bytes]);
const FORMS = {
  base64: (bytes) => ["TileMapLayer", `tile_map_data = PackedByteArray("${versioned(bytes).toString("base64")}")`],
  bytes: (bytes) => ["TileMapLayer", `tile_map_data = PackedByteArray(${versioned(bytes).join(", ")})`],
  TileMap: (bytes) => [
    "TileMap",
    `format = 2\nlayer_0/tile_data = PackedInt32Array(${new Int32Array(bytes.buffer).join(", ")})`,
  ],
};

const node = (name, type, lines = "", parent = ".") =>
  `[node name="${name}" type="${type}" parent="${parent}"]\n${lines}\n`;
function layer(name, grid, { form = "base64", lines = "", parent, ...placing } = {}) {
  const [type, data] = FORMS[form](records(grid, placing));
  return node(name, type, `${data}\ntile_set = ExtResource("1_a")\n${lines}`, parent);
}
const scene = (...nodes) =>
  `[gd_scene format=4]\n\n[ext_resource type="TileSet" path="res://art/set.tres" id="1_a"]\n\n` +
  `[node name="Root" type="Node2D"]\n\n${nodes.join("\n")}`;
const tileSet = (tiles = "", own = "") => ({
  "set.tres": `[gd_resource type="TileSet" format=3]\n\n[sub_resource type="TileSetAtlasSource" id="s"]
${[0, 1, 2, 3].map((x) => `${x}:0/0 = 0`).join("\n")}\n${tiles}\n\n[resource]\nsources/0 = SubResource("s")\n${own}\n`,
});
const polygon = (tile, points = "-8, -8, 8, -8, 8, 8, -8, 8") =>
  `${tile}/physics_layer_0/polygon_0/points = PackedVector2Array(${points})`;

test("a layer reads alike in each form, wherever it lies, as the box round its tiles", () => {
  const row = fc.array(fc.nat(2), { minLength: 4, maxLength: 4 });
  const corner = fc.integer({ min: -32_000, max: 32_000 });
  const form = fc.constantFrom(...Object.keys(FORMS));
  const property = fc.asyncProperty(
    fc.array(row, { maxLength: 4 }),
    corner,
    corner,
    form,
    async (middle, x, y, form) => {
      const grid = [[1, 0, 0, 0], ...middle, [0, 0, 0, 2]];
      const { rows, said } = await read(scene(layer("Walls", grid, { x, y, form })));
      expect(rows).toEqual(grid.map((tiles) => tiles.map((tile) => (tile ? "#" : ".")).join("")));
      expect(said.includes(`Cell 0, 0 here is ${x}, ${y} in Godot.`)).toBe(x !== 0 || y !== 0);
      expect(said).toContain('"set.tres" did not come with the scene');
    },
  );
  return fc.assert(property, { seed: 23, numRuns: 40 });
});

test("the tile set gives walls, one-way cells, weights and terrains, from its own file or the scene's", async () => {
  const tiles = [
    polygon("0:0/0"),
    `${polygon("1:0/0")}\n1:0/0/physics_layer_0/polygon_0/one_way = true`,
    "2:0/0/custom_data_0 = 2.5",
    "3:0/0/terrain_set = 0\n3:0/0/terrain = 0",
  ];
  const own = 'custom_data_layer_0/name = "cost"\ncustom_data_layer_0/type = 3\nterrain_set_0/terrain_0/name = "Water"';
  const files = tileSet(tiles.join("\n"), own);
  const file = scene(layer("Ground", gridOf("1234")));
  const held = files["set.tres"].replace(/^.*/, "").replace("[resource]", '[sub_resource type="TileSet" id="t"]');
  const expected = { rows: ["#^.~"], weights: [1, 1, 2.5, 1] };
  expect(await read(file, { files })).toMatchObject(expected);
  expect(await read(file.replace(/\[ext_.*/, held).replace('ExtResource("1_a")', 'SubResource("t")'))).toMatchObject(
    expected,
  );
  expect(await rowsOf(file, { files, legend: "0/2/0=road" })).toEqual(["#^=~"]);
  expect(
    await rowsOf(scene(layer("Ground", gridOf("1234"), { lines: "collision_enabled = false" })), { files }),
  ).toEqual(["...~"]);
});

test("a switch that is left out is off, and only tiles with a navigation polygon are walked on", async () => {
  const file = scene(layer("Ground", gridOf("12")));
  const walkable = 'custom_data_layer_0/name = "walkable"\ncustom_data_layer_0/type = 1';
  expect(await rowsOf(file, { files: tileSet("0:0/0/custom_data_0 = true", walkable) })).toEqual([".#"]);
  expect(await rowsOf(file, { files: tileSet('1:0/0/navigation_layer_0/polygon = SubResource("n")') })).toEqual(["#."]);
});

test("a large tile fills its polygon, flipped as it is placed", async () => {
  const files = tileSet(polygon("1:0/0", "-8, -8, 24, -8, 24, 8, -8, 8"));
  const placed = (alternative) =>
    scene(layer("Ground", gridOf("111", "111")), layer("Logs", gridOf(".2"), { alternative }));
  expect(await rowsOf(placed(0), { files })).toEqual([".##", "..."]);
  expect(await rowsOf(placed(1 << 12), { files })).toEqual(["##.", "..."]);
  expect(await rowsOf(placed(1 << 14), { files })).toEqual([".#.", ".#."]);
});

test("layers and markers lie where their nodes and their parents put them", async () => {
  const file = scene(
    layer("Ground", gridOf("1111", "1111", "1111")),
    node("Town", "Node2D", "position = Vector2(16, 0)"),
    layer("Walls", [[1]], { parent: "Town", lines: "position = Vector2(0, 16)\nscale = Vector2(2, 2)" }),
    layer("Old walls", [[1]], { lines: "enabled = false" }),
    node("Exit", "Marker2D", "position = Vector2(56, 8)", "Town"),
    node("Player", "CharacterBody2D", 'position = Vector2(8, 40)\nnotes = {\n"a": "[node]\n"\n}'),
    node("PlayerSprite", "Sprite2D", "", "Player"),
    node("Start", "Button"),
  );
  expect(await read(file, { files: tileSet() })).toMatchObject({
    rows: [".....", ".##..", ".##.."],
    starts: [[0, 2]],
    goals: [[4, 0]],
  });
});

test("a diamond layout is a square grid", async () => {
  const file = scene(layer("Walls", gridOf("1.", ".1")), node("Goal", "Marker2D", "position = Vector2(64, 32)"));
  const diamond = (layout) => tileSet("", `tile_shape = 1\ntile_layout = ${layout}\ntile_size = Vector2i(64, 32)`);
  expect(await read(file, { files: diamond(5) })).toMatchObject({ rows: ["#.", ".#"], goals: [[1, 0]] });
  expect((await read(file, { files: diamond(4) })).goals).toEqual([[0, 1]]);
});

/** A tile's middle in tiles, as Godot's map_to_local() has it: by layout, for a horizontal offset and a vertical one. */
const odd = (line) => Math.abs(line % 2) / 2;
const PLACES = [
  (x, y) => [
    [x + odd(y), y],
    [x, y + odd(x)],
  ],
  (x, y) => [
    [x + odd(y + 1), y],
    [x, y + odd(x + 1)],
  ],
  (x, y) => [
    [x + y / 2, y],
    [2 * x + y, y / 2],
  ],
  (x, y) => [
    [x / 2, 2 * y + x],
    [x, y + x / 2],
  ],
  (x, y) => [
    [(x + y) / 2, y - x],
    [x + y, (y - x) / 2],
  ],
  (x, y) => [
    [(x - y) / 2, y + x],
    [x - y, (y + x) / 2],
  ],
];

test("tiles that touch in Godot are neighbours, and a marker is on its tile, in every shape and layout", async () => {
  const tiles = gridOf("123", "456");
  const legend = Object.fromEntries(tiles.flat().map((tile) => [`0/${tile - 1}/0`, `rough${tile + 2}`]));
  for (const [shape, apart] of [
    [1, 0.5],
    [2, 1],
    [3, 0.75],
  ]) {
    for (let kind = 0; kind < 24; kind++) {
      const [layout, axis, corner] = [kind >> 2, kind & 1, kind & 2 ? { x: -3, y: -1 } : { x: 2, y: 0 }];
      const placeOf = (tile) => PLACES[layout](corner.x + ((tile - 1) % 3), corner.y + Number(tile > 3))[axis];
      const [x, y] = placeOf(5).map((at, along) => (at * (along === axis ? 1 : apart) + 0.5) * 64);
      const file = scene(
        layer("Ground", tiles, corner),
        node("Goal", "Marker2D", `position = Vector2(${x + 9}, ${y - 9})`),
      );
      const own = `tile_shape = ${shape}\ntile_layout = ${layout}\ntile_offset_axis = ${axis}\ntile_size = Vector2i(64, 64)`;
      const { rows, goals, scene: opened } = await read(file, { files: tileSet("", own), legend });
      const cellOf = (tile) => cellShowing(rows, String(tile + 2));
      expect(goals).toEqual([Object.values(cellOf(5))]);
      for (const tile of tiles.flat()) {
        const [along, across] = [axis, 1 - axis].map((index) => placeOf(tile)[index] - placeOf(2)[index]);
        const expected = shape === 1 ? 2 * along ** 2 + across ** 2 / 2 : along ** 2 + 0.75 * across ** 2;
        expect(squaredDistance(opened, cellOf(tile), cellOf(2))).toBeCloseTo(expected);
      }
    }
  }
});

test("without its tile set, a scene's cells are as the option says, in Godot's coordinates", async () => {
  const file = scene(layer("Walls", [[1]], { x: -3, y: 2 }));
  expect((await read(file)).said).toContain('taken to be square. Change that with the option "grid"');
  expect((await read(file, { grid: "square" })).said).not.toContain("taken to be");
  expect((await read(file, { grid: "hex-odd-q" })).scene.rules.moves).toBe("hex-even-q");
  expect((await read(file, { grid: "hex-odd-r" })).scene.rules.moves).toBe("hex-odd-r");
  await expect(read(file, { grid: "square", files: tileSet() })).rejects.toThrow("does not apply");
});

const WALLS = scene(layer("Walls", [[1]]));

test.each([
  ["a shape or a layout", WALLS, tileSet("", "tile_shape = 4")],
  ["a shape or a layout", WALLS, tileSet("", "tile_shape = 3\ntile_layout = 6")],
  ["may be of hexagons", scene(layer("HexWalls", [[1]]))],
  ["from Godot 3", WALLS.replace("format=4", "format=2")],
  ["not a scene", tileSet()["set.tres"]],
  ["no TileMapLayer or TileMap", scene(node("A", "Sprite2D"))],
  ["last cell is cut short", scene(node("A", "TileMapLayer", "tile_map_data = PackedByteArray(0, 0, 1)"))],
  ["neither base64", scene(node("A", "TileMapLayer", 'tile_map_data = PackedByteArray("?")'))],
  ["Line 8: the Godot file has a quote or a bracket", scene(node("A", "Node2D", "a = [1,"))],
  ["span 5,001 x 1", scene(layer("A", [[1]]), layer("B", [[1]], { x: 5000 }))],
])("refused: %s", async (cause, file, files = {}) => {
  await expect(read(file, { files })).rejects.toThrow(cause);
});

test("a scene or a tile set with any stretch replaced opens, or is refused", () => {
  const files = [
    scene(layer("Walls", gridOf("12"), { lines: "scale = Vector2(2, 2)" })),
    tileSet(polygon("0:0/0"))["set.tres"],
  ];
  const text = fc.constantFrom("", "0", "-1", "1e99", "nan", "[", '"', "\n");
  const property = fc.asyncProperty(fc.nat(1), fc.nat(330), fc.nat(2), text, (which, at, length, next) => {
    const [file, set] = files.with(which, files[which].slice(0, at) + next + files[which].slice(at + length));
    return read(file, { files: { "set.tres": set } }).then(
      ({ rows }) => void expect(rows.length).toBeGreaterThan(0),
      (error) => void expect(error).toBeInstanceOf(InputError),
    );
  });
  return fc.assert(property, { seed: 23, numRuns: 600 });
});
