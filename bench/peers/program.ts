// Finding another solver's program, and running it against the clock.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

/** The path in the environment variable, or else the first of these names on PATH. */
export function findProgram(variable: string, names: readonly string[]): string | undefined {
  const given = process.env[variable];
  if (given && !existsSync(given)) throw new Error(`${variable} names ${given}, which does not exist.`);
  if (given) return resolve(given);
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

export interface Run {
  /** `null` if it was stopped. */
  readonly status: number | null;
  /** Standard output, then standard error. */
  readonly output: string;
  /** By the wall clock, from start to exit. */
  readonly seconds: number;
}

/** Stops the program after `limit` seconds, with any that it has started. */
export async function runProgram(command: readonly string[], cwd: string, limit: number): Promise<Run> {
  const began = performance.now();
  const child = spawn(command[0], command.slice(1), {
    cwd,
    detached: true,
    stdio: ["ignore", "pipe", "pipe"],
  });
  const stop = (): void => {
    if (child.pid && child.exitCode === null) process.kill(-child.pid, "SIGKILL");
  };
  const timer = setTimeout(stop, limit * 1000);
  process.on("exit", stop);
  try {
    const [[status], ...streams] = await Promise.all([
      once(child, "close"),
      child.stdout.toArray(),
      child.stderr.toArray(),
    ]);
    return { status, output: streams.flat().join(""), seconds: (performance.now() - began) / 1000 };
  } finally {
    clearTimeout(timer);
    process.off("exit", stop);
  }
}
