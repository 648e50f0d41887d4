// This build of fichas, and another to race it against.

import { execFileSync, execSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import * as library from "../src/index.ts";

export interface Build {
  readonly name: string;
  readonly library: typeof library;
  /** The path of its command. */
  readonly command: string;
}

export const OWN: Build = { name: "fichas", library, command: resolve("dist/cli.cjs") };

/** Each commit is built once, by its own scripts, and kept under build/. Nothing if git knows no such commit. */
function buildCommit(commit: string): string | undefined {
  const args = ["rev-parse", "--quiet", "--verify", "--short", "--end-of-options", `${commit}^{commit}`];
  const name = spawnSync("git", args, { encoding: "utf8" }).stdout?.trim();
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
  return folder;
}

/** `source` is the folder of a built checkout, or a commit. */
export async function findBuild(source: string): Promise<Build | undefined> {
  const folder = existsSync(`${source}/dist/cli.cjs`) ? resolve(source) : buildCommit(source);
  if (!folder) return undefined;
  const library = await import(pathToFileURL(`${folder}/dist/index.js`).href);
  return { name: basename(folder), library, command: `${folder}/dist/cli.cjs` };
}
