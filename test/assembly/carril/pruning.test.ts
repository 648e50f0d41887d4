import { describe, expect, test } from "vitest";
import { checkCertificate, deal, formatDeal, play, solve } from "../../../src/index.ts";
import { certificateOn } from "../../support/certificates.ts";
import { BUILDS, loadEngine, solveOn } from "../../support/engines.ts";
import { carrilPositions } from "../../support/positions.ts";
import { carrilTruth } from "../../support/reference.ts";
import { scaled } from "../../support/scale.ts";

const engines = BUILDS.map((build) => loadEngine(build));
const [release] = engines;

// biome-ignore format: suits, rows, columns
const SMALL = [[7, 3, 3], [9, 3, 3], [6, 3, 4], [7, 4, 3], [8, 2, 5], [9, 5, 2], [6, 4, 4]];
const small = carrilPositions(SMALL, scaled(2500))
  .map((position) => ({ position, truth: carrilTruth(position, 600) }))
  .filter(({ truth }) => truth);
const won = small.filter(({ truth }) => truth.verdict === "won");

/** With patience off, small boards go straight to the heavy searches. Lazy trips have tests of their own. */
function solveEagerly(engine, position, off, trial = {}) {
  return solveOn(engine, position, { ...trial, disabledPruning: ["Patience", "LazyTrips", ...off] });
}

describe("against a search with no pruning", () => {
  test("projections keep every verdict, and name tiles of the board", () => {
    let fired = 0;
    for (const [index, { position, truth }] of small.entries()) {
      const text = formatDeal(position);
      const answer = solveEagerly(engines[index % 2], position, []);
      expect(answer.verdict, text).toBe(truth.verdict);
      const without = solveEagerly(release, position, ["Projection"]);
      expect(without.verdict, text).toBe(truth.verdict);
      expect(without.proof).not.toBe("projection");
      if (answer.proof !== "projection") continue;
      fired++;
      expect(text.split(" ")).toEqual(expect.arrayContaining(answer.jam));
    }
    expect(fired).toBeGreaterThan(250);
  });

  test.each([
    ["Nogoods", ["DiscrepancyProbes"]],
    ["TranspositionTable", ["DiscrepancyProbes", "Nogoods"]],
    ["DiscrepancyProbes", []],
  ])("%s keeps every shortest length", (rule, alsoOff) => {
    let fired = 0;
    for (const [index, { position, truth }] of won.entries()) {
      const trial = { optimal: true, maxNodes: 200_000 };
      const on = solveEagerly(engines[index % 2], position, alsoOff, trial);
      const off = solveEagerly(release, position, [...alsoOff, rule], trial);
      expect(on, formatDeal(position)).toMatchObject({ length: truth.length, optimal: true });
      if (off.optimal) expect(off.length).toBe(truth.length);
      if (on.nodes !== off.nodes) fired++;
    }
    expect(fired).toBeGreaterThan(50);
  });

  test("states whose hashes collide are still told apart", () => {
    for (const { position, truth } of small) {
      const answer = solveOn(release, position, { optimal: true, disabledPruning: ["WideKeys"] });
      expect(answer, formatDeal(position)).toMatchObject(truth);
      expect(answer.nodes).toBe(solveOn(release, position, { optimal: true }).nodes);
    }
  });

  test("no lower bound, at any stage of any search, exceeds the true distance", () => {
    let raised = 0;
    for (const { position, truth } of won) {
      const clashFree = solveOn(release, position, { maxNodes: 1 }).lowerBound;
      for (const off of [[], ["Patience"], ["Patience", "DiscrepancyProbes", "LazyTrips"]]) {
        for (const maxNodes of [100, 300, 1000]) {
          const answer = solveOn(release, position, { optimal: true, maxNodes, disabledPruning: off });
          expect(answer.lowerBound).toBeLessThanOrEqual(truth.length);
          if (!answer.optimal && answer.lowerBound > clashFree) raised++;
        }
      }
    }
    expect(raised).toBeGreaterThan(250);
  });
});

