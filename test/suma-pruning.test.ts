import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { deal, formatDeal, isWon, parseDeal } from "../src/index.ts";
import { loadEngine, solveOn } from "./support/engines.ts";
import { smallSuma } from "./support/positions.ts";
import { truthOf } from "./support/reference.ts";
import { runs, scaled } from "./support/scale.ts";

const release = loadEngine("release");
const checked = loadEngine("checked");
const RULES = release.pruningRules({ game: "suma" });
const PAIRING_RULES = ["Pairing", "Lookahead", "Turns"];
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
    const { verdict, length, optimal, nodes } = solveOn(engine, position, { optimal: true, ...trial });
    if (verdict !== truth.verdict || length !== truth.length || !optimal) {
      expect({ verdict, length, optimal }, formatDeal(position)).toEqual({ ...truth, optimal: true });
    }
    return nodes;
  });
}

const countFewer = (these, those) => these.filter((nodes, index) => nodes < those[index]).length;

describe("Suma's pruning, against a search with none", () => {
  const descent = solveAll(release, { disabledPruning: ["Sprint"] });

  test("the boards are many, and of every kind", () => {
    const count = (wanted) => boards.filter(wanted).length;
    expect(boards.length).toBeGreaterThan(900);
    expect(count(({ truth }) => truth.verdict === "won")).toBeGreaterThan(150);
    expect(count(({ truth }) => truth.verdict === "lost")).toBeGreaterThan(150);
    expect(count(({ position }) => position.cells.includes(null))).toBeGreaterThan(150);
    expect(count(({ position }) => position.cells.length % 2 === 1)).toBeGreaterThan(150);
  });

  test.each(RULES.filter((rule) => !PAIRING_RULES.includes(rule)))(
    "%s changes no answer, alone or left out, and saves nodes",
    (rule) => {
      // Backjumping takes its blame from the scan.
      const others = RULES.filter((other) => other !== rule && !(rule === "Backjump" && other === "Scan"));
      const without = solveAll(release, { disabledPruning: [...others, rule] });
      expect(countFewer(solveAll(release, { disabledPruning: others }), without)).toBeGreaterThan(5);
      solveAll(release, { disabledPruning: ["Sprint", rule] });
    },
  );

  test("the pairing search alone changes no answer and saves nodes, and its lookahead saves more", () => {
    const only = (...rules) => ({ disabledPruning: RULES.filter((rule) => !rules.includes(rule)) });
    const decide = (engine, trial) =>
      boards.map(({ position, truth }) => {
        const { verdict, nodes } = solveOn(engine, position, trial);
        if (verdict !== truth.verdict) expect(verdict, formatDeal(position)).toBe(truth.verdict);
        return nodes;
      });
    const plain = decide(checked, only("Pairing"));
    expect(countFewer(plain, decide(release, only()))).toBeGreaterThan(5);
    expect(countFewer(decide(checked, only("Pairing", "Lookahead")), plain)).toBeGreaterThan(5);
    solveAll(release, { disabledPruning: ["Sprint", "Turns"] });
  });

  test("all the rules together change no answer, and the checked build counts the same nodes", () => {
    expect(solveAll(checked, {})).toEqual(solveAll(release, {}));
    expect(solveAll(checked, { disabledPruning: ["Sprint"], slice: 3 })).toEqual(descent);
  });

  test.each([
    { suits: 8, rows: 4, cols: 9 },
    { suits: 9, rows: 5, cols: 9, leaveOne: true },
  ])("deals of $suits suits that last until the board is flipped get the true answer", (size) => {
    const flips = (position) =>
      solveOn(release, position, { disabledPruning: ["Sprint"] }).nodes !==
      solveOn(release, position, { disabledPruning: ["Sprint", "Flip"] }).nodes;
    const lasting = Array.from({ length: 600 }, (_, index) => deal({ game: "suma", ...size, seed: 7, index }))
      .filter(flips)
      .slice(0, scaled(20))
      .map((position) => ({ position, truth: truthOf(position) }));
    expect(new Set(lasting.map(({ truth }) => truth.verdict))).toEqual(new Set(["won", "lost"]));
    for (const disabledPruning of [[], ["Sprint"]]) solveAll(checked, { disabledPruning }, lasting);
  });

  // About one deal in 100,000 is called lost if a forced move forgets why its tiles' other mates sleep.
  test.each([
    "6|2 0|0 4|0 3|3 1|1 5|3 6|0 / 6|4 4|4 2|0 4|1 6|5 1|0 5|4 / 2|2 6|1 3|1 2|1 3|0 4|3 5|5 / 6|3 3|2 6|6 5|1 5|2 5|0 4|2",
    "4|0 6|2 7|5 3|0 7|1 4|4 5|5 2|0 5|4 / 5|0 6|4 7|6 7|7 7|2 1|1 3|2 6|6 6|1 / 3|3 5|1 3|1 0|0 5|2 4|2 7|4 4|3 6|5 / 5|3 1|0 2|1 4|1 6|3 7|0 7|3 2|2 6|0",
  ])("a jump back past a forced move keeps its blame (%#)", (text) => {
    expect(solveOn(checked, parseDeal("suma", text), { disabledPruning: ["Sprint"] }).verdict).toBe("won");
  });

  test.each([0, 1024, 4096])("a table of %i bytes changes no answer", (bytes) => {
    const cramped = solveAll(checked, { disabledPruning: ["Sprint"], maxMemory: FIXED_BYTES + bytes });
    if (bytes === 0) expect(countFewer(descent, cramped)).toBeGreaterThan(5);
  });

  test("a budget one node short leaves the answer open, and an exact one does not", () => {
    for (const { position, truth } of boards.slice(0, 1000)) {
      const whole = solveOn(release, position, { optimal: true });
      if (whole.nodes < 2) continue;
      expect(solveOn(checked, position, { optimal: true, maxNodes: whole.nodes })).toEqual(whole);
      const short = solveOn(checked, position, { optimal: true, maxNodes: whole.nodes - 1 });
      expect(short).toMatchObject({ reason: "nodes", optimal: false, nodes: whole.nodes - 1 });
      expect(["unknown", truth.verdict]).toContain(short.verdict);
      expect(short.length).toBeLessThanOrEqual(truth.length);
    }
  });
});
