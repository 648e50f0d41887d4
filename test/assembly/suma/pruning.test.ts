import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { deal, formatDeal, isWon, parseDeal } from "../../../src/index.ts";
import { loadEngine, solveOn } from "../../support/engines.ts";
import { smallSuma } from "../../support/positions.ts";
import { truthOf } from "../../support/reference.ts";
import { runs, scaled } from "../../support/scale.ts";

const release = loadEngine("release");
const checked = loadEngine("checked");
const RULES = release.pruningRules({ game: "suma" });
const CDCL_RULES = ["ClauseLearning", "Lookahead", "Portfolio", "MaxSat", "BoundProbes"];
const UNPRUNED = { disabledPruning: RULES, optimal: true, maxNodes: 20_000 };
const FIXED_BYTES = 2 ** 21;

const boards = fc
  .sample(smallSuma, runs(1500))
  .filter((position) => !isWon(position))
  .filter((position) => solveOn(release, position, UNPRUNED).optimal)
  .map((position) => ({ position, truth: truthOf(position) }));

/** Holds the verdict and the most pairs of every board to the truth, and returns the nodes of each. */
function solveAll(engine, trial, among = boards) {
  return among.map(({ position, truth }) => {
    const { verdict, length, optimal, upperBound, nodes } = solveOn(engine, position, {
      optimal: true,
      ...trial,
    });
    if (verdict !== truth.verdict || length !== truth.length || !optimal || upperBound !== length) {
      expect({ verdict, length, optimal, upperBound }, formatDeal(position)).toEqual({
        ...truth,
        optimal: true,
        upperBound: truth.length,
      });
    }
    return nodes;
  });
}

const only = (...rules) => ({ disabledPruning: RULES.filter((rule) => !rules.includes(rule)) });
const countFewer = (these, those) => these.filter((nodes, index) => nodes < those[index]).length;

