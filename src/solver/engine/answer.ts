import { Board } from "../../games/board.ts";
import type { Difficulty } from "../../games/difficulty.ts";
import { FichasError } from "../../games/errors.ts";
import type { Move, Position } from "../../games/position.ts";
import { gameOf } from "../../games/setup.ts";
import { formatTile, type Tile } from "../../games/tile.ts";
import type { Engine, Proof, Reason, Verdict } from "./engine.ts";
import type { Search } from "./search.ts";
import type { Stats } from "./stats.ts";

export interface Answer extends Partial<Stats> {
  readonly verdict: Verdict;
  /** The winning line, or with `optimal` the best line of a Suma deal that is not won. */
  readonly moves: readonly Move[];
  /** `null` when there is no line. */
  readonly length: number | null;
  /** True only when proved. */
  readonly optimal: boolean;
  /** Carril: no winning line is shorter. */
  readonly lowerBound?: number;
  /** Suma, with `optimal`: no line removes more pairs. */
  readonly upperBound?: number;
  readonly nodes: number;
  /** How `lost` was proved. */
  readonly proof?: Proof;
  /** For a projection: every line gets stuck, or reaches a position that these tiles alone block. */
  readonly jam?: readonly string[];
  /** The budget that ran out before the verdict, or before the line was proved optimal, or before the lines were counted. */
  readonly reason?: Reason;
  /** With `stats`, like `stages` and `passes`: the wall time of the search. */
  readonly seconds?: number;
  /** With `countLines`. `null` if a budget ended first, or if they are 2^53 or more. */
  readonly lineCount?: number | null;
  /** Where a count was begun and gave `null`: there are at least so many. */
  readonly leastLineCount?: number;
  /** With `allLines`: those that were counted, up to `LIMITS.maxLines`. */
  readonly lines?: readonly (readonly Move[])[];
  /** With `grade`: the player won so many of its games. `wins` is `null` if they were cancelled. */
  readonly grade?: {
    readonly difficulty: Difficulty | null;
    readonly wins: number | null;
    readonly games: number;
  };
}

function wrongLine(why: string): FichasError {
  return new FichasError("run-failed", `The solver's line is wrong (${why}). This is a bug in fichas.`);
}

/** Names the moves of the core's line, holding each to the host's own rules. */
export function replay(position: Position, line: readonly number[], mustWin: boolean): Move[] {
  const { tilesPerMove } = gameOf(position).moves;
  const board = new Board(position);
  const moves: Move[] = [];
  const step: number[] = [];
  for (let at = 0; at < line.length; at += tilesPerMove) {
    for (let tile = 0; tile < tilesPerMove; tile++) step[tile] = line[at + tile];
    const fault = board.fault(step);
    if (fault) throw wrongLine(`move ${moves.length + 1}: ${fault.reason}`);
    moves.push(board.name(step));
    board.apply(step);
  }
  if (mustWin && !board.isWon) throw wrongLine("it does not win");
  return moves;
}

/** The field that a search for the longest line adds, given what it has proved. */
export function upperBoundOf(
  position: Position,
  search: Search,
  proved: number,
): { upperBound: number } | undefined {
  const most = search.optimal ? gameOf(position).objective.mostMoves?.(position.cells) : undefined;
  return most === undefined ? undefined : { upperBound: Math.min(most, proved) };
}

/** The answer that needs no search, if the position is already won. */
export function immediateAnswer(position: Position, search: Search): Answer | undefined {
  if (!new Board(position).isWon) return undefined;
  const bound = gameOf(position).objective.hasLowerBound && { lowerBound: 0 };
  return {
    verdict: "won",
    moves: [],
    length: 0,
    optimal: true,
    ...bound,
    ...upperBoundOf(position, search, 0),
    nodes: 0,
  };
}

export function hasLine(position: Position, search: Search, verdict: Verdict): boolean {
  return verdict === "won" || (search.optimal && gameOf(position).objective.hasLosingLines);
}

/** Reads the answer for `position`, which the engine has just finished as a batch of one. */
export function readAnswer(engine: Engine, position: Position, search: Search): Answer {
  const { verdict, reason, proof, optimal, length, lowerBound, upperBound, nodes } = engine.outcome(0);
  const lost = verdict === "lost";
  const withLine = hasLine(position, search, verdict);
  const bounded = gameOf(position).objective.hasLowerBound && !(lost && search.depth === null);
  const jam = lost ? engine.witness().map((cell) => formatTile(position.cells[cell] as Tile)) : [];
  // Field by field, since spreads cost as much as a quick deal's search.
  const answer: { -readonly [Name in keyof Answer]?: Answer[Name] } = {
    verdict,
    moves: withLine ? replay(position, engine.line(length), verdict === "won") : [],
    length: withLine ? length : null,
    optimal: withLine && optimal,
  };
  if (bounded) answer.lowerBound = Math.max(lowerBound, lost ? (search.depth ?? 0) + 1 : 0);
  if (search.optimal) Object.assign(answer, upperBoundOf(position, search, upperBound));
  answer.nodes = nodes;
  if (lost) answer.proof = proof;
  if (jam.length > 0) answer.jam = jam;
  if (reason !== "none") answer.reason = reason;
  return answer as Answer;
}
