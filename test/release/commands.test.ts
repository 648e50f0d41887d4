import { describe, expect, test } from "vitest";
import { expectKept, expectRowsKept, expectSameSolution, expectSameStudy, OF_THE_SOLVER } from "./compare.ts";
import { fichas, RELEASES } from "./support.ts";
import { csvRows, flagsIn, jsonLines } from "./text.js";

const MEASURED = [
  ...["samples", "dealsPerSecond", "nodesPerSecond", "noise", "ratio"],
  ...["moduleHash", "runtime", "cpu", "date", "version", "format"],
];
const SEARCHED = [...OF_THE_SOLVER, "signature", "sameSearch"];

const BY_MEANING = { solve: expectSameSolution, study: expectSameStudy };

function expectSameOutput(output, { command, stdout, truth }, sameSolver) {
  const [name] = command.split(" ");
  const isExact = sameSolver || name === "merge";
  if (command.includes("--csv")) {
    return expectRowsKept(csvRows(output), csvRows(stdout), isExact ? [] : OF_THE_SOLVER);
  }
  if (!command.includes("--json")) return expect(output).toBe(stdout);

  const [now, then, truths] = [output, stdout, truth ?? ""].map(jsonLines);
  if (name === "bench") return expectKept(now, then, isExact ? MEASURED : [...MEASURED, ...SEARCHED]);
  if (isExact || !BY_MEANING[name]) return expectKept(now, then);
  expect(now).toHaveLength(then.length);
  for (const [order, result] of then.entries()) {
    if (result.error) expectKept(now[order], result);
    else BY_MEANING[name](now[order], result, truths[order]);
    if (result.optimal && !truth && command.includes("--optimal")) expect(now[order].optimal).toBe(true);
  }
}

describe.concurrent.each(RELEASES)("the commands of release $commit", ({ recorded, files, sameSolver }) => {
  // The benchmark runs for a set time, which passes beside the other commands if it starts first.
  const isBench = ({ command }) => Number(command.startsWith("bench"));
  for (const sample of recorded("commands").toSorted((a, b) => isBench(b) - isBench(a))) {
    test(sample.command, async () => {
      const { status, stdout, stderr } = await fichas(sample.command, { cwd: files, input: sample.input });
      expect(status, stderr).toBe(sample.status);
      expectSameOutput(stdout, sample, sameSolver);
      if (sample.stdout === "") expect(stderr).not.toBe("");
    });
  }

  test.each(recorded("flags"))("$command keeps its flags", async ({ command, flags }) => {
    const { stdout } = await fichas(`${command} --help`);
    expect(flagsIn(stdout)).toEqual(expect.arrayContaining(flags));
  });
});
