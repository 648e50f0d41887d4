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

function checkLine(moves: readonly Move[]): void {
  if (!Array.isArray(moves)) {
    throw new FichasError("bad-move", `The moves must be a list, not ${show(moves)}. parseMoves reads text.`);
  }
}

/** Each move of a legal line, as data. */
export function replay(start: Position, moves: readonly Move[]): MoveDetails[] {
  checkLine(moves);
  const board = new Board(start);
  return moves.map((move) => {
    const cells = legalStep(board, move);
    const [tiles, direction] = [board.tiles(cells), board.direction(cells)];
    board.apply(cells);
    return { cells, tiles, ...(direction && { direction }) };
  });
}

/** A legal move, as data. */
export function inspectMove(position: Position, move: Move): MoveDetails {
  return replay(trusted(position), [move])[0];
}

export function moveInWords({ tiles, direction }: MoveDetails): string {
  return `${tiles.map(formatTile).join(" + ")}${direction ? ` ${direction}` : ""}`;
}

/** A legal move as a person would say it: "5|0 up". */
export function describeMove(position: Position, move: Move): string {
  return moveInWords(inspectMove(position, move));
}

/** Replays a line as far as its first illegal move. */
export function verify(position: Position, moves: readonly Move[]): Verification {
  const start = trusted(position);
  checkLine(moves);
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
  const deal = dealText(start);
  const status: Verification["status"] = illegal ? "illegal" : board.isWon ? "won" : "unfinished";
  const final = length === 0 ? deal : board.text();
  // On Node 20, a spread here would cost more than the replay.
  return Object.assign(setupOf(start), { deal, status, length, final }, illegal && { illegal });
}
