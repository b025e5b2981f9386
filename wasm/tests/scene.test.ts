import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { InputError } from "../src/errors.ts";
import { openFile, sceneToJson } from "../src/scene/file.ts";
import { sceneFromLink, sceneToLink } from "../src/scene/link.ts";
import { engine, example, open } from "./support.ts";

const scene = await example("swim-or-walk");
const json = sceneToJson(engine, scene, 1);
const link = await sceneToLink(engine, scene, "https://example.org/play/#old");

describe("a scene file", () => {
  test.each([
    ["as written", json],
    ["with a byte-order mark and CRLF", `\ufeff${json.replaceAll("\n", "\r\n")}`],
    ["in UTF-16", Buffer.from(`\ufeff${json}`, "utf16le")],
    ["under a title line", `// my scene\n\n${json}`],
    ["under a title line that is a link", `https://example.org/#scene=1.9.cut\n${json}`],
    ["gzipped", gzipSync(json)],
    ["as a link", `${link}\n`],
    ["as a link that a mail program has broken", `\ufeff\r\n${link.replace(/.{72}/g, "$&\r\n")}`],
    ["as a link in JSON", JSON.stringify({ url: link })],
  ])("opens unchanged %s", async (_, file) => {
    expect(await open(file)).toEqual(scene);
  });

  const changed = (change) => {
    const data = JSON.parse(json);
    change(data);
    return JSON.stringify(data);
  };

  test.each(
    [
      [changed((s) => (s.version = 4)), "made by a newer Wayfield (format 4)"],
      [changed((s) => (s.format = "other")), "not a Wayfield scene"],
      [changed((s) => (s.map = undefined)), "map is missing"],
      [changed((s) => (s.squds = [])), "squds is not known"],
      [changed((s) => (s.map.width = 100_000)), "map.width must be a whole number from 1 to 4,096"],
      [changed((s) => s.map.terrain.pop()), "The terrain has 69 rows, but the height is 70"],
      [changed((s) => (s.map.terrain[2] = "?")), 'Terrain row 3: "?" in column 1'],
      [
        changed((s) => (s.rules.moves = "6")),
        'rules.moves should be ("4" or "8" or "8-cut" or "free" or "hex-odd-r" or "hex-even-r" or "hex-odd-q" or "hex-even-q"), not "6"',
      ],
      [changed((s) => (s.goals[0].at.x = 96)), "goals.0.at is 96, 31, outside the 96 x 70 map"],
      [changed((s) => (s.squads[1].id = 0)), "squads.1.id is used twice"],
      [changed((s) => (s.squads[0].size = 50_000)), "limit of 50,000 units"],
      [changed((s) => (s.search.board = "112345678")), "search.board must have each of 0 to 8 once"],
      [changed((s) => (s.search.to = "Paris")), "search.to is not a city"],
      ['{\n"format": "wayfield",\n}', "Line 3: the scene is not valid JSON"],
      ['{\r"format": "wayfield",\r\n\n"seed":\nNaN,\n"version": 1\n}', "Line 5: the scene is not valid JSON"],
      ['{"a": NaN}', "Line 1: the scene is not valid JSON (invalid symbol at column 7)."],
      ['{"a": 1\n  "b": 2}', "Line 2: the scene is not valid JSON (comma expected at column 3)."],
      ['{"a": [1,\n2', "Line 2: the scene is not valid JSON (close bracket expected at column 2)."],
      ['{"a": 1,\n// two\n"b": 2}', "Line 2: the scene is not valid JSON (invalid comment token at column 1)."],
      ['{"a": 1}\n\n{"a": 2}', "Line 3: the scene is not valid JSON (end of file expected at column 1)."],
      [`{"a":\n${"[".repeat(200_000)}`, "Line 2: the scene is not valid JSON (brackets nested too deeply"],
      [link.slice(0, -9), "The link is cut off"],
      [gzipSync(json).subarray(0, 200), "The gzip file is damaged"],
      [gzipSync(Buffer.alloc(70 << 20), { level: 1 }), "once unpacked, is larger than the limit of 64 MB"],
    ].map(([file, message]) => ({ file, message })),
  )("is refused with: $message", async ({ file, message }) => {
    const error = await open(file).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(message);
  });
});

test("a typed grid becomes a scene with its start, goals and name", async () => {
  const { scene: typed, imported } = await openFile(engine, new TextEncoder().encode("S~.\n.#G"), {
    name: "pond.txt.gz",
  });
  expect(imported).toBe(true);
  expect(typed).toMatchObject({ title: "pond", goals: [{ at: { x: 2, y: 1 } }], search: { start: { x: 0, y: 0 } } });
  expect(engine.mapToRows(typed.map)[0]).toEqual([".~.", ".#."]);
});

describe("a link", () => {
  test("holds the whole scene", async () => {
    expect(link).toMatch(/^https:\/\/example\.org\/play\/#scene=[\w.-]+$/);
    expect(await sceneFromLink(engine, link)).toEqual(scene);
  });

  test("survives a line break and trailing punctuation", async () => {
    expect(await sceneFromLink(engine, `${link.slice(0, 80)}\n${link.slice(80)}).`)).toEqual(scene);
  });

  test("says that it is cut off, wherever the cut is", async () => {
    for (let end = link.indexOf("=") + 1; end < link.length; end++) {
      await expect(sceneFromLink(engine, link.slice(0, end))).rejects.toThrow("cut off");
    }
  });

  test("never opens as a different scene when a character changes", async () => {
    for (let at = link.lastIndexOf(".") + 20; at < link.length - 2; at += 37) {
      const damaged = link.slice(0, at) + (link[at] === "A" ? "B" : "A") + link.slice(at + 1);
      await expect(sceneFromLink(engine, damaged)).rejects.toThrow("damaged");
    }
  });

  test("from a newer version says so", async () => {
    await expect(sceneFromLink(engine, link.replace(/scene=\d+/, "scene=4"))).rejects.toThrow("newer Wayfield");
  });
});
