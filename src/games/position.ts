import type { Cell } from "./tile.ts";

export type GameName = "carril" | "suma";

export interface Size {
  readonly suits: number;
  readonly rows: number;
  readonly cols: number;
}

export interface CarrilSetup extends Size {
  readonly game: "carril";
  readonly upright: boolean;
}

export interface SumaSetup extends Size {
  readonly game: "suma";
  readonly columnSum: boolean;
  readonly leaveOne: boolean;
}

/** A game with its size and rules. Results repeat these fields. */
export type Setup = CarrilSetup | SumaSetup;

/** A setup as it is asked for: what is missing is derived, or takes its default. */
export interface SetupOptions {
  readonly game: GameName;
  readonly suits?: number | undefined;
  readonly rows?: number | undefined;
  readonly cols?: number | undefined;
  readonly upright?: boolean | undefined;
  readonly columnSum?: boolean | undefined;
  readonly leaveOne?: boolean | undefined;
}

/** Cells run row by row from the top. Suma's tiles lie high face first. */
export type Position<S extends Setup = Setup> = S & { readonly cells: readonly Cell[] };

/** The tile that slides, `5|0`, or the pair that is removed, `6|2+3|1`. Faces come in either order. */
export type Move = string;

const ours = new WeakSet<object>();

export function isOurs(position: object): boolean {
  return ours.has(position);
}

/** Freezes `cells`, which the caller must know to be possible. */
export function createPosition<S extends Setup>(setup: S, cells: Cell[]): Position<S> {
  const position = { ...setup, cells: Object.freeze(cells) };
  ours.add(Object.freeze(position));
  return position;
}
