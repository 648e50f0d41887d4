// Lazy trips and Russian dolls. With patience off every board uses them, and nearly every bridge is long.

import { expect, test } from "vitest";
import { checkCertificate, deal, formatDeal, solve } from "../../../src/index.ts";
import { certificateOn } from "../../support/certificates.ts";
import { BUILDS, loadEngine, solveOn } from "../../support/engines.ts";
import { carrilPositions } from "../../support/positions.ts";
import { carrilTruth } from "../../support/reference.ts";
import { scaled } from "../../support/scale.ts";

const engines = BUILDS.map((build) => loadEngine(build));
const [release, checked] = engines;
const EAGER = ["Patience", "DiscrepancyProbes"];

const shortest = (engine, position, off, trial = {}) =>
  solveOn(engine, position, {
    optimal: true,
    maxNodes: 100_000,
    disabledPruning: [...EAGER, ...off],
    ...trial,
  });

// biome-ignore format: suits, rows, columns
const SMALL = [[7, 3, 3], [9, 3, 3], [8, 3, 4], [9, 4, 3], [12, 2, 5], [19, 5, 2], [7, 4, 4]];
// biome-ignore format: suits, rows, columns
const LARGER = [[10, 4, 4], [13, 5, 5], [19, 3, 8], [19, 6, 5], [13, 6, 3], [19, 2, 7], [19, 7, 7]];

test("they keep the lengths of a search with no pruning, and lose within any less", () => {
  const fired = { LazyTrips: 0, RussianDolls: 0, Nogoods: 0 };
  for (const [index, position] of carrilPositions(SMALL, scaled(600), 3).entries()) {
    const truth = carrilTruth(position, 800);
    if (truth?.verdict !== "won") continue;
    const text = formatDeal(position);
    const answer = shortest(engines[index % 2], position, []);
    expect(answer, text).toMatchObject({ length: truth.length, optimal: true });
    expect(shortest(release, position, [], { optimal: false, depth: truth.length - 1 }).verdict, text).toBe(
      "lost",
    );
    for (const rule of Object.keys(fired)) {
      const without = shortest(release, position, [rule]);
      expect(without.lowerBound, text).toBeLessThanOrEqual(truth.length);
      if (without.optimal) expect(without.length, text).toBe(truth.length);
      if (without.nodes !== answer.nodes) fired[rule]++;
    }
  }
  expect(Math.min(...Object.values(fired))).toBeGreaterThan(20);
});

test("they keep the lengths of plain iterations on larger boards, in any slices, and their evidence is accepted", async () => {
  const seen = { proofs: 0, dolls: 0, longBridges: 0 };
  for (const [index, position] of carrilPositions(LARGER, scaled(140), 5).entries()) {
    const plain = shortest(release, position, ["LazyTrips"], { maxNodes: 20_000 });
    if (!plain.optimal) continue;
    const text = formatDeal(position);
    const answer = shortest(release, position, [], { maxNodes: null });
    expect(answer, text).toMatchObject({ length: plain.length, optimal: true });
    if (index % 3 > 0) continue;
    expect(shortest(checked, position, [], { maxNodes: null, slice: 1 + index }), text).toEqual(answer);
    const result = await solve(position, { optimal: true });
    const evidence = certificateOn(release, position, result, { disabledPruning: EAGER });
    expect((await checkCertificate(evidence)).reason, text).toBeNull();
    seen.proofs += /^t /m.test(evidence);
    seen.dolls += /^c \d+ \d+ (\d+) \1 0 0 0 (\d+) \d+ \2 /m.test(evidence);
    seen.longBridges += /^c \d+ \d+ \d+ \d+ [1-9]/m.test(evidence);
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(6);
});

test("on a long board they need a fraction of the nodes, and full tables only slow them", () => {
  const position = deal({ game: "carril", suits: 19, rows: 32, cols: 5, seed: 116, index: 1 });
  const answer = solveOn(release, position, { optimal: true });
  const proved = { length: answer.length, optimal: true };
  const plain = solveOn(release, position, {
    optimal: true,
    maxNodes: 2 * answer.nodes,
    disabledPruning: ["LazyTrips"],
  });
  expect(answer).toMatchObject(proved);
  expect(plain.reason).toBe("nodes");
  const cramped = solveOn(release, position, { optimal: true, maxMemory: 20 * 2 ** 20 });
  expect(cramped).toMatchObject(proved);
  expect(cramped.nodes).toBeGreaterThan(answer.nodes);
});

test("a proof that turns lazy on the way has lazy evidence", async () => {
  const position = deal({ game: "carril", suits: 10, rows: 9, cols: 5, seed: 110, index: 4 });
  const result = await solve(position, { depth: 69 });
  const evidence = certificateOn(release, position, result, { slice: 50_000 });
  expect(evidence.slice(evidence.lastIndexOf("\n", evidence.length - 2))).toMatch(/^\nt /);
  expect((await checkCertificate(evidence)).reason).toBeNull();
});
