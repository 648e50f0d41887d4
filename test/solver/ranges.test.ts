import { expect, test } from "vitest";
import { resolveSetup } from "../../src/index.ts";
import { planStudies } from "../../src/solver/study/plan.ts";
import { missingDeals } from "../../src/solver/study/play.ts";
import { emptyTally } from "../../src/solver/study/tally.ts";

const BLOCK = 65536;

/** The ranges that are handed out of a study that played its first 1,000 deals in so many seconds. */
function rangesAfter(seconds, localWorkers, options = {}) {
  const asked = { seed: 1, deals: 200 * BLOCK + 7, ...options };
  const [state] = planStudies([resolveSetup({ game: "suma" })], asked).studies;
  state.ledger.add(0, { ...emptyTally(1), deals: 1000 });
  state.seconds = seconds;
  return Array.from(missingDeals(state, localWorkers).steps, ({ assignment }) => assignment.range);
}

const longest = (ranges) => Math.max(...ranges.map(({ count }) => count));

test("quick blocks go out several at a time, and singly near the end, with each deal once", () => {
  const ranges = rangesAfter(1e-6, 2);
  expect(longest(ranges)).toBe(8 * BLOCK);
  expect(longest(ranges.slice(-10))).toBe(BLOCK);
  const ends = ranges.map(({ first, count }) => first + count);
  expect([...ranges.map(({ first }) => first), 200 * BLOCK + 7]).toEqual([1000, ...ends]);
});

test.each([
  ["slow blocks", 1, 2, {}],
  ["those of a queue", 1e-6, undefined, {}],
  ["those of a shard", 1e-6, 2, { shard: "1/2" }],
])("%s go out singly", (_, seconds, localWorkers, options) => {
  expect(longest(rangesAfter(seconds, localWorkers, options))).toBe(BLOCK);
});
