import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { GAME_PICTURE, GAMES_PATH } from "./games.ts";

const SERVICE_WORKER = "service-worker.js";
const NEVER_SHOWN = [SERVICE_WORKER, "preview.jpg"];

/** The games have an engine of their own, which a visitor who plays none should not have to download. */
const isKept = (path: string): boolean =>
  path.startsWith(GAMES_PATH) ? path.endsWith(GAME_PICTURE) : !NEVER_SHOWN.includes(path);

/** Builds the service worker, and tells it which files make up this version of the site. */
export const offline: Plugin = {
  name: "offline",
  apply: "build",
  buildStart() {
    this.emitFile({ type: "chunk", id: "web/src/app/service-worker.ts", fileName: SERVICE_WORKER });
  },
  writeBundle({ dir = "dist" }) {
    const paths = readdirSync(dir, { recursive: true, encoding: "utf8" })
      .filter((path) => isKept(path) && statSync(join(dir, path)).isFile())
      .sort();
    const hash = createHash("sha256");
    for (const path of paths) hash.update(path).update(readFileSync(join(dir, path)));
    const files = paths.map((path) => (path === "index.html" ? "./" : path.replaceAll("\\", "/")));
    const release = JSON.stringify({ version: hash.digest("hex").slice(0, 16), files });
    const worker = join(dir, SERVICE_WORKER);
    writeFileSync(worker, `const RELEASE = ${release};\n${readFileSync(worker, "utf8")}`);
  },
};
