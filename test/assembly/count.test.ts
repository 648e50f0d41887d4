import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { setupOf } from "../../src/games/setup.ts";
import { deal, formatDeal, isWon, play } from "../../src/index.ts";
import { replay } from "../../src/solver/engine/answer.ts";
import { DEFAULT_BUDGETS } from "../../src/solver/engine/search.ts";
import { loadEngine, solveOn } from "../support/engines.ts";
import { everyLine, linesWithin, spelling } from "../support/lines.ts";
import { smallCarril, smallSuma } from "../support/positions.ts";

const [checked, release] = [loadEngine("checked"), loadEngine("release")];

function count(engine, position, length, how = {}) {
  const { slice = 50_000, disabledPruning = [], most = 2 ** 53 - 1, wanted = 0, ...budgets } = how;
  const search = {
    optimal: true,
    depth: null,
    maxNodes: null,
    maxMemory: DEFAULT_BUDGETS.maxMemory,
    ...budgets,
  };
  engine.configure({ setup: setupOf(position), search, keepLine: true, options: ["count"], disabledPruning });
  engine.loadPosition(position);
  engine.askCount({ length, spent: 0, most, wanted });
  while (engine.run(slice) === 0);
  const { count, lines } = engine.counted();
  const { nodes, reason } = engine.outcome(0);
  return {
    count,
    lines: lines.map((line) => spelling(position, replay(position, line, true))),
    nodes,
    reason,
  };
}

function wonDeals(setup, total, maxNodes = 100_000) {
  const won = [];
  for (let index = 0; won.length < total; index++) {
    const position = deal({ ...setup, seed: 1, index });
    const { verdict, optimal, length } = solveOn(release, position, {
      optimal: setup.game === "carril",
      maxNodes,
    });
    if (verdict === "won" && optimal) won.push({ position, length });
  }
  return won;
}

/** Without `Patience`, Carril's sweep is guided from the start. */
const waysOf = ({ game }) => (game === "carril" ? [[], ["Patience"]] : [[]]);

function agrees(position, truth) {
  const length = truth[0].split(" ").length;
  for (const disabledPruning of waysOf(position)) {
    const listed = count(checked, position, length, { disabledPruning, wanted: 1e6, slice: 7 });
    expect([listed.count, listed.lines.sort()], formatDeal(position)).toEqual([truth.length, truth]);
    expect(count(checked, position, length, { disabledPruning }).count).toBe(truth.length);
  }
}

describe("the count is that of a plain enumeration, and so is the list", () => {
  test.each([
    ["Carril", smallCarril, 200, 2],
    ["Suma", smallSuma.filter(({ suits }) => suits <= 7), 120, 12],
  ])("%s, under all rules and in mid-game", (_, positions, numRuns, leastWithSeveral) => {
    let withSeveral = 0;
    fc.assert(
      fc.property(positions, (position) => {
        const truth = isWon(position) ? undefined : everyLine(position, 1000);
        if (truth?.length) agrees(position, truth);
        if (truth?.length > 1) withSeveral++;
      }),
      { numRuns, seed: 1 },
    );
    expect(withSeveral).toBeGreaterThanOrEqual(leastWithSeveral);
  });

  test.each([false, true])("Carril at 4×4, where lines meet; upright: %s", (upright) => {
    const counts = wonDeals({ game: "carril", suits: 19, upright }, 8, 1000).map(({ position, length }) => {
      const truth = linesWithin(position, length);
      agrees(position, truth);
      return truth.length;
    });
    expect(Math.max(...counts)).toBeGreaterThan(3);
  });
});

test("on larger boards the guided sweep and the blind one agree, also when memory forces the change", () => {
  for (const size of [{}, { suits: 10, rows: 5, cols: 5 }]) {
    for (const { position, length } of wonDeals({ game: "carril", ...size }, 6, 20_000)) {
      const lines = (how) => count(release, position, length, { wanted: 1e6, ...how }).lines.sort();
      const blind = lines({});
      expect(blind.length).toBeGreaterThan(0);
      expect(lines({ disabledPruning: ["Patience"] })).toEqual(blind);
      expect(lines({ maxMemory: 2.75 * 2 ** 20 })).toEqual(blind);
    }
  }
});

test("Suma's count is the same in a table that fills up, and for a board upside down", () => {
  let slowed = 0;
  for (const { position, length } of wonDeals({ game: "suma", suits: 11, rows: 6, cols: 11 }, 6)) {
    const roomy = count(release, position, length);
    const cramped = count(release, position, length, { maxMemory: 2.25 * 2 ** 20 });
    const flipped = count(release, { ...position, cells: position.cells.toReversed() }, length);
    expect([cramped.count, flipped.count]).toEqual([roomy.count, roomy.count]);
    slowed += cramped.nodes > roomy.nodes;
  }
  expect(slowed).toBeGreaterThan(0);
});

test("a table with keys of two vectors counts the end of a large deal", () => {
  for (const { position } of wonDeals({ game: "suma", suits: 16, rows: 8, cols: 17 }, 2)) {
    const { moves } = solveOn(release, position);
    const ending = moves.slice(0, -14).reduce((before, move) => play(before, move), position);
    agrees(ending, everyLine(ending, Infinity));
  }
});

test.each([{ game: "carril" }, { game: "suma", suits: 8 }])(
  "slices and earlier deals change nothing, and a budget ends it: %j",
  (setup) => {
    const won = wonDeals(setup, 4, 5000);
    for (const [at, { position, length }] of won.entries()) {
      for (const disabledPruning of waysOf(position)) {
        const whole = count(release, position, length, { disabledPruning });
        const maxNodes = whole.nodes >> 1;
        const other = won[(at + 1) % won.length];
        count(release, other.position, other.length, { disabledPruning, maxNodes });
        expect(count(release, position, length, { disabledPruning, slice: 13 })).toEqual(whole);
        expect(count(release, position, length, { disabledPruning, maxNodes }).reason).toBe("nodes");
      }
    }
  },
);

test("a count may end once it is above the most that matters, and a list is the start of the whole", () => {
  const position = deal({ game: "suma", rows: 1, seed: 1 });
  const whole = count(release, position, 14, { wanted: 1000 });
  expect(whole.count).toBe(1 * 1 * 2 * 2 * 6 * 6 * 3);
  expect(count(release, position, 14, { wanted: 100 })).toMatchObject({
    count: 432,
    lines: whole.lines.slice(0, 100),
  });
  expect(count(release, position, 14, { most: 1 })).toMatchObject({ count: 2, reason: "none" });
});
