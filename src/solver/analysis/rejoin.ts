// What a line that won from some position is still worth in another. All that comes out has been played to a win.

import { Board } from "../../games/board.ts";
import { dealText } from "../../games/canonical.ts";
import { legalMoves, play } from "../../games/play.ts";
import type { Move, Position } from "../../games/position.ts";

/** A way back is sought to the line's first few positions. */
const NEAR_STARTS = 8;
/** The moves that may be tried, beyond a few plays of the whole line: some tens of milliseconds. */
const SPARE_TRIES = 30_000;

interface Allowance {
  tries: number;
}

/** Plays the line from that move on. A pair that has left already is passed over. */
function winFrom(
  position: Position,
  line: readonly Move[],
  first: number,
  allowance: Allowance,
): Move[] | undefined {
  const board = new Board(position);
  const moves: Move[] = [];
  for (let at = first; at < line.length && !board.isWon && allowance.tries-- > 0; at++) {
    const judged = board.judge(line[at]);
    if (!("reason" in judged)) {
      moves.push(board.name(judged));
      board.apply(judged);
    } else if (judged.code !== "no-tile") return undefined;
  }
  return board.isWon ? moves : undefined;
}

function shortestTail(
  position: Position,
  line: readonly Move[],
  starts: number,
  allowance: Allowance,
): Move[] | undefined {
  let best: Move[] | undefined;
  for (let first = 0; first <= Math.min(starts, line.length); first++) {
    const win = winFrom(position, line, first, allowance);
    if (win && win.length < (best?.length ?? Infinity)) best = win;
  }
  return best;
}

/**
 * A win that ends as the line does, after at most `radius` other moves, found breadth first. Once the line's first
 * move is played this is shorter than the line, so to follow it cannot lead in a circle.
 */
export function rejoin(start: Position, line: readonly Move[], radius: number): Move[] | undefined {
  const allowance = { tries: SPARE_TRIES + 4 * line.length };
  const seen = new Set([dealText(start)]);
  const queue = [{ position: start, way: [] as Move[] }];
  for (const { position, way } of queue) {
    const tail = shortestTail(position, line, way.length === 0 ? Infinity : NEAR_STARTS, allowance);
    if (tail) return [...way, ...tail];
    if (allowance.tries <= 0 || line.length === 0) break;
    for (const move of way.length < radius ? legalMoves(position) : []) {
      const next = play(position, move);
      if (seen.size < seen.add(dealText(next)).size) queue.push({ position: next, way: [...way, move] });
    }
  }
  return undefined;
}
