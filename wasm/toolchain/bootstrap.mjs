// The entry to every npm script. It is plain JavaScript because it runs before any package is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("../../", import.meta.url);
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
// These are the versions that Vite supports.
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(`Wayfield needs Node.js 20.19 or a later 20, or 22.12 or later; this is ${process.versions.node}.`);
  process.exit(1);
}

// npm runs "prepare" to make the package, but also after an install in the checkout, where a build would surprise.
const installing = ["install", "ci"].includes(process.env.npm_command ?? "");
if (process.argv[2] === "prepare" && installing && `${process.env.INIT_CWD}/`.startsWith(fileURLToPath(root)))
  process.exit(0);

const stamp = new URL("node_modules/.wayfield-lock", root);
const lock = createHash("sha256")
  .update(readFileSync(new URL("package-lock.json", root)))
  .digest("hex");
if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== lock) {
  console.log("▸ Installing npm packages");
  const command = "npm ci --include=dev --ignore-scripts";
  const { status } = spawnSync(command, { cwd: fileURLToPath(root), stdio: "inherit", shell: true });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(stamp, lock);
}

const { register } = await import("tsx/esm/api");
register();
await import("./tasks.ts");
