import { Board } from "./board.ts";
import { dealText } from "./canonical.ts";
import { show } from "./check.ts";
import { FichasError } from "./errors.ts";
import type { Direction, Fault, Landmarks, Step } from "./moves.ts";
import type { Move, Position, Setup } from "./position.ts";
import { gameOf, setupOf } from "./setup.ts";
import { formatTile, type Tile } from "./tile.ts";
import { trusted } from "./trust.ts";

export interface IllegalMove extends Fault {
  /** Its place in the line, from 1. */
  readonly number: number;
  readonly move: Move;
}

export interface MoveDetails {
  /** The cells that its tiles leave. */
  readonly cells: readonly number[];
  /** As they lie. */
  readonly tiles: readonly Tile[];
  /** If it slides. */
  readonly direction?: Direction;
}

export type Verification = Setup & {
  readonly deal: string;
  readonly status: "won" | "unfinished" | "illegal";
  /** The legal moves that were played. */
  readonly length: number;
  /** The position after them, as deal text. */
  readonly final: string;
  readonly illegal?: IllegalMove;
};

function legalStep(board: Board, move: Move): Step {
  const judged = board.judge(move);
  if ("reason" in judged) {
    const problem = { kind: "illegal-move", move, ...judged };
    throw new FichasError("illegal-move", `Illegal move: ${judged.reason}.`, { problem });
  }
  return judged;
}

export function isWon(position: Position): boolean {
  return new Board(trusted(position)).isWon;
}

/** What a picture of the position points out, so that whatever draws it needs no rules. */
export function landmarks(position: Position): Landmarks {
  const checked = trusted(position);
  return gameOf(checked).moves.landmarks(checked, checked.cells);
}

/** None once the game is won. */
export function legalMoves(position: Position): Move[] {
  const board = new Board(trusted(position));
  return board.legalSteps().map((step) => board.name(step));
}

/** The position after a legal move. */
export function play(position: Position, move: Move): Position {
  const board = new Board(trusted(position));
  board.apply(legalStep(board, move));
  return board.position();
}

/** A legal move, as data. */
export function inspectMove(position: Position, move: Move): MoveDetails {
  const checked = trusted(position);
  const board = new Board(checked);
  const cells = legalStep(board, move);
  const direction = board.direction(cells);
  return { cells, tiles: cells.map((cell) => checked.cells[cell] as Tile), ...(direction && { direction }) };
}

/** A legal move as a person would say it: "5|0 up". */
export function describeMove(position: Position, move: Move): string {
  const { tiles, direction } = inspectMove(position, move);
  return `${tiles.map(formatTile).join(" + ")}${direction ? ` ${direction}` : ""}`;
}

/** Replays a line as far as its first illegal move. */
export function verify(position: Position, moves: readonly Move[]): Verification {
  const start = trusted(position);
  if (!Array.isArray(moves)) {
    throw new FichasError("bad-move", `The moves must be a list, not ${show(moves)}. parseMoves reads text.`);
  }
  const board = new Board(start);
  let length = 0;
  let illegal: IllegalMove | undefined;
  for (const move of moves) {
    const judged = board.judge(move);
    if ("reason" in judged) {
      illegal = { number: length + 1, move, ...judged };
      break;
    }
    board.apply(judged);
    length++;
  }
  return {
    ...setupOf(start),
    deal: dealText(start),
    status: illegal ? "illegal" : board.isWon ? "won" : "unfinished",
    length,
    final: dealText(board.position()),
    ...(illegal && { illegal }),
  };
}
