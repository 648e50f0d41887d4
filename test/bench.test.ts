import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { checkAgreement, Disagreement } from "../bench/agreement.ts";
import { median, noiseOf } from "../src/benchmark/samples.ts";

const folder = mkdtempSync(join(tmpdir(), "fichas-bench-"));
afterAll(() => rmSync(folder, { recursive: true }));

const ROW = "suma 7 4x7 optimal";
const bench = (...args) =>
  spawnSync(process.execPath, ["dist/cli.cjs", "bench", ...args], { encoding: "utf8" });

test("a saved run is compared by row name, and --fail-below sets the status", () => {
  const file = join(folder, "saved.json");
  expect(bench("--filter", ROW, "--out", file).stdout).toMatch(/Search signature of these rows: \d+/);
  const saved = JSON.parse(readFileSync(file, "utf8"));
  expect(saved).toMatchObject({ moduleHash: expect.stringMatching(/^[0-9a-f]{64}$/), rows: [{ name: ROW }] });

  saved.rows[0].samples = saved.rows[0].samples.map((seconds) => seconds / 1000);
  writeFileSync(file, JSON.stringify(saved));
  const { status, stdout, stderr } = bench(
    "--filter",
    ROW,
    "--compare",
    file,
    "--fail-below",
    "0.9",
    "--json",
  );
  const [row, summary] = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(row.change).toMatchObject({ sameSearch: true, ratio: expect.closeTo(0, 0) });
  expect(summary.signature).toBe(saved.signature);
  expect([status, stderr]).toEqual([1, expect.stringContaining(ROW)]);
});

test.each([
  [["--filter", "chess"], ROW],
  [["--fail-below", "0.9"], "needs --compare"],
  [["--compare", "package.json"], "not a saved benchmark"],
  [["--out", join(folder, "missing", "saved.json")], "no such file or folder"],
])("bad usage %# is refused before any work", (args, message) => {
  expect(bench(...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("an outlier moves neither the median nor the noise", () => {
  expect([median([3, 1, 2]), median([4, 1, 2, 3])]).toEqual([2, 2.5]);
  expect(noiseOf([8, 9, 10, 11, 500])).toBe(noiseOf([8, 9, 10, 11, 12]));
});

test("only a proved claim can contradict the yardstick", () => {
  const check = (ours) => () => checkAgreement(ours, { verdict: "won", shortest: 41 }, "yardstick");
  expect(check({ verdict: "unknown", length: null, lowerBound: 21 })).not.toThrow();
  expect(check({ verdict: "won", length: 45, lowerBound: 39, optimal: false })).not.toThrow();
  expect(check({ verdict: "lost", length: null })).toThrow(Disagreement);
  expect(check({ verdict: "won", length: 43, lowerBound: 41, optimal: true })).toThrow(Disagreement);
  expect(check({ verdict: "won", length: 45, lowerBound: 43, optimal: false })).toThrow(Disagreement);
});
