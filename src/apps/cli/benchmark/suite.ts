// The one table of workloads, for `fichas bench` and for `npm run bench`.

import { resolveSetup, type StudyOptions, type StudyResult, study } from "../../../index.ts";

export type Sample = StudyOptions & { readonly deals: number };

export interface Workload {
  readonly options: StudyOptions;
  /** What `fichas bench` plays of it, in a few tenths of a second. Its nodes are part of the search signature. */
  readonly brief?: Pick<Sample, "deals" | "maxNodes">;
  /** How many deals `npm run bench` plays. */
  readonly deals: number;
  /** How many of them the native yardstick plays too. */
  readonly native?: number;
  /** Deals that are too hard for a study are solved one by one, each with so many seconds. */
  readonly seconds?: number;
  readonly threads?: number;
}

const suma = (suits: number, rows: number, more?: object): StudyOptions => ({
  game: "suma",
  suits,
  rows,
  ...more,
});

function carril(suits: number, rows: number, cols: number, more?: object): StudyOptions {
  return { game: "carril", suits, rows, cols, ...more };
}

const optimal = { optimal: true };

// biome-ignore format: a table
export const WORKLOADS: readonly Workload[] = [
  { options: suma(7, 4), brief: { deals: 200_000 }, deals: 2_000_000, native: 400_000 },
  { options: suma(8, 4), brief: { deals: 40_000 }, deals: 500_000, native: 100_000 },
  { options: suma(12, 6), brief: { deals: 500 }, deals: 30_000, native: 2000 },
  { options: suma(16, 8), brief: { deals: 20, maxNodes: 100_000 }, deals: 2000, native: 150 },
  { options: suma(19, 10), deals: 3000, native: 600 },
  { options: suma(7, 4, optimal), brief: { deals: 20_000 }, deals: 200_000 },
  { options: suma(13, 7, { ...optimal, leaveOne: true }), deals: 2000 },
  { options: carril(7, 3, 3), deals: 200_000, native: 200_000 },
  { options: carril(7, 4, 4), brief: { deals: 4000 }, deals: 60_000, native: 3000 },
  { options: carril(7, 4, 5), deals: 60_000, native: 20_000 },
  { options: carril(9, 4, 9), deals: 20_000, native: 3000 },
  { options: carril(9, 9, 4), deals: 20_000, native: 1000 },
  { options: carril(10, 6, 7), brief: { deals: 4000 }, deals: 200_000, native: 30_000 },
  { options: carril(19, 13, 13), deals: 100_000, native: 15_000 },
  { options: carril(19, 2, 32), deals: 20, native: 20 },
  { options: carril(19, 32, 2), deals: 400, native: 40 },
  { options: carril(7, 4, 4, { depth: 30 }), brief: { deals: 20_000 }, deals: 200_000, native: 200_000 },
  { options: carril(7, 4, 4, optimal), brief: { deals: 300 }, deals: 5000, native: 200 },
  { options: carril(10, 5, 5, optimal), brief: { deals: 30, maxNodes: 1_000_000 }, deals: 500, native: 60 },
  { options: carril(10, 6, 7, optimal), deals: 40, seconds: 10 },
  { options: carril(10, 5, 9, optimal), deals: 30, seconds: 60 },
  { options: carril(10, 9, 5, optimal), deals: 30, seconds: 60 },
  { options: carril(13, 8, 10, optimal), deals: 40, seconds: 60, threads: 2 },
  { options: carril(19, 13, 13, optimal), deals: 20, seconds: 60, threads: 2 },
];

/** The rows of `fichas bench`. Saved runs are compared by row name. */
export const SUITE: readonly Sample[] = WORKLOADS.flatMap(({ options, brief }) =>
  brief ? [{ ...options, ...brief }] : [],
);

/** "carril 7 4x4 depth 30": easy to type after --filter. */
export function nameOf(options: StudyOptions): string {
  const { game, suits, rows, cols } = resolveSetup(options);
  const depth = options.depth ? ` depth ${options.depth}` : "";
  return `${game} ${suits} ${rows}x${cols}${depth}${options.optimal ? " optimal" : ""}`;
}

export function matches(name: string, filter = ""): boolean {
  const plain = (text: string): string => text.toLowerCase().replaceAll("×", "x");
  return plain(name).includes(plain(filter));
}

/** On one thread, and always on the same deals. */
export function runWorkload(sample: Sample): Promise<StudyResult> {
  return study({ seed: 1, workers: 1, ...sample });
}
