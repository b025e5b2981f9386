// `npm start`: Vite's server, with the engine rebuilt whenever its C++ changes.
import { join, relative } from "node:path";
import { createServer, type Plugin } from "vite";
import { messageOf } from "../src/errors.ts";
import type { Build } from "./cmake.ts";
import { announce, ROOT } from "./shell.ts";

const ENGINE_SOURCE = /^(core\/(include|src)|wasm\/(bindings|constants))\/.*\.[ch]pp$|CMakeLists\.txt$/;

function rebuildEngine(build: Build): Plugin {
  return {
    name: "wayfield:rebuild-engine",
    configureServer(server) {
      let queued = false;
      let latest = Promise.resolve();

      const rebuild = async (): Promise<void> => {
        queued = false;
        announce("Rebuilding the engine");
        try {
          await build.make("engine", { quiet: true });
          server.moduleGraph.invalidateAll();
          server.ws.send({ type: "full-reload" });
          announce("Rebuilt the engine");
        } catch (error) {
          const message = messageOf(error);
          console.error(message);
          server.ws.send({ type: "error", err: { message, stack: "" } });
        }
      };

      server.watcher.add([join(ROOT, "core"), join(ROOT, "wasm")]);
      server.watcher.on("all", (_event, path) => {
        if (queued || !ENGINE_SOURCE.test(relative(ROOT, path))) return;
        queued = true;
        latest = latest.then(rebuild);
      });
    },
  };
}

export async function serveForDevelopment(build: Build, port: number | undefined): Promise<void> {
  const server = await createServer({
    root: ROOT,
    plugins: [rebuildEngine(build)],
    // The page reloads once a build is whole, not as each of its files is written.
    server: { port, watch: { ignored: [join(ROOT, "build", "**"), join(ROOT, "wasm", "dist", "**")] } },
  });
  await server.listen();
  announce("Wayfield is running. Ctrl+C stops it");
  server.printUrls();
}
