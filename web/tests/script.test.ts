// The script that Export writes out must do what the scene does.
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { sceneToLink } from "../../wasm/src/scene/link.ts";
import { engine, example } from "../../wasm/tests/support.ts";
import { scriptOf } from "../src/features/exporting/script.ts";

const outputOf = (input) => execFileSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" });

test.each([
  ["combined-arms", "field"],
  ["portals", "field"],
  ["bridge", "field"],
  ["portals", "search"],
  ["landmarks", "search"],
])("%s in the %s view gives the same results written out as from its link", async (name, mode) => {
  const opened = await example(name);
  const search = { ...opened.search, turnCost: name === "portals" ? 5 : 0, smooth: true };
  const scene = { ...opened, search, view: { ...opened.view, mode } };
  const link = await sceneToLink(engine, scene, "http://localhost/");
  const script = scriptOf(scene, link, 700);
  const fromLink = script
    .replace(/const level = .*?\n\n/s, `const map = await wayfield.readLink("${link}");\n`)
    .replace(/simulate\(\{.*?\n\}\)/s, "simulate()");
  expect([script.includes("setCells"), fromLink.includes("setCells")]).toEqual([true, false]);
  expect(outputOf(script)).toBe(outputOf(fromLink));
});
