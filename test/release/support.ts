import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { SOLVER_VERSION } from "../../src/index.ts";
import { jsonLines, words } from "./text.js";

const CLI = fileURLToPath(new URL("../../dist/cli.cjs", import.meta.url));
const FIXTURES = fileURLToPath(new URL("../fixtures/release", import.meta.url));

/** Every recorded release. make/index.js adds one. */
export const RELEASES = readdirSync(FIXTURES).map((commit) => {
  const recorded = (name) => jsonLines(readFileSync(join(FIXTURES, commit, `${name}.jsonl`), "utf8"));
  const sameSolver = recorded("exports")[0].SOLVER_VERSION === SOLVER_VERSION;
  return { commit, recorded, sameSolver, files: join(FIXTURES, commit, "files") };
});

/** Runs today's command. */
export function fichas(command, { cwd, input = "" } = {}) {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [CLI, ...words(command)], { cwd }, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin.on("error", () => {}).end(input);
  });
}
