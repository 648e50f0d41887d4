// The best lines known in a deal. A search may improve on them, and never replaces one with a worse.

import { formatDeal, isWon, type Move, type Position, type SolveResult } from "../../browser.ts";
import type { Match } from "./match.ts";

interface Win {
  readonly moves: readonly Move[];
  /** The first of them that is still to be played. */
  readonly from: number;
}

/** By deal, and then by the text of a position. */
const wins = new WeakMap<Position, Map<string, Win>>();

/** If the game's line wins, notes it for each position on the way that has none as short. */
export function learn({ positions, moves }: Match): void {
  if (!isWon(positions[moves.length])) return;
  const known = wins.get(positions[0]) ?? new Map<string, Win>();
  wins.set(positions[0], known);
  for (const from of moves.keys()) {
    const key = formatDeal(positions[from]);
    const old = known.get(key);
    if (!old || moves.length - from < old.moves.length - old.from) known.set(key, { moves, from });
  }
}

/** Each of its moves leads to a shorter one, so hints that follow it cannot go round in a circle. */
export function knownWin({ positions, at }: Match, depth = Infinity): Move[] | undefined {
  const win = wins.get(positions[0])?.get(formatDeal(positions[at]));
  return win && win.moves.length - win.from <= depth ? win.moves.slice(win.from) : undefined;
}

/** The result, with the line that was known unless the search did better. */
export function keepingKnown(result: SolveResult, game: Match, win: Move[] | undefined): SolveResult {
  const { verdict, length, lowerBound, optimal } = result;
  if (win) {
    if (verdict === "won" && (length as number) < win.length) return result;
    const isShortest = optimal || lowerBound === win.length;
    return { ...result, verdict: "won", moves: win, length: win.length, optimal: isShortest };
  }
  // Of two lines that do not win, the longer gets further.
  const ahead = game.moves.slice(game.at);
  const isFurther = verdict !== "won" && length !== null && ahead.length >= length;
  return isFurther ? { ...result, moves: ahead, length: ahead.length } : result;
}
