// What it means for today's output to agree with a release's. Fields may be added and sentences reworded.
// What belongs to a solver version is compared by its meaning.

import { expect } from "vitest";

const ANY_TIME = ["seconds", "message"];
const OF_THE_SOLVER = ["solverVersion", "solverVersions", "nodes", "maxNodes", "maxMemory"];

const OF_A_BUDGET = [
  ...["won", "lost", "unknown", "rate", "interval", "unknownIndices", "retries"],
  ...["lengths", "unproved", "unprovedIndices", "unprovedBounds", "curve", "longest"],
  ...["unknownIds", "unprovedIds", "unprovedRetries"],
];

const without = (object, names) =>
  Object.fromEntries(Object.entries(object).filter(([name]) => !names.includes(name)));

const ofTypeOf = (value) => (value === null ? null : expect.any(value.constructor));

function pattern(value, loose) {
  if (Array.isArray(value)) return value.map((item) => pattern(item, loose));
  if (typeof value === "number" && !Number.isInteger(value)) return expect.closeTo(value, 12);
  if (typeof value !== "object" || value === null) return value;
  const fields = Object.entries(value).map(([name, field]) => {
    if (loose.includes(name)) return [name, ofTypeOf(field)];
    // Releases gave 0 as the rate of no deals, which was never measured.
    if (name === "rate" && value.deals === 0) return [name, expect.toBeOneOf([0, null])];
    // A histogram's keys are data, so none may be added.
    if (name === "lengths")
      return [name, expect.toSatisfy((now) => JSON.stringify(now) === JSON.stringify(field))];
    return [name, pattern(field, loose)];
  });
  return Object.fromEntries(fields);
}

/** Every field of `then` is in `now` with its value or, if it is named in `loose`, with its type. */
export function expectKept(now, then, loose = []) {
  expect({ output: now }).toMatchObject({ output: pattern(then, [...ANY_TIME, ...loose]) });
}

/** The same for rows of CSV, whose columns also keep their places. */
export function expectRowsKept(now, then, loose = []) {
  const columns = Object.keys(then[0]);
  expect(Object.keys(now[0]).slice(0, columns.length)).toEqual(columns);
  expectKept(now, then, loose);
}

/** Another solver version may draw other samples, so an estimate need only agree within the two intervals. */
function expectSameEstimate(now, then) {
  const { game, suits, rows, cols, seed, method, reliable, complete, precision } = then;
  expectKept(now, { game, suits, rows, cols, seed, method, reliable, complete, unknownSamples: 0 });
  const reach = ({ interval: [low, high] }) => (high - low) / 2;
  expect(Math.abs(now.rate - then.rate)).toBeLessThan(Math.hypot(reach(now), reach(then)));
  if (precision) expect(reach(now)).toBeLessThanOrEqual(precision * now.rate);
  else expect(now.samples).toBe(then.samples);
}

/**
 * `truth` is the release's result with a full budget, given only if `then` had a small one. Without it, every deal
 * was decided and every length proved, and must be again.
 */
export function expectSameStudy(now, then, truth) {
  if (then.method) return expectSameEstimate(now, then);
  if (!truth) return expectKept(now, then, OF_THE_SOLVER);
  expectKept(now, without(then, OF_A_BUDGET), OF_THE_SOLVER);
  expect(now.won + now.lost + now.unknown).toBe(truth.deals);
  expect(now.won).toBeLessThanOrEqual(truth.won);
  expect(now.lost).toBeLessThanOrEqual(truth.lost);
  expect(now.rate).toBeCloseTo(now.won / now.deals, 12);
  expect(new Set(now.unknownIndices).size).toBe(now.unknown);
  if (!then.lengths) return;

  let proved = 0;
  for (const [length, count] of Object.entries(now.lengths)) {
    expect(count).toBeLessThanOrEqual(truth.lengths[length]);
    proved += count;
  }
  // Only Carril has a curve, and its lost deals have no line.
  expect(proved + now.unproved).toBe(then.curve ? now.won : now.won + now.lost);
  for (const { depth, sure, possible } of then.curve ? now.curve : []) {
    const within = truth.curve.findLast((point) => point.depth <= depth)?.sure ?? 0;
    expect(sure).toBeLessThanOrEqual(within);
    expect(possible).toBeGreaterThanOrEqual(within);
  }
}
