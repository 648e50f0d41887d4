import type { Workload } from "../src/benchmark/suite.ts";

/** A study on one thread, beside the yardstick. */
export interface RaceRow {
  readonly workload: Workload;
  /** The ratio is taken on this many of the first deals, where the yardstick is too slow for all. */
  readonly prefix?: number;
  /** Alternating runs of each; 3 by default. */
  readonly rounds?: number;
  /** Deals for the plain TypeScript search. */
  readonly reference?: number;
  readonly target?: string;
}

const suma = (suits: number, rows: number, deals: number): Workload => ({ game: "suma", suits, rows, deals });

function carril(
  suits: number,
  rows: number,
  cols: number,
  deals: number,
  more?: Partial<Workload>,
): Workload {
  return { game: "carril", suits, rows, cols, deals, ...more };
}

const optimal = { optimal: true };

// biome-ignore format: a table
export const RACES: readonly RaceRow[] = [
  { workload: suma(7, 4, 2_000_000), prefix: 400_000, reference: 5000, target: "2.5×, no unknown" },
  { workload: suma(8, 4, 500_000), prefix: 100_000, reference: 500, target: "4×, no unknown" },
  { workload: suma(12, 6, 30_000), prefix: 2000, target: "10×, no unknown" },
  { workload: suma(16, 8, 2000), prefix: 150, rounds: 1, target: "5×, 3% unknown" },
  { workload: suma(19, 10, 3000), prefix: 600, rounds: 1, target: "2×, at most one unknown" },
  { workload: carril(7, 3, 3, 200_000), reference: 2000 },
  { workload: carril(7, 4, 4, 60_000), prefix: 3000, target: "10×, 0.05% unknown" },
  { workload: carril(7, 4, 5, 60_000), prefix: 20_000, rounds: 1, target: "10×, 0.05% unknown" },
  { workload: carril(10, 6, 7, 200_000), prefix: 30_000, target: "2×, 0.01% unknown" },
  { workload: carril(19, 13, 13, 100_000), prefix: 15_000, target: "2×, 0.002% unknown" },
  { workload: carril(7, 4, 4, 200_000, { depth: 30 }), reference: 10, target: "1.5×, no unknown" },
  { workload: carril(9, 4, 9, 20_000), prefix: 3000, rounds: 1 },
  { workload: carril(9, 9, 4, 20_000), prefix: 1000, rounds: 1 },
  { workload: carril(19, 2, 32, 20), rounds: 1 },
  { workload: carril(7, 4, 4, 5000, optimal), prefix: 200, rounds: 1, target: "10×, 99.9% proved" },
  { workload: carril(10, 5, 5, 500, optimal), prefix: 60, rounds: 1, target: "5×, 99% proved" },
];

/** Shortest lines, each winnable deal with so many seconds and 1GB. */
export interface DeadlineRow {
  readonly workload: Workload;
  readonly seconds: number;
  /** A file of cases with known lengths, to be solved in place of seeded deals. */
  readonly cases?: string;
  /** On each deal; 1 by default. */
  readonly threads?: number;
  /** Deals for the yardstick, at its own budget of 40M nodes. */
  readonly prefix?: number;
  readonly target: string;
}

// biome-ignore format: a table
export const DEADLINES: readonly DeadlineRow[] = [
  { workload: carril(10, 6, 7, 40, optimal), seconds: 10, prefix: 4, target: "90% proved" },
  { workload: carril(10, 6, 7, 60, optimal), seconds: 10, cases: "carril-big", target: "90% proved, known lengths matched" },
  { workload: carril(10, 5, 9, 30, optimal), seconds: 60, prefix: 2, target: "90% proved" },
  { workload: carril(10, 9, 5, 30, optimal), seconds: 60, prefix: 2, target: "90% proved" },
  { workload: carril(13, 8, 10, 40, optimal), seconds: 60, threads: 2, target: "97% proved" },
  { workload: carril(19, 13, 13, 20, optimal), seconds: 60, threads: 2, target: "90% proved" },
];

/** Deals of default Suma for the rows that measure the host. */
export const HOST_DEALS = {
  dealing: 2_000_000,
  workers: 10_000_000,
} as const;
