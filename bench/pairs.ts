// Ratios of two runs that differ by less than a shared machine drifts.

import { median } from "../src/cli/bench/samples.ts";

type Run<Result> = () => Result | Promise<Result>;

/** Runs the two back to back, and swaps who goes first, so that a drift favours neither. */
export async function inTurns<Result>(
  rounds: number,
  first: Run<Result>,
  second: Run<Result>,
): Promise<[Result, Result][]> {
  const pairs: [Result, Result][] = [];
  for (let round = 0; round < rounds; round++) {
    const early = round % 2 === 0 ? undefined : await second();
    pairs.push([await first(), early ?? (await second())]);
  }
  return pairs;
}

/** The median of a figure taken from each pair, and the middle half of them. */
export function withSpread(figures: readonly number[], show: (figure: number) => string): string {
  const sorted = figures.toSorted((a, b) => a - b);
  const quarter = sorted.length >> 2;
  return `${show(median(sorted))} (middle half ${show(sorted[quarter])} to ${show(sorted[sorted.length - 1 - quarter])})`;
}