describe("Suma's pruning, against a search with none", () => {
  const backjumping = solveAll(release, { disabledPruning: ["Bitboard"] });

  test("the boards are many, and of every kind", () => {
    const count = (wanted) => boards.filter(wanted).length;
    expect(boards.length).toBeGreaterThan(900);
    expect(count(({ truth }) => truth.verdict === "won")).toBeGreaterThan(150);
    expect(count(({ truth }) => truth.verdict === "lost")).toBeGreaterThan(150);
    expect(count(({ position }) => position.cells.includes(null))).toBeGreaterThan(150);
    expect(count(({ position }) => position.cells.length % 2 === 1)).toBeGreaterThan(150);
  });

  test.each(RULES.filter((rule) => !CDCL_RULES.includes(rule)))(
    "%s changes no answer, alone or left out, and saves nodes",
    (rule) => {
      // Backjumping takes its conflict set from the scan.
      const others = RULES.filter(
        (other) => other !== rule && !(rule === "Backjumping" && other === "DeadlockDetection"),
      );
      const without = solveAll(release, { disabledPruning: [...others, rule] });
      expect(countFewer(solveAll(release, { disabledPruning: others }), without)).toBeGreaterThan(5);
      solveAll(release, { disabledPruning: ["Bitboard", rule] });
    },
  );

  test("clause learning alone changes no answer and saves nodes, and its lookahead saves more", () => {
    const decide = (engine, trial) =>
      boards.map(({ position, truth }) => {
        const { verdict, nodes } = solveOn(engine, position, trial);
        if (verdict !== truth.verdict) expect(verdict, formatDeal(position)).toBe(truth.verdict);
        return nodes;
      });
    const plain = decide(checked, only("ClauseLearning"));
    expect(countFewer(plain, decide(release, only()))).toBeGreaterThan(5);
    expect(countFewer(decide(checked, only("ClauseLearning", "Lookahead")), plain)).toBeGreaterThan(5);
    solveAll(release, { disabledPruning: ["Bitboard", "Portfolio"] });
  });

  test("MaxSAT alone finds the most pairs, and its probes and lookahead each save nodes", () => {
    const plain = solveAll(checked, only("ClauseLearning", "MaxSat"));
    for (const more of [["BoundProbes"], ["Lookahead"], ["BoundProbes", "Lookahead"]]) {
      expect(countFewer(solveAll(checked, only("ClauseLearning", "MaxSat", ...more)), plain)).toBeGreaterThan(
        5,
      );
    }
  });

  test.each([[[]], [["Bitboard", "Portfolio"]]])(
    "without %j, the truth lies between the bounds at any budget",
    (disabledPruning) => {
      let tightened = 0;
      for (const { position, truth } of boards.filter(({ truth }) => truth.verdict === "lost")) {
        const pairs = position.cells.filter(Boolean).length >> 1;
        for (let maxNodes = 1, isOver = false; !isOver; maxNodes = Math.ceil(1.3 * maxNodes)) {
          const { length, upperBound, optimal } = solveOn(release, position, {
            optimal: true,
            disabledPruning,
            maxNodes,
          });
          const holds = length <= truth.length && truth.length <= upperBound && upperBound <= pairs;
          if (!holds)
            expect.unreachable(`${formatDeal(position)}: ${length} to ${upperBound} after ${maxNodes}`);
          if (!optimal && upperBound < pairs - 1) tightened++;
          isOver = optimal;
        }
      }
      expect(tightened).toBeGreaterThan(100);
    },
  );

  test("all the rules together change no answer, and the checked build counts the same nodes", () => {
    expect(solveAll(checked, {})).toEqual(solveAll(release, {}));
    expect(solveAll(checked, { disabledPruning: ["Bitboard"], slice: 3 })).toEqual(backjumping);
  });

  test.each([
    { suits: 8, rows: 4, cols: 9 },
    { suits: 9, rows: 5, cols: 9, leaveOne: true },
  ])("deals of $suits suits that last until the board is flipped get the true answer", (size) => {
    const flips = (position) =>
      solveOn(release, position, { disabledPruning: ["Bitboard"] }).nodes !==
      solveOn(release, position, { disabledPruning: ["Bitboard", "Reversal"] }).nodes;
    const lasting = Array.from({ length: 600 }, (_, index) => deal({ game: "suma", ...size, seed: 7, index }))
      .filter(flips)
      .slice(0, scaled(20))
      .map((position) => ({ position, truth: truthOf(position) }));
    expect(new Set(lasting.map(({ truth }) => truth.verdict))).toEqual(new Set(["won", "lost"]));
    for (const disabledPruning of [[], ["Bitboard"]]) solveAll(checked, { disabledPruning }, lasting);
  });

  // About one deal in 100,000 is called lost if a forced move forgets why its tiles' other mates sleep.
  test.each([
    "6|2 0|0 4|0 3|3 1|1 5|3 6|0 / 6|4 4|4 2|0 4|1 6|5 1|0 5|4 / 2|2 6|1 3|1 2|1 3|0 4|3 5|5 / 6|3 3|2 6|6 5|1 5|2 5|0 4|2",
    "4|0 6|2 7|5 3|0 7|1 4|4 5|5 2|0 5|4 / 5|0 6|4 7|6 7|7 7|2 1|1 3|2 6|6 6|1 / 3|3 5|1 3|1 0|0 5|2 4|2 7|4 4|3 6|5 / 5|3 1|0 2|1 4|1 6|3 7|0 7|3 2|2 6|0",
  ])("a jump back past a forced move keeps its conflict set (%#)", (text) => {
    expect(solveOn(checked, parseDeal("suma", text), { disabledPruning: ["Bitboard"] }).verdict).toBe("won");
  });

  test.each([0, 1024, 4096])("a table of %i bytes changes no answer", (bytes) => {
    const cramped = solveAll(checked, { disabledPruning: ["Bitboard"], maxMemory: FIXED_BYTES + bytes });
    if (bytes === 0) expect(countFewer(backjumping, cramped)).toBeGreaterThan(5);
  });

  test("a budget one node short leaves the answer open, and an exact one does not", () => {
    const searched = boards
      .slice(0, 1000)
      .map((board) => ({ ...board, whole: solveOn(release, board.position, { optimal: true }) }))
      .filter(({ whole }) => whole.nodes > 1);
    expect(searched.length).toBeGreaterThan(700);
    for (const { position, truth, whole } of searched) {
      expect(solveOn(checked, position, { optimal: true, maxNodes: whole.nodes })).toEqual(whole);
      const short = solveOn(checked, position, { optimal: true, maxNodes: whole.nodes - 1 });
      expect(short).toMatchObject({ reason: "nodes", optimal: false, nodes: whole.nodes - 1 });
      expect(["unknown", truth.verdict]).toContain(short.verdict);
      // An open answer has no winning line, even when only the ghost's move is missing.
      expect(short.length, formatDeal(position)).toBeLessThanOrEqual(
        truth.length - (truth.verdict === "won"),
      );
    }
  });
});
