// What is known of a deal, from any solver, and how two such answers add up.

import { gameOf } from "../../src/games/setup.ts";
import { formatDeal, type Position, type SolveResult, verify } from "../../src/index.ts";
import { Disagreement } from "../agreement.ts";

/** These fields mean what they do for `solve --optimal`. */
export type Answer = Pick<
  SolveResult,
  "verdict" | "length" | "optimal" | "lowerBound" | "upperBound" | "moves"
>;

export const UNKNOWN: Answer = { verdict: "unknown", length: null, optimal: false, moves: [] };

export function answerOf({ verdict, length, optimal, lowerBound, upperBound, moves }: Answer): Answer {
  return {
    verdict,
    length,
    optimal,
    ...(lowerBound !== undefined && { lowerBound }),
    ...(upperBound !== undefined && { upperBound }),
    moves,
  };
}

function isLegal(position: Position, { verdict, length, moves }: Answer): boolean {
  if (length === null) return true;
  const replay = verify(position, moves);
  return replay.length === length && replay.status === (verdict === "won" ? "won" : "unfinished");
}

/** All that the two know, so never less than either. Throws unless both can be right. */
export function combine(position: Position, known: Answer, fresh: Answer, source: string): Answer {
  const { better, hasLowerBound, mostMoves } = gameOf(position).objective;
  const both = [known, fresh];
  const isBetter =
    fresh.length !== null && (known.length === null || better(known.length, fresh.length) !== known.length);
  const { length, moves } = isBetter ? fresh : known;
  const { verdict } = known.verdict === "unknown" ? fresh : known;
  const lowerBound = Math.max(...both.map((each) => each.lowerBound ?? 0));
  const provedMost = (each: Answer): number => (each.optimal ? each.length : each.upperBound) ?? Infinity;
  const upperBound = mostMoves && Math.min(mostMoves(position.cells), ...both.map(provedMost));
  const isWithinBounds = lowerBound <= (length ?? Infinity) && (length ?? 0) <= (upperBound ?? Infinity);

  const fits = (each: Answer): boolean =>
    [verdict, "unknown"].includes(each.verdict) && (!each.optimal || each.length === length);
  if (!(both.every(fits) && isWithinBounds && isLegal(position, fresh))) {
    const [before, now] = both.map((each) => JSON.stringify(answerOf(each)));
    throw new Disagreement(`${formatDeal(position)}\n  known: ${before}\n  ${source}: ${now}`);
  }
  const isBounded = hasLowerBound && verdict !== "lost";
  const optimal =
    known.optimal || fresh.optimal || (isBounded && lowerBound === length) || upperBound === length;
  return answerOf({
    verdict,
    length,
    optimal,
    ...(isBounded && { lowerBound }),
    ...(upperBound !== undefined && { upperBound }),
    moves,
  });
}

/** Whether nothing is left to prove. */
export function isSettled(position: Position, { verdict, optimal }: Answer): boolean {
  return optimal || (verdict === "lost" && !gameOf(position).objective.hasLosingLines);
}
