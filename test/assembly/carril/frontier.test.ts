import { describe, expect, test } from "vitest";
import { checkCertificate, formatDeal, parseDeal, solve } from "../../../src/index.ts";
import { certificateOn } from "../../support/certificates.ts";
import { loadEngine, solveOn } from "../../support/engines.ts";
import { carrilPositions } from "../../support/positions.ts";
import { carrilTruth } from "../../support/reference.ts";
import { scaled } from "../../support/scale.ts";

const release = loadEngine("release");
const checked = loadEngine("checked");
/** Every board goes to the frontier search at once, and its databases are built after a few nodes. */
const EAGER = ["FrontierPatience"];

describe("on small boards", () => {
  // biome-ignore format: suits, rows, columns
  const won = carrilPositions([[7, 3, 3], [6, 3, 4], [7, 4, 3], [12, 2, 4], [9, 5, 2], [6, 4, 4], [8, 4, 2]], scaled(700))
    .filter((position) => solveOn(release, position).verdict === "won")
    .map((position) => ({ position, truth: carrilTruth(position, 800) }))
    .filter(({ truth }) => truth);

  test("lengths are those of a plain search, for any slices, and no bound on the way is above them", () => {
    let informed = 0;
    for (const [index, { position, truth }] of won.entries()) {
      const trial = { optimal: true, disabledPruning: EAGER };
      const answer = solveOn(release, position, trial);
      expect(answer, formatDeal(position)).toMatchObject({ length: truth.length, optimal: true });
      const audited = { optimal: true, slice: 1 + (index % 7), disabledPruning: [...EAGER, "WideKeys"] };
      expect(solveOn(checked, position, audited)).toEqual(answer);
      const blind = solveOn(release, position, { ...trial, disabledPruning: [...EAGER, "PatternDatabase"] });
      expect(blind.length).toBe(truth.length);
      if (blind.nodes !== answer.nodes) informed++;
      const stopped = solveOn(release, position, { ...trial, maxNodes: answer.nodes - 1 - (index % 20) });
      expect(stopped.lowerBound).toBeLessThanOrEqual(truth.length);
      const depth = truth.length - (index % 3);
      const limited = solveOn(release, position, { depth, disabledPruning: [...EAGER, "BoundedBfs"] });
      expect(limited.verdict).toBe(depth === truth.length ? "won" : "lost");
    }
    expect(informed).toBeGreaterThan(40);
  });
});

describe("on boards too large for that", () => {
  // biome-ignore format: suits, rows, columns
  const proved = carrilPositions([[7, 4, 4], [7, 3, 4], [10, 6, 2], [8, 5, 3], [7, 4, 5], [19, 4, 7], [6, 4, 4]], scaled(210))
    .map((position) => ({
      position,
      other: solveOn(release, position, { optimal: true, maxNodes: 12_000, disabledPruning: ["FrontierSearch"] }),
    }))
    .filter(({ other }) => other.optimal);

  test("lengths are those of the other searches, also when memory runs out", () => {
    for (const [index, { position, other }] of proved.entries()) {
      const trial = { optimal: true, disabledPruning: EAGER };
      const expected = { length: other.length, optimal: true };
      expect(solveOn(release, position, trial), formatDeal(position)).toMatchObject(expected);
      const cramped = solveOn(release, position, { ...trial, maxMemory: 2 ** 21 + 150_000 + 5000 * index });
      expect(cramped.lowerBound).toBeLessThanOrEqual(other.length);
      if (cramped.optimal) expect(cramped.length).toBe(other.length);
    }
    expect(proved.length).toBeGreaterThan(50);
  });

  test("certificates that rest on a database are accepted, and not with its tiles turned or for a move more", async () => {
    const seen = { flat: 0, upright: 0, turned: 0 };
    for (const { position } of proved.filter(({ other }) => other.nodes < 5000)) {
      const result = await solve(position, { optimal: true });
      const text = certificateOn(release, position, result, { disabledPruning: EAGER, slice: 100 });
      expect((await checkCertificate(text)).reason, formatDeal(position)).toBeNull();
      const { cells, suits } = position;
      // The numbers for any tile with the double's suit at its first end, and at its second.
      const kinds = [0, 1].map((end) =>
        cells.findIndex((tile) => tile?.[end] === suits - 1 && tile[0] !== tile[1]),
      );
      const turned = text.replace(/^([nl](?: \d+)+)$/gm, (line) => {
        const numbers = line.split(" ");
        const steps = line[0] === "n" ? 6 : 5;
        for (let at = steps + 2 + 2 * numbers[steps]; at < numbers.length; at += 2) {
          const end = cells[numbers[at] - cells.length]?.indexOf(suits - 1);
          if (end !== undefined)
            numbers[at] = cells.length + (kinds[1 - end] < 0 ? cells.indexOf(null) : kinds[1 - end]);
        }
        return numbers.join(" ");
      });
      if (turned === text) continue;
      seen[position.upright ? "upright" : "flat"]++;
      if (!(await checkCertificate(turned)).accepted) seen.turned++;
      const boast = text.replace(/^.*/, (line) =>
        JSON.stringify({
          ...JSON.parse(line),
          verdict: "lost",
          depth: result.length,
          moves: [],
          length: null,
          optimal: false,
        }),
      );
      expect((await checkCertificate(boast)).reason).toMatch(/fewer moves/);
    }
    expect(seen.flat).toBeGreaterThan(2);
    expect(seen.upright).toBeGreaterThan(2);
    expect(seen.turned).toBe(seen.flat + seen.upright);
  });
});

test("a line of 85 moves takes a small part of the nodes with a database, and is certified", async () => {
  const position = parseDeal("carril", "0|6 0|4 5|3 . / 4|6 2|6 4|2 0|1 / 3|6 1|5 3|0 1|4 / 6|6 2|5 3|2 5|6");
  const result = await solve(position, { optimal: true, maxNodes: 400_000 });
  expect(result).toMatchObject({ length: 85, optimal: true });
  // On an engine that has solved nothing yet.
  const text = certificateOn(loadEngine(), position, result, { slice: 50_000 });
  expect(text.split("\n").length).toBeLessThan(150_000);
  expect(await checkCertificate(text)).toMatchObject({ accepted: true });
  const blind = await solve(position, { optimal: true, maxNodes: 400_000, without: ["pattern-database"] });
  expect(blind.optimal).toBe(false);
});
