// Alters true certificates by seed. Whenever an unpruned search finds the altered claim false, the checker must not accept it.

import fc from "fast-check";
import { expect, test } from "vitest";
import { checkCertificate, formatDeal, legalMoves, parseDeal, play, solve } from "../../../src/index.ts";
import { certificateOn } from "../../support/certificates.ts";
import { loadEngine } from "../../support/engines.ts";
import { smallCarril } from "../../support/positions.ts";
import { carrilTruth } from "../../support/reference.ts";
import { SEED, scaled } from "../../support/scale.ts";

const WANTED = scaled(400);
const MOST_STATES = 1500;

let state = SEED;
function below(count) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * count);
}
const pick = (list) => list[below(list.length)];

const NO_LINE = { verdict: "lost", moves: [], length: null, optimal: false, lowerBound: undefined };

/** The same evidence for a stronger claim. */
function strengthened(claim) {
  const { depth, length, lowerBound = 0 } = claim;
  return pick([
    { ...claim, ...NO_LINE, depth: length ?? (depth ?? 0) + 1 + below(8) },
    { ...claim, ...NO_LINE, depth: null },
    { ...claim, ...(length === null ? { lowerBound: lowerBound + 1 + below(8) } : { optimal: true }) },
  ]);
}

/** The same evidence for a deal that is nearly the same, or for the other rule. */
function moved(claim, position) {
  const cells = [...position.cells];
  const [a, b] = [below(cells.length), below(cells.length)];
  const way = below(4);
  if (way === 0) [cells[a], cells[b]] = [cells[b], cells[a]];
  if (way === 1) cells[a] &&= [cells[a][1], cells[a][0]];
  const moves = legalMoves(position);
  const other = way === 2 && moves.length > 0 ? play(position, pick(moves)) : { ...position, cells };
  const depth = claim.length === null ? claim.depth : claim.length - 1;
  return {
    ...claim,
    ...NO_LINE,
    depth,
    deal: formatDeal(other, { rules: false }),
    upright: claim.upright !== (way === 3),
  };
}

/** What a forger might try on the evidence. Each line is a list of its fields. */
const TAMPERINGS = [
  (lines) => lines,
  (lines) => lines.slice(0, below(lines.length)),
  (lines) => lines.toSpliced(below(lines.length), 1),
  (lines) =>
    lines.map(([letter, id, moves, ...rest]) =>
      letter === "n" ? ["l", id, ...rest] : [letter, id, moves, ...rest],
    ),
  (lines, more = 1 + below(8)) =>
    lines.map((line) => ("nc".includes(line[0]) ? line.with(2, +line[2] + more) : line)),
  (lines) => lines.with(-1, ["s", pick(lines)[1]]),
  (lines, at = below(lines.length)) =>
    lines.with(at, lines[at].with(1 + below(lines[at].length - 1), below(12))),
];

/** The place of an entry's BACK among its fields. */
const backOf = ([letter]) => ({ l: 4, n: 5, c: 10 })[letter];

/** Names each tile by its cell in the other deal, so that the entries still hold and only the start can misfit. */
function renamed(lines, from, to) {
  const [before, after] = [from, to].map(({ deal }) => deal.split(" ").filter((cell) => cell !== "/"));
  return lines.map((line) => {
    const steps = backOf(line) + 1;
    const first = steps + 2 + 2 * line[steps];
    const isTile = (at) => at >= first && (at - first) % 2 === 0 && after.includes(before[line[at]]);
    return line.map((field, at) => (isTile(at) ? after.indexOf(before[field]) : field));
  });
}

/** Mends the evidence where the checker has just faulted it, so that the next fault lies deeper. */
function mended(lines, reason) {
  const [, number, cell] = /^line (\d+): the move of .* from cell (\d+)/.exec(reason) ?? [];
  if (!number) return undefined;
  const line = lines[number - 2];
  const back = backOf(line);
  const withStep = line.with(back + 1, +line[back + 1] + 1).toSpliced(back + 2, 0, cell, pick(lines)[1]);
  return lines.with(number - 2, pick([line.with(back, cell), withStep]));
}

function isFalse({ verdict, depth, length, optimal, lowerBound = 0 }, truth) {
  const shortest = truth.length ?? Infinity;
  if (lowerBound > shortest || (optimal && length > shortest)) return true;
  return verdict === "lost" && truth.verdict === "won" && shortest <= (depth ?? Infinity);
}

const textOf = (claim, lines) =>
  `${JSON.stringify(claim)}\n${lines.map((line) => `${line.filter((field) => field !== undefined).join(" ")}\n`).join("")}`;

test(`none of ${WANTED} certificates of false claims is accepted`, {
  timeout: 30_000 + 20 * WANTED,
}, async () => {
  const engine = loadEngine();
  const faults = { claim: 0, start: 0, entry: 0 };
  let forged = 0;
  for (let seed = state; forged < WANTED; seed++) {
    const [position] = fc.sample(smallCarril, { seed, numRuns: 1 });
    const known = carrilTruth(position, MOST_STATES);
    if (!known || known.length === 0) continue;
    const result = await solve(
      position,
      pick([{}, { optimal: true }, { depth: Math.max(0, (known.length ?? 30) - 1 - below(3)) }]),
    );
    const text = certificateOn(engine, position, result, {
      disabledPruning: pick([[], ["Patience"], ["Patience", "LazyTrips"]]),
    });
    expect((await checkCertificate(text)).reason).toBeNull();
    const [first, ...rest] = text.trimEnd().split("\n");
    if (rest.length === 0) continue;
    const evidence = rest.map((line) => line.split(" "));
    for (let tries = 0; tries < 8; tries++) {
      const claim = tries % 2 ? moved(JSON.parse(first), position) : strengthened(JSON.parse(first));
      const truth =
        tries % 2
          ? carrilTruth(parseDeal("carril", claim.deal, { upright: claim.upright }), MOST_STATES)
          : known;
      if (!truth || !isFalse(claim, truth)) continue;
      for (const tamper of TAMPERINGS) {
        let lines = tamper(below(2) ? renamed(evidence, result, claim) : evidence);
        for (let mendings = 0; lines && mendings < 3; mendings++, forged++) {
          const forgery = textOf(claim, lines);
          const { accepted, reason } = await checkCertificate(forgery);
          expect(accepted, forgery).toBe(false);
          faults[/^line/.test(reason) ? "entry" : /^the claim/.test(reason) ? "claim" : "start"]++;
          lines = mended(lines, reason);
        }
      }
    }
  }
  // Forgeries that fail at once would show little.
  expect(faults.entry).toBeGreaterThan(forged / 5);
  expect(faults.start).toBeGreaterThan(forged / 10);
  if (process.env.TEST_SCALE) console.log(forged, faults);
});
