import fc from "fast-check";
import { expect, test } from "vitest";
import { deal, formatDeal, hint, isWon, legalMoves, play, solve, verify } from "../../src/index.ts";
import { ENDLESS, watchedLibrary } from "../support/platforms.ts";
import { FORKED, smallCarril, smallSuma } from "../support/positions.ts";
import { truthOf } from "../support/reference.ts";

const dealsOf = (...setups) =>
  fc.tuple(fc.constantFrom(...setups), fc.nat()).map(([setup, seed]) => deal({ ...setup, seed }));

/** At each hint the player follows it (`null`), or makes these other moves. In the end they follow. */
const whims = fc.array(fc.option(fc.array(fc.nat(11), { minLength: 1, maxLength: 3 }), { freq: 2 }), {
  maxLength: 8,
  size: "max",
});

const undoes = (before, after) =>
  legalMoves(after).some((move) => formatDeal(play(after, move)) === formatDeal(before));

/** Gives the last hint and its position. `mayStray` says which steps the player would take. */
async function playOut(position, strayings, options, mayStray = (_before, _after) => true) {
  let [line, followed] = [options.line, false];
  for (let turn = 0; ; turn++) {
    const given = await hint(position, { ...options, line });
    if (given.verdict !== "won" || isWon(position)) return { ...given, position };
    expect([given.move, verify(position, given.line).status]).toEqual([given.line[0], "won"]);
    if (followed) expect(given.line.length).toBeLessThan(line.length);
    [line, followed] = [given.line, !strayings[turn]];
    if (followed) position = play(position, given.move);
    for (const choice of strayings[turn] ?? []) {
      const moves = legalMoves(position).filter((move) => mayStray(position, play(position, move)));
      if (moves.length > 0) position = play(position, moves[choice % moves.length]);
    }
  }
}

test("hints reach the win after any straying, or say that the game is lost when it is", async () => {
  const endings = new Set();
  const small = fc.oneof(
    smallCarril.filter(({ rows, cols }) => rows * cols <= 9),
    smallSuma.filter(({ suits }) => suits <= 8),
  );
  const holds = async (start, strayings) => {
    const { position, verdict, move, line } = await playOut(start, strayings, {});
    expect({ verdict, move, line }).toEqual({ verdict: truthOf(position).verdict, move: null, line: [] });
    if (position !== start) endings.add(`${start.game} ${verdict}`);
  };
  await fc.assert(fc.asyncProperty(small, whims, holds), {
    numRuns: 150,
    seed: 1,
    examples: [[FORKED, [[0]]]],
  });
  expect(endings.size).toBe(4);
});

test("on large boards and small budgets too", async () => {
  const large = dealsOf(
    { game: "carril" },
    { game: "carril", suits: 10, rows: 6, cols: 7, upright: true },
    { game: "carril", suits: 15, rows: 9, cols: 10 },
    { game: "suma", suits: 12 },
    { game: "suma", suits: 15, rows: 5 },
  );
  let wins = 0;
  const holds = async (start, strayings) => {
    const { position, verdict, reason } = await playOut(start, strayings, { maxNodes: 5000 });
    if (verdict === "won") wins++;
    else
      expect(await solve(position, { maxNodes: 5000 })).toMatchObject({ verdict, ...(reason && { reason }) });
  };
  await fc.assert(fc.asyncProperty(large, whims, holds), { numRuns: 15, seed: 1 });
  expect(wins).toBeGreaterThan(6);
});

test("with no budget at all, a line survives every straying that can be undone", async () => {
  const start = deal({ game: "carril", suits: 10, rows: 6, cols: 7, seed: 1 });
  const { moves: line } = await solve(start);
  const holds = async (strayings) => {
    expect((await playOut(start, strayings, { line, maxNodes: 1 }, undoes)).verdict).toBe("won");
  };
  await fc.assert(fc.asyncProperty(whims, holds), { numRuns: 3, seed: 1 });
});

test("a line that is followed, or whose pairs are played in another order, needs no search", async () => {
  const library = watchedLibrary();
  const position = deal({ game: "suma", rows: 2, seed: 1 });
  const { line } = await hint(position);
  const early = line.findLast((move) => !verify(position, [move]).illegal);
  expect(early).not.toBe(line[0]);
  const next = await library.hint(play(position, early), { line });
  expect([next.line, library.tasksByWorker]).toEqual([line.filter((move) => move !== early), []]);
});

test("a line of another deal, or beyond the depth, is of no use", async () => {
  const position = deal({ game: "carril", seed: 3 });
  const best = await solve(position, { optimal: true });
  const { moves: line } = await solve(position);
  expect(line.length).toBeGreaterThan(best.length);
  expect((await hint(position, { line, depth: best.length })).line).toHaveLength(best.length);
  expect(await hint(position, { line, depth: best.length - 1 })).toEqual({
    verdict: "lost",
    move: null,
    line: [],
  });
  expect((await hint(position, { line: (await solve(ENDLESS)).moves })).line).toHaveLength(best.length);
  expect(await hint(ENDLESS, { maxNodes: 1 })).toEqual({
    verdict: "unknown",
    move: null,
    line: [],
    reason: "nodes",
  });
  await expect(hint(position, { line: "6|3" })).rejects.toThrow(/list of moves/);
});

test("the longest line that wins from nowhere is given up soon", async () => {
  const position = deal({ game: "carril", seed: 3 });
  const line = Array(100_000).fill(
    legalMoves(position).find((move) => undoes(position, play(position, move))),
  );
  expect((await hint(position, { line })).verdict).toBe("won");
});
