// Tools that Wayfield installs for itself. They live in the user's cache folder, so that checkouts share them.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { announce, type Env, findProgram, run, TaskError } from "./shell.ts";

export function cacheFolder(name: string, env: Env): string {
  return join(env.WAYFIELD_CACHE ?? join(env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "wayfield"), name);
}

const COMPLETE = ".wayfield-complete";

export function isInstalled(folder: string): boolean {
  return existsSync(join(folder, COMPLETE));
}

/** Returns whether `install` filled the folder. One that was interrupted is never taken for complete. */
export async function installInto(folder: string, install: () => Promise<void>): Promise<boolean> {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(dirname(folder), { recursive: true });
  try {
    await install();
  } catch (error) {
    if (!(error instanceof TaskError)) throw error;
    console.error(error.message);
    return false;
  }
  writeFileSync(join(folder, COMPLETE), "");
  return true;
}

/** The folder that holds these conda-forge packages, or undefined if they cannot be had that way. */
export async function fromCondaForge(name: string, packages: string[], env: Env): Promise<string | undefined> {
  const folder = cacheFolder(name, env);
  if (isInstalled(folder)) return folder;
  const conda = findProgram(["micromamba", "mamba", "conda"], env);
  if (!conda) return undefined;
  announce(`Installing ${packages.join(", ")} from conda-forge into ${folder}`);
  const args = ["create", "--yes", "--prefix", folder, "--override-channels", "--channel", "conda-forge", ...packages];
  return (await installInto(folder, () => run(conda, args, { env }))) ? folder : undefined;
}
