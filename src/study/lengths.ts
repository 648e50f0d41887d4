import type { Objective } from "../games/game.ts";
import type { Histogram, Lines, LongDeal } from "./tally.ts";

export interface UnprovedBounds {
  readonly lowerBound: number;
  readonly length: number;
  readonly count: number;
}

/** How many deals are won within `depth` moves: at least `sure`, at most `possible`. */
export interface CurvePoint {
  readonly depth: number;
  readonly sure: number;
  readonly possible: number;
}

export interface Lengths {
  /** Deals by proved length: Carril's shortest wins, or the most pairs of Suma deals, won or lost. */
  readonly lengths: Histogram;
  /** Decided deals whose best line is not proved optimal. */
  readonly unproved: number;
  /** Where searches prove lower bounds, like the next two. */
  readonly unprovedBounds?: readonly UnprovedBounds[];
  /** A point at each depth where either count rises. */
  readonly curve?: readonly CurvePoint[];
  /** The deals with the longest proved lines. */
  readonly longest?: readonly LongDeal[];
}

function depthCurve({ proved, undecided }: Lines, bounds: readonly UnprovedBounds[]): CurvePoint[] {
  const rises = new Map<number, { sure: number; possible: number }>();
  function rise(depth: number, sure: number, possible: number): void {
    const before = rises.get(depth) ?? { sure: 0, possible: 0 };
    rises.set(depth, { sure: before.sure + sure, possible: before.possible + possible });
  }
  for (const [length, count] of Object.entries(proved)) rise(Number(length), count, count);
  for (const [lowerBound, count] of Object.entries(undecided)) rise(Number(lowerBound), 0, count);
  for (const { lowerBound, length, count } of bounds) {
    rise(lowerBound, 0, count);
    rise(length, count, 0);
  }
  let [sure, possible] = [0, 0];
  return [...rises]
    .sort(([a], [b]) => a - b)
    .map(([depth, step]) => {
      sure += step.sure;
      possible += step.possible;
      return { depth, sure, possible };
    });
}

export function summariseLengths(lines: Lines, { hasLowerBound }: Objective): Lengths {
  const bounds = Object.entries(lines.unproved)
    .map(([key, count]) => {
      const [lowerBound, length] = key.split(":").map(Number);
      return { lowerBound, length, count };
    })
    .sort((a, b) => a.lowerBound - b.lowerBound || a.length - b.length);
  return {
    lengths: lines.proved,
    unproved: bounds.reduce((sum, { count }) => sum + count, 0),
    ...(hasLowerBound && {
      unprovedBounds: bounds,
      curve: depthCurve(lines, bounds),
      longest: lines.longest,
    }),
  };
}
