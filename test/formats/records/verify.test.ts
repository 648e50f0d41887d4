import { expect, test } from "vitest";
import { csvWriter, deals, recordColumns, solveMany, verifyRecords } from "../../../src/index.ts";

async function all(source) {
  const found = [];
  for await (const each of source) found.push(each);
  return found;
}

test.each([
  [{ game: "suma", columnSum: false }, { optimal: true }],
  [{ game: "carril", rows: 3, cols: 3, upright: true }, { depth: 25 }],
])("the solver's own records of %o are accepted, as objects and as CSV", async (setup, search) => {
  const positions = [...deals({ ...setup, seed: 1, count: 40 })].map(({ position }) => position);
  const results = await all(solveMany(positions, { ...search, workers: 1 }));
  const { header, line } = csvWriter(recordColumns({ game: setup.game, ...search }));
  const expected = results.map(({ verdict, moves }) => [
    true,
    verdict === "won" ? "won" : "unfinished",
    moves.length,
  ]);
  expect(new Set(expected.map(([, status]) => status)).size).toBe(2);
  for (const source of [results, header + results.map((result) => line(result)).join("")]) {
    const checks = await all(verifyRecords(setup.game, source));
    expect(checks.map(({ accepted, status, length }) => [accepted, status, length])).toEqual(expected);
  }
});

const deal = "1|0 . / 3|3 2|1";
const moves = ["2|1", "3|3", "1|0", "2|1", "3|3"];

test.each([
  [{ moves }, { accepted: true, status: "won" }],
  [{ moves: "up, right, down, left, up", verdict: "won", length: 5 }, { accepted: true }],
  [{ moves: moves.map((move) => move.split("|").map(Number)) }, { accepted: true }],
  [{ moves, verdict: "lost", depth: 4 }, { accepted: true }],
  [
    { moves: "no solution", verdict: "lost" },
    { accepted: true, length: 0 },
  ],
  [{ moves: moves.slice(0, 4) }, { accepted: false, status: "unfinished" }],
  [
    { moves: ["3|3"], verdict: "won" },
    { accepted: false, illegal: { number: 1, code: "not-adjacent" } },
  ],
  [
    { moves: moves.slice(0, 4), verdict: "won" },
    { accepted: false, contradiction: /does not win/ },
  ],
  [{ verdict: "won" }, { accepted: false, contradiction: /has no line/ }],
  [
    { moves, verdict: "lost" },
    { accepted: false, contradiction: /says lost/ },
  ],
  [
    { moves, verdict: "won", length: 4 },
    { accepted: false, contradiction: /length 4, but its line has 5/ },
  ],
  [
    { moves, lowerBound: 7 },
    { accepted: false, contradiction: /lower bound, 7/ },
  ],
  [
    { moves, verdict: "won", depth: 4 },
    { accepted: false, contradiction: /depth, 4/ },
  ],
  [
    { moves: "2|1 banana" },
    { error: { message: 'line 1, move 2: "banana" is not a tile; write tiles like 6|5.' } },
  ],
  [{ moves: ["2|1", null] }, { error: { code: "bad-move" } }],
  [{ moves, deal: null }, { error: { code: "bad-deal" } }],
])("%j", async (fields, { contradiction, ...expected }) => {
  const [check, next] = await all(
    verifyRecords("carril", [
      { id: "a", deal, ...fields },
      { deal, moves },
    ]),
  );
  expect(check).toMatchObject({ line: 1, id: "a", ...expected });
  expect(check.contradiction ?? "none").toMatch(contradiction ?? "none");
  expect(next).toMatchObject({ line: 2, accepted: true });
});
