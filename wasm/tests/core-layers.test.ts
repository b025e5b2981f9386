import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const LAYERS = ["base", "grid", "field", "search", "scene", "sim", "generate", "io", "paint"];
/** These hold plain data, or read and write it, so they have no use for a simulation. */
const WITHOUT_SIM = ["generate", "io"];

test.each(["core/include/wayfield", "core/src"])("each folder of %s includes only those below it", (root) => {
  const files = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((file) => /\/.*pp$/.test(file));
  const wrong = files.flatMap((file) => {
    const [layer] = file.split("/");
    const below = LAYERS.slice(0, LAYERS.indexOf(layer) + 1);
    const allowed = below.filter((other) => other !== "sim" || !WITHOUT_SIM.includes(layer));
    return [...readFileSync(join(root, file), "utf8").matchAll(/#include "wayfield\/(\w+)/g)]
      .filter(([, used]) => !allowed.includes(used))
      .map(([, used]) => `${file} includes ${used}`);
  });
  expect(files.length).toBeGreaterThan(50);
  expect(wrong).toEqual([]);
});
