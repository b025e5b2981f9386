// Reads what users bring on an engine of its own. A large map takes seconds, and meanwhile the open scene keeps moving.
import { proxy } from "comlink";
import type { Scene } from "#wasm/scene/schema.ts";
import { showShareDone } from "../ui/Waiting.tsx";
import { Connection } from "./connection.ts";
import { engine, LARGE_CELLS } from "./engine.ts";

/** One opening takes several calls, which should share an engine and what it has read. */
const LINGER_MS = 500;

let running: { connection: Connection; started: Promise<void> } | undefined;
let users = 0;
let endTimer: ReturnType<typeof setTimeout> | undefined;

/** It is the only way to give an engine's memory back. */
function end(): void {
  running?.connection.close();
  running = undefined;
}

/** Keeps the reader, and the level that it last read, until the returned function is called. */
export function keepReader(): () => void {
  users++;
  clearTimeout(endTimer);
  return () => {
    if (--users === 0) endTimer = setTimeout(end, LINGER_MS);
  };
}

export async function withReader<T>(job: (reader: Connection["files"]) => Promise<T>): Promise<T> {
  if (!running) {
    const connection = new Connection();
    running = { connection, started: connection.restart() };
  }
  const { connection, started } = running;
  const release = keepReader();
  try {
    await started;
    return await job(connection.files);
  } catch (error) {
    // After any other failure, such as running out of memory, the engine is of no more use.
    if (running?.connection === connection && !(error instanceof Error && error.name === "InputError")) end();
    throw connection.crash.peek() ?? error;
  } finally {
    release();
  }
}

/** A small map is not worth the start of a second engine, least of all on a first visit. */
export async function readLink(link: string): Promise<Scene> {
  if ((await engine.files.cellsInLink(link)) < LARGE_CELLS) return engine.files.readLink(link);
  return withReader((reader) => reader.readLink(link, proxy(showShareDone)));
}
