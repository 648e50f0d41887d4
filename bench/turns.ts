// Comparing runs that differ by less than a shared machine drifts.

import { median } from "../src/benchmark/samples.ts";

/** A result for each job in each round. Every other round runs backwards, so that a drift favours none. */
export async function inTurns<Result>(
  rounds: number,
  jobs: readonly (() => Promise<Result>)[],
): Promise<Result[][]> {
  const forwards = [...jobs.keys()];
  const table: Result[][] = [];
  for (let round = 0; round < rounds; round++) {
    const results: Result[] = [];
    for (const job of round % 2 === 0 ? forwards : forwards.toReversed()) results[job] = await jobs[job]();
    table.push(results);
  }
  return table;
}

/** For each job, over the rounds. */
export function medians(rounds: readonly (readonly number[])[]): number[] {
  return rounds[0].map((_, job) => median(rounds.map((round) => round[job])));
}

/** The median of a figure taken from each pair, and the middle half of them. */
export function withSpread(figures: readonly number[], show: (figure: number) => string): string {
  const sorted = figures.toSorted((a, b) => a - b);
  const quarter = sorted.length >> 2;
  return `${show(median(sorted))} (middle half ${show(sorted[quarter])} to ${show(sorted[sorted.length - 1 - quarter])})`;
}
