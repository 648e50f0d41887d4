import type { Verdict } from "../engine/engine.ts";

/** Where a game was lost. Positions are numbered by the moves played. */
export interface Blame {
  /** The move, from 1, that led from a position proved won to one proved lost. */
  readonly losingMove: number | null;
  /** The latest position proved won, and the earliest proved lost. */
  readonly lastWon: number | null;
  readonly firstLost: number | null;
}

/** Each costs a whole budget. */
const MOST_UNKNOWN = 12;

/**
 * Bisects a game whose last position has that verdict: all before a won position is won, and all after a lost one is
 * lost. A position that stays unknown proves nothing, and may leave a gap between the two ends.
 */
export async function findBlame(
  played: number,
  last: Verdict,
  verdictAt: (at: number) => Promise<Verdict>,
): Promise<Blame> {
  let lastWon = last === "won" ? played : null;
  let firstLost = last === "lost" ? played : null;
  let open = last === "won" ? [] : Array.from({ length: played }, (_, at) => at);
  for (let unknown = 0; open.length > 0 && unknown < MOST_UNKNOWN; ) {
    const middle = open[open.length >> 1];
    const verdict = await verdictAt(middle);
    if (verdict === "won") lastWon = middle;
    else if (verdict === "lost") firstLost = middle;
    else unknown++;
    open = open.filter((at) => at !== middle && at > (lastWon ?? -1) && at < (firstLost ?? played));
  }
  const losingMove = lastWon !== null && firstLost === lastWon + 1 ? firstLost : null;
  return { losingMove, lastWon, firstLost };
}
