// What a game says of its moves.

import type { Size } from "./grid.ts";
import type { Cell } from "./tile.ts";

export type Direction = "up" | "down" | "left" | "right";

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

/** The host's own reading of the rules, which serves play and replays every line of the core. */
export interface Moves<Setup extends Size> {
  readonly tilesPerMove: number;
  readonly example: string;
  /** Every legal step once, perhaps among illegal ones. */
  candidates(setup: Setup, cells: readonly Cell[]): Step[];
  /** Judges a step whose cells are distinct and hold tiles. */
  fault(setup: Setup, cells: readonly Cell[], step: Step): Fault | null;
  apply(cells: Cell[], step: Step): void;
  isWon(setup: Setup, cells: readonly Cell[]): boolean;
  landmarks(setup: Setup, cells: readonly Cell[]): Landmarks;
  /** Where tiles slide: the way that this one would go, if it lies where it could. */
  direction?(setup: Setup, cells: readonly Cell[], step: Step): Direction | undefined;
}
