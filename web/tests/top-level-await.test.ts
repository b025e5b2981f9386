import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseSync } from "vite";
import { expect, test } from "vitest";

const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => ({ path: join(folder, name), text: readFileSync(join(folder, name), "utf8") }));

function awaitsOutsideFunctions(node) {
  if (!node || typeof node !== "object" || /Function/.test(node.type)) return false;
  const waits = node.type === "AwaitExpression" || node.await === true || node.kind === "await using";
  return waits || Object.values(node).some(awaitsOutsideFunctions);
}

const awaitsAtTop = ({ path, text }) => awaitsOutsideFunctions(parseSync(path, text).program);

// WebKit hands out the modules that import such a file before their code has run.
test("the app has no top-level await", () => {
  const samples = ["const a = [await b];", "for await (const a of b);", "const a = async () => await b;"];
  expect(samples.map((text) => awaitsAtTop({ path: "sample.tsx", text }))).toEqual([true, true, false]);
  const found = ["web/src", "wasm/src"].flatMap(sourcesIn).filter(awaitsAtTop);
  expect(found.map(({ path }) => path)).toEqual([]);
});
