import { Board } from "../games/board.ts";
import { FichasError } from "../games/errors.ts";
import type { Move, Position } from "../games/position.ts";
import { gameOf } from "../games/setup.ts";
import { formatTile, type Tile } from "../games/tile.ts";
import type { Engine, Proof, Reason, Verdict } from "./engine.ts";
import type { Search } from "./search.ts";

export interface Answer {
  readonly verdict: Verdict;
  /** The winning line, or with `optimal` the best line of a Suma deal that is not won. */
  readonly moves: readonly Move[];
  /** `null` when there is no line. */
  readonly length: number | null;
  /** True only when proved. */
  readonly optimal: boolean;
  /** Carril: no winning line is shorter. */
  readonly lowerBound?: number;
  readonly nodes: number;
  /** How `lost` was proved. */
  readonly proof?: Proof;
  /** For a projection: every line gets stuck, or reaches a position that these tiles alone block. */
  readonly jam?: readonly string[];
  /** The budget that ran out before the verdict, or before the line was proved optimal. */
  readonly reason?: Reason;
}

function wrongLine(why: string): FichasError {
  return new FichasError("run-failed", `The solver's line is wrong (${why}). This is a bug in fichas.`);
}

/** Names the moves of the core's line, holding each to the host's own rules. */
function replay(position: Position, line: readonly number[], mustWin: boolean): Move[] {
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

/** The answer that needs no search, if the position is already won. */
export function immediateAnswer(position: Position): Answer | undefined {
  if (!new Board(position).isWon) return undefined;
  const bound = gameOf(position).objective.hasLowerBound && { lowerBound: 0 };
  return { verdict: "won", moves: [], length: 0, optimal: true, ...bound, nodes: 0 };
}

export function hasLine(position: Position, search: Search, verdict: Verdict): boolean {
  return verdict === "won" || (search.optimal && gameOf(position).objective.hasLosingLines);
}

/** Reads the answer for `position`, which the engine has just finished as a batch of one. */
export function readAnswer(engine: Engine, position: Position, search: Search): Answer {
  const { verdict, reason, proof, optimal, length, lowerBound, nodes } = engine.outcome(0);
  const lost = verdict === "lost";
  const withLine = hasLine(position, search, verdict);
  const bounded = gameOf(position).objective.hasLowerBound && !(lost && search.depth === null);
  const jam = lost ? engine.witness().map((cell) => formatTile(position.cells[cell] as Tile)) : [];
  return {
    verdict,
    moves: withLine ? replay(position, engine.line(length), verdict === "won") : [],
    length: withLine ? length : null,
    optimal: withLine && optimal,
    ...(bounded && { lowerBound: Math.max(lowerBound, lost ? (search.depth ?? 0) + 1 : 0) }),
    nodes,
    ...(lost && { proof }),
    ...(jam.length > 0 && { jam }),
    ...(reason !== "none" && { reason }),
  };
}
