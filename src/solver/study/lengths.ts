import type { Objective } from "../../games/game.ts";
import type { Setup } from "../../games/position.ts";
import { gameOf } from "../../games/setup.ts";
import {
  type Budget,
  type Histogram,
  type Lines,
  type LongDeal,
  listedIndices,
  unprovedIn,
} from "./tally.ts";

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

/** Unproved deals that were taken up again with this budget. */
export interface UnprovedRetry extends Budget {
  readonly deals: number;
  readonly proved: number;
}

export interface Lengths {
  /** Deals by proved length: Carril's shortest wins, or the most pairs of Suma deals, won or lost. */
  readonly lengths: Histogram;
  /**
   * The mean length of the deals' optimal lines lies between these, which meet once all are proved. The second is
   * `null` while an unknown deal could have a line of any length, and the whole is `null` if no deal has a line.
   */
  readonly meanLength: readonly [low: number, high: number | null] | null;
  /** Decided deals whose best line is not proved optimal. */
  readonly unproved: number;
  /** The smallest of them, rising. */
  readonly unprovedIndices: readonly number[];
  /** The larger budgets that they were taken up with. */
  readonly unprovedRetries?: readonly UnprovedRetry[];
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

function boundsOf({ unproved }: Lines): UnprovedBounds[] {
  return Object.entries(unproved)
    .map(([key, count]) => {
      const [lowerBound, length] = key.split(":").map(Number);
      return { lowerBound, length, count };
    })
    .sort((a, b) => a.lowerBound - b.lowerBound || a.length - b.length);
}

export function provesAsMany(lines: Lines, other: Lines): boolean {
  return Object.entries(other.proved).every(([length, count]) => count <= (lines.proved[length] ?? 0));
}

/** Of the same deals: whether no length is proved less often, and no count of deals within a length is less sure. */
export function knowsAsMuch(lines: Lines, other: Lines, { better, hasLowerBound }: Objective): boolean {
  const [ours, theirs] = [lines, other].map((each) => [
    ...Object.entries(each.proved).map(([length, count]) => ({ length: Number(length), count })),
    ...boundsOf(each),
  ]);
  const reaching = (found: typeof ours, goal: number): number =>
    found.reduce((sum, { length, count }) => sum + (better(length, goal) === length ? count : 0), 0);
  const [curve, otherCurve] = [lines, other].map((each) =>
    hasLowerBound ? depthCurve(each, boundsOf(each)) : [],
  );
  return (
    provesAsMany(lines, other) &&
    theirs.every(({ length }) => reaching(ours, length) >= reaching(theirs, length)) &&
    curve.every(
      ({ depth, possible }) =>
        possible <= (otherCurve.findLast((point) => point.depth <= depth)?.possible ?? 0),
    )
  );
}

type Spread = readonly [least: number, most: number, count: number];

/** Counts every deal at both ends of what is known of it, since those that are open are seldom the usual ones. */
function meanLength(lines: Lines, setup: Setup, depth: number | null): Lengths["meanLength"] {
  const { objective, moves } = gameOf(setup);
  const { hasLosingLines } = objective;
  const most = hasLosingLines
    ? Math.floor((setup.rows * setup.cols) / moves.tilesPerMove)
    : (depth ?? Infinity);
  const unknown = Object.entries(lines.undecided).map(
    ([bound, count]): Spread => [hasLosingLines ? 0 : Number(bound), most, count],
  );
  const sure = [
    ...Object.entries(lines.proved).map(([length, count]): Spread => [Number(length), Number(length), count]),
    ...boundsOf(lines).map(
      ({ lowerBound, length, count }): Spread =>
        hasLosingLines ? [length, most, count] : [lowerBound, length, count],
    ),
    ...(hasLosingLines ? unknown : []),
  ];
  if (sure.length === 0) return null;
  const mean = (spreads: readonly Spread[], end: 0 | 1): number =>
    spreads.reduce((sum, each) => sum + each[end] * each[2], 0) /
    spreads.reduce((sum, each) => sum + each[2], 0);
  // Where only wins have lines, an unknown deal may have none: it counts wherever that widens the bounds.
  const maybe = hasLosingLines ? [] : unknown;
  const lowest = [...sure];
  for (const each of maybe) if (each[0] < mean(lowest, 0)) lowest.push(each);
  const high = mean([...sure, ...maybe], 1);
  return [mean(lowest, 0), high === Infinity ? null : high];
}

export function summariseLengths(lines: Lines, setup: Setup, depth: number | null): Lengths {
  const { hasLowerBound } = gameOf(setup).objective;
  const bounds = boundsOf(lines);
  const unprovedRetries = lines.retries.map(({ decided, ...retry }) => ({ ...retry, proved: decided }));
  return {
    lengths: lines.proved,
    meanLength: meanLength(lines, setup, depth),
    unproved: unprovedIn(lines),
    unprovedIndices: listedIndices(lines.open),
    ...(unprovedRetries.length > 0 && { unprovedRetries }),
    ...(hasLowerBound && {
      unprovedBounds: bounds,
      curve: depthCurve(lines, bounds),
      longest: lines.longest,
    }),
  };
}