test.each([
  [1, 39237],
  [1, 76913],
  [2, 46355],
  [3, 86027],
])("the verdict gets out of the large dead end of 4×5 seed %d, index %d", (seed, index) => {
  const position = deal({ game: "carril", rows: 4, cols: 5, seed, index });
  expect(solveOn(release, position, { maxNodes: 400_000 }).verdict).toBe("won");
});

describe("on narrow boards", () => {
  test("deadlock detection loses only what is lost, and names a tile of the double's suit", () => {
    const seen = { deadlocked: 0, won: 0, upright: 0 };
    // biome-ignore format: suits, rows, columns
    for (const [index, position] of carrilPositions([[5, 2, 3], [9, 2, 4], [19, 2, 4], [9, 2, 5], [6, 3, 2], [12, 4, 2], [7, 2, 2]], scaled(500)).entries()) {
      const truth = carrilTruth(position, 1500);
      if (!truth) continue;
      const answer = solveOn(engines[index % 2], position);
      expect(answer.verdict, formatDeal(position)).toBe(truth.verdict);
      if (answer.verdict === "won") seen.won++;
      if (answer.nodes > 0 || answer.proof !== "projection") continue;
      expect(answer.jam.map((tile) => tile.split("|").includes(`${position.suits - 1}`))).toEqual([true]);
      expect(solveOn(release, position, { disabledPruning: ["DeadlockDetection"] }).verdict).toBe("lost");
      seen[position.upright ? "upright" : "deadlocked"]++;
    }
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(8);
  });

  test.each([
    [10, 2, 9, false],
    [19, 14, 2, true],
  ])("a deadlock at %i suits, %i×%i has a certificate", async (suits, rows, cols, upright) => {
    const position = deal({ game: "carril", suits, rows, cols, upright, seed: 3 });
    const result = await solve(position);
    expect(result).toMatchObject({ verdict: "lost", proof: "projection", nodes: 0 });
    expect(await checkCertificate(certificateOn(release, position, result))).toMatchObject({
      accepted: true,
    });
  });

  test("a deadlock that the first moves bring about is found without a long search", () => {
    // The only tile of the double's suit lies above it.
    const lost = Array.from({ length: 8 }, (_, index) => {
      const dealt = deal({ game: "carril", suits: 18, rows: 2, cols: 16, seed: 4, index });
      const cells = dealt.cells.with(0, [18, index]).with(16, [18, 18]);
      return solveOn(release, { ...dealt, suits: 19, cells }, { maxNodes: 60_000 });
    }).filter(({ verdict }) => verdict !== "won");
    expect(new Set(lost.map(({ verdict }) => verdict))).toEqual(new Set(["lost"]));
  });

  test("few deals need long searches", () => {
    // biome-ignore format: suits, rows, columns
    for (const position of carrilPositions([[19, 2, 32], [10, 9, 2], [19, 16, 2], [19, 2, 12]], 120, 0))
      expect(solveOn(release, position, { maxNodes: 400_000 }).verdict, formatDeal(position)).not.toBe("unknown");
  });
});

