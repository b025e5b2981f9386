// The largest legal scenes save and reopen.
import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { LIMITS } from "../src/limits.ts";
import { RESOURCES } from "../src/names.ts";
import { sceneToJson } from "../src/scene/file.ts";
import { makeScene } from "../src/scene/gate.ts";
import { sceneFromLink, sceneToLink } from "../src/scene/link.ts";
import { engine, open } from "./support.ts";

/** Every list is full, and every value as long as it can be written. */
function crowded(side, role) {
  const at = { x: side - 1, y: side - 1 };
  const many = (length, thing) => Array.from({ length }, (_, index) => ({ id: 1_000_000 - index, ...thing }));
  const text = (length) => "\u0001".repeat(length);
  const site = { team: 15, hires: LIMITS.units };
  const speeds = { walk: LIMITS.speed, swim: LIMITS.speed };
  const squad = { name: text(LIMITS.title), at, size: 195, speeds, loop: false, role, team: 15 };
  const sites = role === "marcher" ? 0 : LIMITS.sites;
  return {
    title: text(LIMITS.title),
    note: text(LIMITS.note),
    goals: Array(LIMITS.goals).fill({ at, group: 7 }),
    squads: many(LIMITS.squads, squad),
    buildings: many(sites, { ...site, area: { ...at, width: 64, height: 64 }, wants: [...RESOURCES] }),
    flags: many(sites, { ...site, kind: "clearing", at, radius: 64 }),
  };
}

function colony() {
  const side = LIMITS.colonySide;
  const plane = (value) => new Uint16Array(side * side).fill(value);
  const areas = { forbidden: plane(0xffff), guard: plane(0xffff), clear: plane(0xffff) };
  const map = { ...engine.blankMap(side, side, "plain"), resource: plane(1), amount: plane(9), ...areas };
  return makeScene(engine, map, crowded(side, "warrior"));
}

const widest = () =>
  makeScene(engine, engine.blankMap(LIMITS.side, LIMITS.side, "mud"), crowded(LIMITS.side, "marcher"));

test.each(Object.entries({ colony, widest }))("the %s scene, as a file and as a link", async (_, make) => {
  const scene = make();
  const reopened = [
    await open(sceneToJson(engine, scene, 1)),
    await sceneFromLink(engine, await sceneToLink(engine, scene, "")),
  ];
  // Vitest's own comparison takes minutes on arrays of this size.
  for (const copy of reopened) expect(isDeepStrictEqual(copy, scene)).toBe(true);
});
