import { expect, test } from "vitest";
import { studiesToCsv, study } from "../../src/index.ts";
import { sweep } from "../../src/node.ts";

const meanOf = ({ lengths }) => {
  const all = Object.entries(lengths).flatMap(([length, count]) => Array(count).fill(Number(length)));
  return all.reduce((sum, length) => sum + length) / all.length;
};

test.each([
  { game: "carril", suits: 8, deals: 60 },
  { game: "carril", suits: 8, deals: 60, depth: 50 },
  { game: "suma", suits: 8, rows: 9, deals: 200 },
])("the bounds on the mean length hold it under any budget: %j", async (setup) => {
  const asked = { ...setup, seed: 1, optimal: true, workers: 1 };
  const whole = await study(asked);
  const truth = meanOf(whole);
  expect(whole.meanLength).toEqual([expect.closeTo(truth, 9), expect.closeTo(truth, 9)]);
  let open = 0;
  for (const maxNodes of [10, 100, 1000, 10_000]) {
    const { meanLength, unproved, unknown } = await study({ ...asked, maxNodes });
    const [low, high] = meanLength ?? [0, null];
    expect(low).toBeLessThanOrEqual(truth + 1e-9);
    expect(high ?? Infinity).toBeGreaterThanOrEqual(truth - 1e-9);
    if (meanLength && unproved + unknown > 0) open++;
  }
  expect(open).toBeGreaterThan(0);
});

test("a table has the bounds, on the row of the greatest depth", async () => {
  const result = await study({ game: "carril", seed: 1, deals: 20, optimal: true, depth: [30, 60] });
  const [head, shallow, deep] = studiesToCsv([result]).split("\n");
  expect(head).toMatch(/,meanLengthLow,meanLengthHigh/);
  const at = head.split(",").indexOf("meanLengthLow");
  expect(shallow.split(",").slice(at, at + 2)).toEqual(["", ""]);
  expect(
    deep
      .split(",")
      .slice(at, at + 2)
      .map(Number),
  ).toEqual(result.meanLength);
});

test("a size that was never reached has no rate and no mean", async () => {
  const signal = AbortSignal.abort();
  const results = [
    ...(await sweep({ game: "carril", suits: [7, 8], depth: [30, 60], optimal: true, signal })),
    await study({ game: "suma", suits: 8, rows: 12, rare: true, signal }),
  ];
  expect(results.map(({ rate }) => rate)).toEqual([null, null, null]);
  expect(results[1]).toMatchObject({ meanLength: null, depths: [{ rate: null }, { rate: null }] });
});
