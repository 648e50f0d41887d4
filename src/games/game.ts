import type { Setup, SetupOptions, Size } from "./position.ts";
import type { Cell } from "./tile.ts";

/** A move as the rules see it: the cells that its tiles leave. */
export type Step = readonly number[];

/** Scripts may rely on these names: add to them, and never rename one. */
export type FaultCode =
  "game-over" | "no-tile" | "same-tile" | "not-adjacent" | "wrong-way" | "clash" | "not-foot" | "wrong-total";

/** Why a move is illegal, and the cells to point at. */
export interface Fault {
  readonly code: FaultCode;
  readonly reason: string;
  readonly cells: readonly number[];
  /** The face that would touch its equal. */
  readonly face?: number;
  /** Which half, 0 or 1, of the tile in each of `cells` shows that face at the contact. */
  readonly halves?: readonly number[];
}

/** What a picture of a position points out. Places are indices of cells. */
export interface Landmarks {
  /** The tiles that a move can start from, whether or not it is legal. */
  readonly exposed: readonly number[];
  /** Carril: the hole, the double and the cell that it must reach. */
  readonly hole?: number;
  readonly runner?: number;
  readonly goal?: number;
  /** Suma: the pips of a pair. */
  readonly total?: number;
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
  /** Every grid that the set fills, by rising rows and then columns. */
  grids(suits: number): Size[];
  dealer(setup: S, seed: number): Dealer;
  /** Whether the core sees the board reflected in its rising diagonal. */
  isReflected(setup: S): boolean;
  /** Every legal step once, perhaps among illegal ones. */
  candidates(setup: S, cells: readonly Cell[]): Step[];
  /** Judges a step whose cells are distinct and hold tiles. */
  fault(setup: S, cells: readonly Cell[], step: Step): Fault | null;
  apply(cells: Cell[], step: Step): void;
  isWon(setup: S, cells: readonly Cell[]): boolean;
  landmarks(setup: S, cells: readonly Cell[]): Landmarks;
  describe(setup: S, cells: readonly Cell[], step: Step): string;
  /** In a game whose tiles slide: the way that this one would go, if it lies where it could. */
  direction?(setup: S, cells: readonly Cell[], step: Step): string | undefined;
  /** In a game that has depths: no deal of this size is won in fewer moves. */
  fewestMoves?(size: Size): number;
}
