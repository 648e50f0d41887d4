import { expect, test } from "vitest";
import { depthCurve, histogram } from "../../../src/apps/cli/render/charts.ts";
import {
  parseBytes,
  parseCount,
  parseDepths,
  parseSeconds,
  parseShare,
} from "../../../src/apps/cli/values.ts";
import { compact, duration, grouped } from "../../../src/apps/wording/numbers.ts";

test("counts have several spellings", () => {
  expect(["1000000", "1e6", "1_000_000", "1M", "1000k"].map(parseCount)).toEqual(new Array(5).fill(1e6));
  expect(["1.1M", "9007199254740991"].map(parseCount)).toEqual([1_100_000, 2 ** 53 - 1]);
  for (const text of ["", "1.5", "1,000", "0x10", "1e", "M", "1e999", "1__0", "7 suits"]) {
    expect(() => parseCount(text), text).toThrow(/whole number/);
  }
});

test("other values carry their units", () => {
  expect(["512MB", "1.5g", "64 MiB", "100"].map(parseBytes)).toEqual([2 ** 29, 1.5 * 2 ** 30, 2 ** 26, 100]);
  expect(["0.5", "10s", "2m"].map(parseSeconds)).toEqual([0.5, 10, 120]);
  expect(["0.9", "99.9%"].map(parseShare)).toEqual([0.9, 0.999]);
  expect(parseDepths("20, 2.5x,none")).toEqual([20, "2.5x", "none"]);
  expect(() => parseDepths("20,,30")).toThrow(/depth/);
  expect(() => parseBytes("lots")).toThrow(/512MB/);
});

test("numbers read well", () => {
  expect([0, 999, 999_999, 1_234_567].map(compact)).toEqual(["0", "999", "1M", "1.23M"]);
  expect([999, 1_234_567].map(grouped)).toEqual(["999", "1,234,567"]);
  expect([0.123, 59.7, 3700, 3e5].map(duration)).toEqual(["0.12 s", "1 min 0 s", "1 h 1 min", "3 days"]);
});

test("a histogram counts every deal, with a long tail in its last bin", () => {
  const rows = histogram("moves", { 21: 500, 23: 300, 51: 199, 737: 1 }).split("\n").slice(1);
  expect(rows.length).toBeLessThanOrEqual(21);
  expect(rows.reduce((sum, row) => sum + Number(row.trim().split(/ +/)[1]), 0)).toBe(1000);
  expect(rows.at(-1)).toMatch(/50–737 +200 /);
});

test("the depth curve shades what is not ruled out", () => {
  const curve = [
    { depth: 2, sure: 0, possible: 100 },
    { depth: 5, sure: 50, possible: 100 },
    { depth: 8, sure: 100, possible: 100 },
  ];
  const rows = depthCurve(curve, 100).split("\n");
  expect(rows[0]).toBe("  100% ┤  ░░░░░░███");
  expect(rows[9]).toBe("   10% ┤  ░░░██████");
});
