// One deal being played: a line of moves, and how far along it the board stands. Immutable.

import {
  formatDeal,
  formatTile,
  type IllegalMove,
  type Move,
  type Position,
  play,
  type Tile,
} from "../../../browser.ts";

export interface Origin {
  readonly seed: number;
  readonly index: number;
}

export type Refusal = Pick<IllegalMove, "code" | "cells" | "face" | "halves">;

export interface Match {
  /** Absent for a pasted deal. */
  readonly origin?: Origin | undefined;
  /** On the table only until a winnable deal is found. */
  readonly isStandIn?: boolean;
  /** Those from `at` on can be redone. */
  readonly moves: readonly Move[];
  /** The deal, then the position after each move. */
  readonly positions: readonly Position[];
  readonly at: number;
}

export function begin(deal: Position, origin?: Origin): Match {
  return { origin, moves: [], positions: [deal], at: 0 };
}

export function awaitsDeal({ isStandIn = false, moves }: Match): boolean {
  return isStandIn && moves.length === 0;
}

export function goTo(match: Match, at: number): Match {
  return { ...match, at: Math.max(0, Math.min(match.moves.length, at)) };
}

/** Puts a line in place of the moves that could be redone, without playing it. */
export function withLine(match: Match, line: readonly Move[]): Match {
  const positions = match.positions.slice(0, match.at + 1);
  for (const move of line) positions.push(play(positions[positions.length - 1], move));
  return { ...match, moves: [...match.moves.slice(0, match.at), ...line], positions };
}

/** Plays a move. If it is the next one in the line, the rest of the line is kept. */
export function advance(match: Match, move: Move): Match {
  const next = match.at + 1;
  const branched = withLine(match, [move]);
  const follows =
    next < match.positions.length &&
    formatDeal(match.positions[next]) === formatDeal(branched.positions[next]);
  return goTo(follows ? match : branched, next);
}

/** Where a tile lies, whichever way round it is named, or −1. */
export function cellOf({ cells }: Position, [a, b]: Tile): number {
  return cells.findIndex((cell) => (cell?.[0] === a && cell[1] === b) || (cell?.[0] === b && cell[1] === a));
}

export function moveOf({ cells }: Position, picked: readonly number[]): Move {
  return picked.map((cell) => formatTile(cells[cell] as Tile)).join("+");
}
