// Each example shows what its note claims, wherever and whenever its bold words are followed.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { COLONIES } from "./examples/colonies.ts";
import { FIELDS } from "./examples/fields.ts";
import { LESSONS } from "./examples/lessons.ts";
import { SEARCHES } from "./examples/searches.ts";
import { example } from "./support.ts";

const CLAIMS = { ...FIELDS, ...COLONIES, ...SEARCHES, ...LESSONS };

const gallery = readFileSync("web/src/features/gallery/Gallery.tsx", "utf8");

test.each(readdirSync("public/examples").map((file) => file.replace(".wayfield.json", "")))("%s", async (name) => {
  expect(gallery).toContain(`"${name.replace("-upright", "")}"`);
  CLAIMS[name](await example(name));
});