describe("on boards too large for that", () => {
  // biome-ignore format: suits, rows, columns
  const large = carrilPositions([[10, 4, 5], [13, 5, 5], [19, 6, 6], [19, 5, 8], [19, 7, 7]], scaled(40), 25);

  test("nogoods and probes give the lengths of plain IDA*, in far fewer nodes", () => {
    const nodes = { plain: 0, learning: 0 };
    let compared = 0;
    for (const [index, position] of large.entries()) {
      const plain = solveEagerly(release, position, ["DiscrepancyProbes", "Nogoods"], {
        optimal: true,
        maxNodes: 200_000,
      });
      if (!plain.optimal) continue;
      const expected = { length: plain.length, optimal: true };
      const learning = solveEagerly(engines[+(index % 6 === 1)], position, ["DiscrepancyProbes"], {
        optimal: true,
      });
      expect(learning, formatDeal(position)).toMatchObject(expected);
      expect(solveOn(release, position, { optimal: true }), formatDeal(position)).toMatchObject(expected);
      nodes.plain += plain.nodes;
      nodes.learning += learning.nodes;
      compared++;
    }
    expect(compared).toBeGreaterThan(20);
    expect(nodes.learning).toBeLessThan(nodes.plain / 2);
  });

  test("nogoods keep the lengths where a board takes two or three words", () => {
    let compared = 0;
    // biome-ignore format: suits, rows, columns
    for (const [index, dealt] of carrilPositions([[13, 8, 10], [19, 13, 13], [19, 5, 32]], 24, 0).entries()) {
      const { moves } = solveOn(release, dealt, { maxNodes: 20_000 });
      for (const left of moves.length > 0 ? [30, 40, 50] : []) {
        const position = moves.slice(0, -left).reduce((before, move) => play(before, move), dealt);
        const plain = solveEagerly(release, position, ["DiscrepancyProbes", "Nogoods"], { optimal: true, maxNodes: 30_000 });
        if (!plain.optimal) continue;
        const learning = solveEagerly(engines[index % 2], position, [], { optimal: true });
        expect(learning, formatDeal(position)).toMatchObject({ length: plain.length, optimal: true });
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(40);
  });

  test("full tables slow the proof and leave it right", () => {
    let slowed = 0;
    for (const position of carrilPositions([[10, 5, 5]], scaled(20), 0)) {
      const roomy = solveOn(release, position, { optimal: true, maxNodes: 300_000 });
      if (!roomy.optimal) continue;
      const cramped = solveOn(engines[+(roomy.nodes < 30_000)], position, {
        optimal: true,
        maxMemory: 3 * 2 ** 20,
      });
      expect(cramped, formatDeal(position)).toMatchObject({ length: roomy.length, optimal: true });
      if (cramped.nodes > roomy.nodes) slowed++;
    }
    expect(slowed).toBeGreaterThan(2);
  });

  test("a projection that runs out of memory proves nothing", () => {
    let decided = 0;
    for (const [index, position] of carrilPositions([[7, 4, 4]], 1000, 0).entries()) {
      // Room for the real search and the very beginning of a projection.
      const maxMemory = 2 ** 21 + 101_000 + (index % 8) * 8192;
      const { verdict } = solveEagerly(release, position, [], { maxMemory });
      if (verdict === "unknown") continue;
      expect(verdict, formatDeal(position)).toBe(solveOn(release, position).verdict);
      decided++;
    }
    expect(decided).toBeGreaterThan(300);
  });

  test("a tight depth limit is decided in memory too small for the verdict", () => {
    for (const position of carrilPositions([[19, 10, 10]], scaled(3), 0)) {
      const roomy = solveOn(release, position, { depth: 73 });
      const cramped = solveOn(release, position, { depth: 73, maxMemory: 2 ** 21 + 2 ** 17 });
      expect(roomy.verdict).not.toBe("unknown");
      expect(cramped.verdict, formatDeal(position)).toBe(roomy.verdict);
    }
  });

  test("projections keep the verdicts of the plain best-first search", () => {
    let fired = 0;
    // biome-ignore format: suits, rows, columns
    for (const position of carrilPositions([[6, 4, 4], [7, 4, 4], [7, 5, 4], [8, 7, 4]], scaled(700))) {
      const plain = solveOn(release, position, { disabledPruning: ["Projection"], maxNodes: 20_000 });
      if (plain.verdict === "unknown") continue;
      const answer = solveEagerly(release, position, []);
      expect(answer.verdict, formatDeal(position)).toBe(plain.verdict);
      if (answer.proof === "projection") fired++;
    }
    expect(fired).toBeGreaterThan(20);
  });
});

test.each([
  [2, 2],
  [13, 13],
  [8, 8],
  [2, 32],
  [32, 5],
  [6, 7],
  [9, 4],
])("the clash-free distance on %d×%d has its closed form", (rows, cols) => {
  const [n, m] = [Math.min(rows, cols), Math.max(rows, cols)];
  const position = deal({ game: "carril", suits: 19, rows, cols, seed: 1 });
  const { lowerBound } = solveOn(release, position, { depth: 0 });
  expect(lowerBound).toBe(m === n ? 8 * n - 11 : 6 * m + 2 * n - 13);
});
