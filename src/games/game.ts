import type { Setup, SetupOptions } from "./position.ts";
import type { Cell } from "./tile.ts";

/** A move as the rules see it: the cells that its tiles leave. */
export type Step = readonly number[];

/** Why a move is illegal, and the cells to point at. */
export interface Fault {
  readonly reason: string;
  readonly cells: readonly number[];
  /** The face that would touch its equal. */
  readonly face?: number;
}

/** Writes deal number `index` at `out[at]` onwards, as packed cells. */
export type Dealer = (index: number, out: Uint16Array, at: number) => void;

/** All that the host knows of one solitaire. */
export interface Game<S extends Setup = Setup> {
  readonly title: string;
  readonly ruleOptions: readonly (keyof SetupOptions)[];
  readonly tilesPerMove: number;
  readonly exampleMove: string;
  /** Whether an optimal line is the shortest, with a depth and a lower bound, or else the longest. */
  readonly seeksShortest: boolean;
  /** Completes a request whose numbers are each within their limits, or throws. */
  resolve(options: SetupOptions): S;
  dealer(setup: S, seed: number): Dealer;
  /** Whether the core sees the board reflected in its rising diagonal. */
  isReflected(setup: S): boolean;
  /** Every legal step once, perhaps among illegal ones. */
  candidates(setup: S, cells: readonly Cell[]): Step[];
  /** Judges a step whose cells are distinct and hold tiles. */
  fault(setup: S, cells: readonly Cell[], step: Step): Fault | null;
  apply(cells: Cell[], step: Step): void;
  isWon(setup: S, cells: readonly Cell[]): boolean;
  describe(setup: S, cells: readonly Cell[], step: Step): string;
}
