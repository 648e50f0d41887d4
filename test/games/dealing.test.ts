import { describe, expect, test } from "vitest";
import { threefry, threefrySchedule } from "../../src/games/threefry.ts";
import { deal, deals, formatDeal, parseDeal } from "../../src/index.ts";

const LAST = Number.MAX_SAFE_INTEGER;
const textOf = (options) => formatDeal(deal(options), { rules: false });

// The known answers published with Random123.
test.each([
  ["0 0 0 0", "0 0 0 0", "9c6ca96a e17eae66 fc10ecd4 5256a7d8"],
  [
    "ffffffff ffffffff ffffffff ffffffff",
    "ffffffff ffffffff ffffffff ffffffff",
    "2a881696 57012287 f6c7446e a16a6732",
  ],
  [
    "243f6a88 85a308d3 13198a2e 03707344",
    "a4093822 299f31d0 082efa98 ec4e6c89",
    "59cd1dbb b8879579 86b5d00c ac8b6d84",
  ],
])("Threefry enciphers %s", (counter, key, expected) => {
  const words = (text) => Int32Array.from(text.split(" "), (word) => Number.parseInt(word, 16));
  const block = words(counter);
  threefry(threefrySchedule(words(key)), block);
  expect(block).toEqual(words(expected));
});

// These are promised for ever. If one fails, mend the dealer, not the test.
test.each([
  [
    { game: "suma", seed: 1 },
    "2|0 2|1 2|2 3|2 4|4 5|4 3|3 / 6|1 5|1 6|2 4|0 4|3 4|2 0|0 / 3|1 5|0 6|4 4|1 5|3 6|0 6|3 / 3|0 1|1 1|0 6|6 5|5 5|2 6|5",
  ],
  [{ game: "suma", suits: 4, seed: LAST, index: LAST }, "3|2 1|1 0|0 2|2 2|0 / 3|0 1|0 2|1 3|1 3|3"],
  [
    { game: "suma", rows: 7, seed: 0, index: 1000000 },
    "5|3 3|2 6|6 5|2 / 5|1 4|3 4|0 6|3 / 5|0 2|1 4|4 6|5 / 5|5 6|2 0|0 2|2 / 5|4 2|0 1|0 4|1 / 3|0 1|1 4|2 3|1 / 6|0 6|4 6|1 3|3",
  ],
  [{ game: "carril", seed: 1 }, "0|6 3|1 5|4 . / 0|3 2|5 3|6 6|5 / 1|2 2|4 5|3 4|6 / 6|6 4|0 2|0 0|1"],
  [
    { game: "carril", suits: 19, rows: 2, cols: 5, seed: LAST, index: 4294967296 },
    "13|5 12|15 0|8 7|0 . / 18|18 10|12 16|4 9|8 11|0",
  ],
])("the deal of %j never changes", (options, expected) => {
  expect(textOf(options)).toBe(expected);
});

test.each(["seed", "index"])("each of the 53 bits of the %s matters", (key) => {
  const values = [0, ...Array.from({ length: 53 }, (_, bit) => 2 ** bit), LAST - 1, LAST];
  const texts = values.map((value) => textOf({ game: "suma", seed: 0, [key]: value }));
  expect(new Set(texts).size).toBe(values.length);
});

test("a deal does not depend on the rules, nor on the deals before it", () => {
  expect(textOf({ game: "carril", seed: 3, upright: true })).toBe(textOf({ game: "carril", seed: 3 }));
  expect(textOf({ game: "suma", seed: 3, columnSum: false })).toBe(textOf({ game: "suma", seed: 3 }));
  for (const { index, position } of deals({ game: "carril", seed: 3, index: 5, count: 20 })) {
    expect(position).toEqual(deal({ game: "carril", seed: 3, index }));
  }
});

test.each([
  { game: "carril", suits: 19, rows: 13, cols: 13 },
  { game: "carril", suits: 5, rows: 3, cols: 4 },
  { game: "suma", suits: 19 },
])("deals of %j are possible positions", (size) => {
  for (const { position } of deals({ ...size, seed: 1, count: 20 })) {
    expect(parseDeal(size.game, formatDeal(position))).toEqual(position);
  }
});

describe("uniformity", () => {
  /** Holds Pearson's statistic within five standard deviations of its mean, on both sides. */
  function expectUniform(options, keysOf, kinds, freedom = kinds - 1) {
    const counts = new Map();
    let total = 0;
    for (const { position } of deals({ ...options, seed: 11 })) {
      for (const key of keysOf(position)) {
        counts.set(key, (counts.get(key) ?? 0) + 1);
        total++;
      }
    }
    expect(counts.size).toBe(kinds);
    const statistic = [...counts.values()].reduce(
      (sum, n) => sum + (n - total / kinds) ** 2 / (total / kinds),
      0,
    );
    expect(Math.abs(statistic - freedom)).toBeLessThan(5 * Math.sqrt(2 * freedom));
  }
  const whole = (position) => [formatDeal(position)];

  test("of all 720 orders of six tiles", () =>
    expectUniform({ game: "suma", suits: 3, count: 50_000 }, whole, 720));

  test("of all 2×2 Carril deals from four suits", () =>
    expectUniform({ game: "carril", suits: 4, rows: 2, cols: 2, count: 20_000 }, whole, 12 * 10));

  test("of each tile in each cell of default Suma", () => {
    const placements = ({ cells }) => cells.map(([high, low], cell) => 64 * cell + 8 * high + low);
    expectUniform({ game: "suma", count: 20_000 }, placements, 28 * 28, 28 * 27);
  });
});
