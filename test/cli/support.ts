import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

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
