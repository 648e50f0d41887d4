import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkAgreement, Disagreement } from "../../../bench/agreement.ts";
import { changeOf, fallsBelow } from "../../../src/apps/cli/benchmark/change.ts";
import { noiseOf } from "../../../src/apps/cli/benchmark/samples.ts";
import { fichas } from "../../support/command.ts";
import { released, scratch, text } from "../../support/files.ts";

const ROW = "suma 7 4x7 optimal";
const RELEASED = released("bench.json");
const bench = (...args) => fichas(["bench", ...args]);

test("a saved run is compared by row name, and --fail-below sets the status", () => {
  const [file, later] = ["saved.json", "later.json"].map(scratch());
  expect(bench("--filter", ROW, "--out", later).stdout).toMatch(/Search signature of these rows: \d+/);
  const saved = JSON.parse(text(later));
  expect(saved).toMatchObject({ moduleHash: expect.stringMatching(/^[0-9a-f]{64}$/), rows: [{ name: ROW }] });

  saved.rows[0].samples = saved.rows[0].samples.map((seconds) => seconds / 1000);
  writeFileSync(file, JSON.stringify(saved));
  const { status, stderr, records } = bench(
    "--filter",
    ROW,
    "--compare",
    file,
    later,
    "--fail-below",
    "0.9",
    "--json",
  );
  const [row, summary] = records();
  expect(row.change).toMatchObject({ sameSearch: true, ratio: expect.closeTo(0, 0) });
  expect(summary.signature).toBe(saved.signature);
  expect([status, stderr]).toEqual([1, expect.stringContaining(ROW)]);
});

/** A run in which the solver takes `cost` times as long, the machine is `slowness` times as slow, and others take turns. */
function rowOf({ cost = 1, slowness = 1, sharers = 1 }, name = ROW) {
  const jitter = [1, 1.02, 0.99, 1.4, 0.97, 1.01, 0.98];
  const calibration = {
    version: 1,
    busy: jitter.map(() => 1 / sharers),
    reference: jitter.map(() => 0.03 * slowness),
  };
  const samples = jitter.map((each) => 0.2 * each * cost * slowness * sharers);
  return { name, deals: 100, unknown: 0, nodes: 5, samples, calibration };
}

test.each([
  [{ sharers: 3 }, 1, "within noise"],
  [{ slowness: 1.5 }, 1, "within noise"],
  [{ cost: 1.08 }, 1 / 1.08, "within noise"],
  [{ cost: 1.2, sharers: 0.5 }, 1 / 1.2, "slower"],
  [{ cost: 0.8, slowness: 1.3 }, 1.25, "faster"],
])("the reference load tells %o from the machine's drift", (later, ratio, verdict) => {
  const change = changeOf(rowOf({}), rowOf(later));
  expect(change).toMatchObject({ ratio: expect.closeTo(ratio), verdict, calibrated: true });
  expect(fallsBelow(change, 0.95)).toBe(verdict === "slower");
});

test("without a common reference load, only a large change counts", () => {
  const { calibration, ...plain } = rowOf({});
  for (const before of [plain, { ...plain, calibration: { ...calibration, version: 0 } }]) {
    expect(changeOf(before, rowOf({ slowness: 1.2 }))).toMatchObject({
      verdict: "within noise",
      calibrated: false,
    });
    expect(changeOf(before, rowOf({ cost: 1.3 })).verdict).toBe("slower");
  }
});

test("two saved files are compared without measuring, and one may be the release's", () => {
  const [before, after] = [1, 1.5].map((cost) => {
    const file = scratch()(`${cost}.json`);
    const rows = [rowOf({ cost }), rowOf({}, "steady")];
    writeFileSync(file, JSON.stringify({ ...JSON.parse(text(RELEASED)), rows }));
    return file;
  });
  const { status, stdout } = bench("--compare", before, after, "--fail-below", "0.9");
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/-33% \(.*\) slower\nsteady .* within noise\n/),
  ]);
  expect(bench("--compare", RELEASED, after, "--filter", ROW)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("slower, and the search changed"),
    stderr: expect.stringContaining("no reference load"),
  });
});

test.each([
  [["--filter", "chess"], ROW],
  [["--fail-below", "0.9"], "needs --compare"],
  [["--compare", RELEASED, RELEASED, RELEASED], "one file, or two"],
  [["--compare", "expected.json"], "not a saved benchmark"],
  [["--out", "missing/saved.json"], "no such file or folder"],
])("bad usage %# is refused before any work", (args, message) => {
  expect(bench(...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("an outlier does not move the noise", () => {
  expect(noiseOf([8, 9, 10, 11, 500])).toBe(noiseOf([8, 9, 10, 11, 12]));
});

test("`npm run bench` races the row of exactly that name against a built checkout", () => {
  const args = ["scripts/bench.js", "--against", ".", "--scale", "0.001", "--filter", "suma 7 4x7"];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect(status, stderr).toBe(0);
  expect(stdout.match(/2,000 deals, 0 unknown/g)).toHaveLength(2);
  expect(stdout).toMatch(/[\d.]+× the speed of/);
  expect(stdout).not.toContain("optimal");
});

test("only a proved claim can contradict the yardstick", () => {
  const check = (ours) => () => checkAgreement(ours, { verdict: "won", shortest: 41 }, "yardstick");
  expect(check({ verdict: "unknown", length: null, lowerBound: 21 })).not.toThrow();
  expect(check({ verdict: "won", length: 45, lowerBound: 39, optimal: false })).not.toThrow();
  expect(check({ verdict: "lost", length: null })).toThrow(Disagreement);
  expect(check({ verdict: "won", length: 43, lowerBound: 41, optimal: true })).toThrow(Disagreement);
  expect(check({ verdict: "won", length: 45, lowerBound: 43, optimal: false })).toThrow(Disagreement);
});
