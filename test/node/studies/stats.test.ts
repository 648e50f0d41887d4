import { expect, test } from "vitest";
import { deal, deals, formatDeal, solve, verifyRecords } from "../../../src/index.ts";
import { sweep } from "../../../src/node.ts";
import { scratch, text } from "../../support/files.ts";
import { collect } from "../../support/platforms.ts";

const linesOf = (file) => text(file).trim().split("\n");
const timeless = ({ seconds, ...rest }) => rest;

test.each([
  { game: "carril", upright: true, optimal: true, maxNodes: 3000 },
  { game: "suma", columnSum: false, optimal: true },
])("with stats, a study's record is that of solve: %j", async ({ optimal, maxNodes, ...setup }) => {
  const each = scratch()("records.jsonl");
  const asked = { ...setup, seed: 3, deals: 12, optimal, maxNodes, workers: 1 };
  const [[result], [plain]] = [await sweep({ ...asked, each, stats: true }), await sweep(asked)];
  expect(timeless(result)).toEqual(timeless(plain));
  const records = linesOf(each).map((line) => JSON.parse(line));
  expect(records).toHaveLength(12);
  for (const [index, record] of records.entries()) {
    const solved = await solve(deal({ ...setup, seed: 3, index }), { optimal, maxNodes, stats: true });
    expect(timeless(record)).toEqual({ ...timeless(solved), seed: 3, index });
    expect(record.seconds).toBeGreaterThan(0);
  }
});

test("a table has a column for each stage, which add up over all depths, and follows a retry", async () => {
  const path = scratch();
  const asked = { game: "carril", seed: 1, deals: 30, depth: [25, 60], stats: true, workers: 1 };
  const files = { each: path("records.csv"), out: path("study.json") };
  const [first] = await sweep({ ...asked, ...files, maxNodes: 200 });
  expect(first.unknown).toBeGreaterThan(0);
  const rowsOf = () => {
    const [head, ...rows] = linesOf(files.each).map((line) => line.split(","));
    return rows.map((row) => Object.fromEntries(head.map((name, at) => [name, row[at]])));
  };
  const check = (unknown) => {
    expect(rowsOf().filter(({ verdict }) => verdict === "unknown")).toHaveLength(unknown);
    for (const row of rowsOf()) {
      const stages = Object.entries(row).filter(([name]) => name.startsWith("stages."));
      expect(stages.reduce((sum, [, nodes]) => sum + Number(nodes), 0)).toBe(Number(row.nodes));
      expect(row.deal).toBe(formatDeal(deal({ game: "carril", seed: 1, index: Number(row.index) })));
    }
  };
  check(first.unknown);
  const [retried] = await sweep({ ...asked, ...files, maxNodes: 1e7, retryUnknown: true });
  check(retried.unknown);
  await expect(sweep({ ...asked, ...files, maxNodes: 200, stats: false })).rejects.toThrow(
    /Go on with --stats/,
  );
});

test("a player's records say whose they are, and stats need records", async () => {
  const each = scratch()("records.csv");
  await sweep({ game: "suma", seed: 1, deals: 3, player: "greedy", stats: true, each });
  const [head, row] = linesOf(each).map((line) => line.split(","));
  const [{ position }] = deals({ game: "suma", seed: 1 });
  expect(["player", "deal"].map((name) => row[head.indexOf(name)])).toEqual(["greedy", formatDeal(position)]);
  await sweep({ game: "suma", seed: 1, deals: 20, player: "greedy", stats: true, each });
  const checks = await collect(verifyRecords("suma", text(each)));
  expect(text(each)).toContain(",won,");
  expect(checks.map(({ accepted }) => accepted)).toEqual(Array(20).fill(true));
  await expect(sweep({ game: "suma", stats: true })).rejects.toThrow(/--each/);
});
