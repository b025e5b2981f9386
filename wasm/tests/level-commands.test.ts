// Levels on the command line, and the files that it will read beside them.
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ldtk, ldtkLayer, pgm, png } from "./level-files.ts";
import { saved, scratch, wayfield, wayfieldJson } from "./support.ts";

test("info lists levels and layers, says its guesses, and takes options in their place", () => {
  mkdirSync(join(scratch, "game"));
  saved(
    "game/Two.ldtkl",
    JSON.stringify({ layerInstances: [ldtkLayer("Top", [[1, 2, 0]]), ldtkLayer("Low", [[0, 0, 1]])] }),
  );
  const levels = [
    { identifier: "One", layerInstances: [ldtkLayer("Walls", [[1]])] },
    { identifier: "Two", externalRelPath: "game/Two.ldtkl" },
  ];
  const project = saved("game.ldtk", ldtk({ levels }));
  expect(wayfield("info", project).stderr).toMatch(
    /"One", one of 2 levels.*--level.*\n.*wall for "Walls".*--walls or --legend/,
  );
  const { stdout, stderr } = wayfield(
    "info",
    project,
    "--level",
    "Two",
    "--walls",
    "Top",
    "--legend",
    "2=water",
    "--json",
  );
  expect(JSON.parse(stdout)).toMatchObject({ walls: 1, water: 1, levels: ["One", "Two"], layers: ["Low", "Top"] });
  expect(stderr).toBe("");
});

test("a PNG is a map", () => {
  const image = saved(
    "bar.png",
    png(3, 3, (x, y) => (x === 1 && y < 2 ? 0 : 255)),
  );
  expect(wayfieldJson("path", image, "--from", "0,0", "--to", "2,0", "--moves", "4").cost).toBe(60);
});

test("a file outside a level's folder is not read", () => {
  mkdirSync(join(scratch, "maps"));
  const outside = saved("outside.pgm", pgm([[0]]));
  symlinkSync(outside, join(scratch, "maps/link.pgm"));
  const naming = (image) => wayfield("info", saved("maps/map.yaml", `image: ${image}\nresolution: 1`), "--json");
  for (const image of ["../outside.pgm", outside, "link.pgm"]) {
    expect(naming(image)).toMatchObject({ status: 2, stderr: expect.stringContaining("did not come with it") });
  }
  // Saved maps often hold the full path that the image had on the robot.
  saved("maps/outside.pgm", pgm([[0, 0, 255]]));
  expect(JSON.parse(naming(outside).stdout).walls).toBe(2);
});
