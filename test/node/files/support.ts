import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { sweep } from "../../../src/node.ts";
import { CLI } from "../../support/command.ts";

export const RELEASED = fileURLToPath(new URL("../../fixtures/release/a0e09cc/files/", import.meta.url));

export const listing = (path) => readdirSync(path("")).sort();

/** A small study, in this process. Resolves with its notes. */
export async function play(options) {
  const notes = [];
  await sweep({
    game: "suma",
    seed: 1,
    deals: 50,
    workers: 1,
    onNote: (note) => notes.push(note),
    ...options,
  });
  return notes.join("\n");
}

/** Runs a script in the folder, where `fichas` is the built command and `S` a small study. */
export function shell(path, script) {
  const functions = `fichas() { "$NODE" "$CLI" "$@"; }; S() { fichas study suma --seed 1 --workers 1 "$@"; }`;
  return spawnSync("bash", ["-o", "pipefail", "-c", `${functions}; ${script}`], {
    cwd: path(""),
    env: { ...process.env, NODE: process.execPath, CLI, RELEASED },
    encoding: "utf8",
    timeout: 50_000,
  });
}

/** The indices of the whole records in a text. */
export const indicesIn = (text) =>
  [...text.matchAll(/^(\d+),(?:won|lost|unknown),\d*,\d+,(?:true|false),7,4,7$/gm)].map(([, at]) =>
    Number(at),
  );

export const upTo = (count) => Array.from({ length: count }, (_, index) => index);
