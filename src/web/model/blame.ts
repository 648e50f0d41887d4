import type { Verdict } from "../../browser.ts";

/** Where a game was lost, in moves played. */
export interface Blame {
  /** The latest position proved winnable, or −1. */
  readonly lastWon: number;
  /** The earliest position proved lost. */
  readonly firstLost: number;
}

/**
 * Bisects a game that is lost after `played` moves: every position after a lost one is lost too.
 * A position that stays unknown proves nothing, and may leave a gap between the two ends.
 */
export async function findBlame(
  played: number,
  verdictAt: (at: number) => Promise<Verdict>,
  signal: AbortSignal,
): Promise<Blame> {
  let blame: Blame = { lastWon: -1, firstLost: played };
  let open = Array.from({ length: played }, (_, at) => at);
  while (open.length > 0 && !signal.aborted) {
    const middle = open[open.length >> 1];
    const verdict = await verdictAt(middle);
    if (verdict === "won") blame = { ...blame, lastWon: middle };
    if (verdict === "lost") blame = { ...blame, firstLost: middle };
    open = open.filter((at) => at !== middle && at > blame.lastWon && at < blame.firstLost);
  }
  return blame;
}
