// Usage: node write.mjs PROGRAM FOLDER. Writes what the program prints as a module and its types.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

const [program = "", folder = ""] = process.argv.slice(2);
const constants = Object.entries(JSON.parse(execFileSync(process.execPath, [program], { encoding: "utf8" })));

// A JSON value, read as a type, is the exact type of that value.
for (const [extension, sign] of [
  ["js", " ="],
  ["d.ts", ":"],
]) {
  const lines = constants.map(([name, value]) => `export const ${name}${sign} ${JSON.stringify(value)};\n`);
  writeFileSync(
    `${folder}/constants.${extension}`,
    `// Generated from wasm/constants/constants.cpp.\n${lines.join("")}`,
  );
}
