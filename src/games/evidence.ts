// What a game supplies for its certificates to be checked. docs/formats.md has the format.

import type { Size } from "./grid.ts";
import type { Cell } from "./tile.ts";

/**
 * What a certificate says of its position. Its line has been replayed already: it is legal, has this length, lies
 * within the depth, and wins exactly if the verdict says so. The rest is for the evidence to prove.
 */
export interface Assertion {
  readonly verdict: "won" | "lost";
  /** `null` is no limit. */
  readonly depth: number | null;
  /** `null` when there is no line. */
  readonly length: number | null;
  /** No line is better. */
  readonly optimal: boolean;
  /** No winning line is shorter. 0 if the claim has none. */
  readonly lowerBound: number;
  /** No line is longer. Infinity if the claim has none. */
  readonly upperBound: number;
}

/** Reads the evidence for one assertion. Either method throws a `Rejection` at a step that fails. */
export interface Checker {
  /** A line of evidence. `numbers` lasts only until the next. */
  read(letter: string, numbers: Int32Array): void;
  /** There are no more lines. */
  finish(): void;
}

export type OpenChecker<Setup extends Size = Size> = (
  setup: Setup,
  cells: readonly Cell[],
  assertion: Assertion,
) => Checker;

/** Its message is a clause. One from `read` gets the line's number put before it. */
export class Rejection extends Error {}
