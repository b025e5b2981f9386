import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { InputError, messageOf } from "../../src/errors.ts";
import type { Command } from "../command.ts";

export const DEFAULT_PORT = 5173;

/** On loopback alone. It lists the folder's files once, and no request reaches any other. */
export async function serveFolder(folder: string, port: number): Promise<Server> {
  const server = createServer(sirv(folder, { etag: true })).listen(port, "127.0.0.1");
  await once(server, "listening").catch((error: unknown) => {
    throw new InputError(`Cannot serve on port ${port} (${messageOf(error)}). Choose another with --port.`);
  });
  return server;
}

export const serve: Command = {
  summary: "Serve the playground on localhost",
  operands: [],
  options: { port: ["N", `0 for any that is free (default: ${DEFAULT_PORT})`] },

  async run(args) {
    const port = args.number("port", 0, 65_535) ?? DEFAULT_PORT;
    // Relative to the bundle, wasm/dist/cli.js.
    const site = fileURLToPath(new URL(/* @vite-ignore */ "../../dist/", import.meta.url));
    if (!existsSync(site)) throw new InputError('The site is not built yet. Run "npm run build".');

    const server = await serveFolder(site, port);
    const url = `http://localhost:${(server.address() as AddressInfo).port}/`;
    return { json: { url }, lines: [`Wayfield is at ${url}`] };
  },
};
