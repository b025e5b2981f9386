// Running other programs, and saying what is going on.
import { spawn, spawnSync } from "node:child_process";
import { accessSync, constants, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export type Env = NodeJS.ProcessEnv;

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** A failure whose message is all that the user needs. */
export class TaskError extends Error {}

export function announce(message: string): void {
  console.log(`▸ ${message}`);
}

/** Says what `work` is before it starts, and how long it took once it is done. */
export async function stage(title: string, work: () => Promise<void>): Promise<void> {
  announce(title);
  const start = performance.now();
  await work();
  console.log(`✓ ${title}: ${((performance.now() - start) / 1000).toFixed(1)} s`);
}

export function withPath(env: Env, ...folders: string[]): Env {
  return { ...env, PATH: [...folders, env.PATH ?? ""].join(delimiter) };
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The first of these programs that is on the path. */
export function findProgram(names: string[], env: Env = process.env): string | undefined {
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isProgram);
}

/** Whether `program --version` runs and reports at least `wanted`. */
export function hasVersion(program: string, wanted: string, env: Env): boolean {
  const { stdout } = spawnSync(program, ["--version"], { env, encoding: "utf8" });
  const found = /\d+\.\d+\.\d+/.exec(stdout ?? "")?.[0];
  return found !== undefined && found.localeCompare(wanted, "en", { numeric: true }) >= 0;
}

export interface RunOptions {
  env?: Env;
  /** Holds the output back, and puts it in the error if the program fails. */
  quiet?: boolean;
}

export function run(program: string, args: string[], { env = process.env, quiet }: RunOptions = {}): Promise<void> {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { cwd: ROOT, env, stdio: quiet ? "pipe" : "inherit" });
    let output = "";
    for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk: Buffer) => (output += chunk));
    child.on("error", (error) => reject(new TaskError(`Could not run ${program}: ${error.message}`)));
    child.on("close", (code) => (code === 0 ? resolve() : reject(new TaskError(`${output}${program} failed.`))));
  });
}

/** Runs a program from one of the project's npm packages. */
export function runPackage(name: string, args: string[], options?: RunOptions): Promise<void> {
  return run(join(ROOT, "node_modules", ".bin", name), args, options);
}

/** Runs every job, one on each core at a time, and reports all that fail. */
export async function inParallel(jobs: (() => Promise<void>)[]): Promise<void> {
  const failures: unknown[] = [];
  const work = async (): Promise<void> => {
    for (let job = jobs.shift(); job; job = jobs.shift()) await job().catch((error) => failures.push(error));
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  const last = failures.pop();
  for (const failure of failures) console.error(failure instanceof Error ? failure.message : failure);
  if (last) throw last;
}
