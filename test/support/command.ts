import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, vi } from "vitest";

export const CLI = fileURLToPath(new URL("../../dist/cli.cjs", import.meta.url));
const INPUTS = fileURLToPath(new URL("../fixtures/inputs", import.meta.url));

const argv = (args) => [CLI, ...(typeof args === "string" ? args.split(" ").filter(Boolean) : args)];

function finished(status, stdout, stderr) {
  const records = () =>
    stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
  return { status, stdout, stderr, records };
}

/** Runs the built command in the folder of sample inputs. */
export function fichas(args, input = "") {
  const options = { cwd: INPUTS, input, encoding: "utf8", timeout: 50_000, maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync(process.execPath, argv(args), options);
  return finished(status, stdout, stderr);
}

/** Starts the command, for tests that act on it while it runs. */
export function start(args, env = {}, timeout = 50_000) {
  const child = spawn(process.execPath, argv(args), {
    cwd: INPUTS,
    timeout,
    killSignal: "SIGKILL",
    env: { ...process.env, ...env },
  });
  const text = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (chunk) => {
      text[name] += chunk;
    });
  }
  child.stdin.on("error", () => {});
  const ended = once(child, "close").then(([status]) => finished(status, text.stdout, text.stderr));
  return { child, ended, text, output: () => once(child.stdout, "data") };
}

/** On Linux: whether every thread of the process waits, on several looks in a row. A loaded machine only delays that. */
export async function isAsleep({ pid }) {
  for (let looks = 0; looks < 5; looks++) {
    const threads = await readdir(`/proc/${pid}/task`);
    const states = threads.map((id) => readFile(`/proc/${pid}/task/${id}/stat`, "utf8").catch(() => ""));
    if (!(await Promise.all(states)).every((state) => state.includes(") S "))) return false;
    await sleep(10);
  }
  return true;
}

export const words = (text, ...more) => [...text.split(" "), ...more.map(String)];

/** Starts a command that is killed when the test ends. */
export function background(args, env = {}) {
  const run = start(args, env);
  onTestFinished(async () => {
    run.child.kill("SIGKILL");
    await run.ended;
  });
  return run;
}

export const until = (condition) => vi.waitUntil(condition, { timeout: 40_000, interval: 30 });

export function expectRefusal({ status, stdout, stderr }, message, expectedStatus = 2) {
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect([status, stdout]).toEqual([expectedStatus, ""]);
}
