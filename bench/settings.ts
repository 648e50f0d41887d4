import type { Workload } from "../src/benchmark/suite.ts";
import { deals, type Position } from "../src/index.ts";
import type { Rival } from "./rival.ts";
import type { Yardstick } from "./yardstick.ts";

export interface Settings {
  readonly seed: number;
  /** Multiplies every sample size. */
  readonly scale: number;
  /** Multiplies every time limit. */
  readonly patience: number;
  /** Missing where there is no C++ compiler, and beside a rival. */
  readonly yardstick: Yardstick | undefined;
  readonly rival: Rival | undefined;
}

/** One row of the output. */
export interface Benchmark {
  readonly name: string;
  readonly target?: string | undefined;
  /** Returns its findings, a line each. */
  run(settings: Settings): Promise<string[]>;
}

export function scaled(count: number, { scale }: Settings): number {
  return Math.ceil(count * scale);
}

export function* positionsOf(
  { game, suits, rows, cols }: Workload,
  seed: number,
  count: number,
): Generator<Position> {
  for (const { position } of deals({ game, suits, rows, cols, seed, count })) yield position;
}

export function times(ratio: number): string {
  return `${Number(ratio.toPrecision(3))}×`;
}
