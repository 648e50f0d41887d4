// Another commit of fichas, built beside this one.

import { execFileSync, execSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type * as Fichas from "../src/index.ts";

export interface Rival {
  /** The commit, abbreviated. */
  readonly name: string;
  readonly library: typeof Fichas;
  /** The path of its command. */
  readonly command: string;
}

/** Nothing if git knows no such commit. */
function abbreviate(commit: string): string | undefined {
  try {
    const args = ["rev-parse", "--quiet", "--verify", "--short", "--end-of-options", `${commit}^{commit}`];
    return execFileSync("git", args, { encoding: "utf8" }).trim();
  } catch {
    return undefined;
  }
}

/** Each commit is built once, by its own scripts, and kept under build/. */
export async function buildRival(commit: string): Promise<Rival | undefined> {
  const name = abbreviate(commit);
  if (!name) return undefined;
  const folder = resolve("build/against", name);
  const stamp = `${folder}/.built`;
  if (!existsSync(stamp)) {
    console.error(`Building ${name}…`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    const input = execFileSync("git", ["archive", name], { maxBuffer: Infinity });
    execFileSync("tar", ["-x"], { cwd: folder, input });
    execSync("npm run --silent build", { cwd: folder, stdio: ["ignore", 2, 2] });
    writeFileSync(stamp, "");
  }
  const library = await import(pathToFileURL(`${folder}/dist/index.js`).href);
  return { name, library, command: `${folder}/dist/cli.cjs` };
}
