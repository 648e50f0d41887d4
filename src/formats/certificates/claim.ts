// A certificate's first line, and all of it that can be checked without evidence.

import { Board } from "../../games/board.ts";
import { dealText } from "../../games/canonical.ts";
import { show } from "../../games/check.ts";
import { deal } from "../../games/deal.ts";
import { FichasError } from "../../games/errors.ts";
import { type Assertion, Rejection } from "../../games/evidence.ts";
import type { Move, Position, Setup } from "../../games/position.ts";
import { gameOf, resolveSetup, takesDepth } from "../../games/setup.ts";
import { parseDeal } from "../deals/parse.ts";

/** Each format only adds steps to the one before, so one checker reads them all. */
export const CERTIFICATE_FORMAT = 2;

/** The fields that are checked. The others, such as `nodes` and `proof`, only tell how the answer was found. */
export type Claim = Setup & {
  readonly certificate: number;
  readonly deal: string;
  readonly seed?: number;
  readonly index?: number;
  readonly depth?: number | null;
  readonly verdict: "won" | "lost";
  readonly moves: readonly Move[];
  readonly length: number | null;
  readonly optimal: boolean;
  readonly lowerBound?: number;
  readonly upperBound?: number;
};

export function noCertificate(why: string): FichasError {
  return new FichasError("bad-certificate", `This is no certificate: ${why}.`);
}

export function parseClaim(line: Uint8Array): Claim {
  let claim: Claim | undefined;
  try {
    claim = JSON.parse(new TextDecoder().decode(line));
  } catch {
    throw noCertificate(line.length === 0 ? "it opens with nothing" : "its first line is not JSON");
  }
  if (claim?.certificate === undefined) throw noCertificate('its first line has no "certificate" field');
  if (isCount(claim.certificate) && claim.certificate >= 1 && claim.certificate <= CERTIFICATE_FORMAT)
    return claim;
  const format = `The certificate has format ${show(claim.certificate)}`;
  throw new FichasError(
    "bad-certificate",
    `${format}, and this version reads formats 1 to ${CERTIFICATE_FORMAT}.`,
  );
}

function insist(holds: boolean, otherwise: string): void {
  if (!holds) throw new Rejection(otherwise);
}

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;

/** The position that a result is of. */
export function positionOf(claim: Setup & Pick<Claim, "deal" | "seed" | "index">): Position {
  const { game, ...given } = resolveSetup(claim);
  insist(typeof claim.deal === "string", '"deal" is not text');
  const position = parseDeal(game, claim.deal, given);
  for (const [name, value] of Object.entries(given)) {
    insist(Reflect.get(claim, name) === value, `"${name}" is missing`);
    insist(Reflect.get(position, name) === value, `"${name}" does not fit the deal`);
  }
  const { seed, index } = claim;
  if (seed === undefined) return position;
  const dealt = deal({ game, ...given, seed, index });
  insist(dealText(dealt) === dealText(position), "its seed and index give another deal");
  return position;
}

function isWonAfter(position: Position, moves: readonly Move[]): boolean {
  const board = new Board(position);
  for (const [before, move] of moves.entries()) {
    const step = board.judge(move);
    if ("reason" in step) throw new Rejection(`move ${before + 1} is illegal: ${step.reason}`);
    board.apply(step);
  }
  return board.isWon;
}

/** Replays the line, and returns what the evidence has to prove. */
export function assertionOf(claim: Claim, position: Position): Assertion {
  const { verdict, moves, length, optimal, depth = null, lowerBound = 0, upperBound = Infinity } = claim;
  const { hasLosingLines, hasLowerBound, mostMoves } = gameOf(position).objective;
  const isWon = verdict === "won";
  insist(isWon || verdict === "lost", 'the verdict is neither "won" nor "lost"');
  insist(Array.isArray(moves), '"moves" is not a list');
  insist(typeof optimal === "boolean", '"optimal" is neither true nor false');
  insist(depth === null || (takesDepth(position) && isCount(depth)), '"depth" is no depth of this game');
  insist(lowerBound === 0 || (hasLowerBound && isCount(lowerBound)), '"lowerBound" is no bound of this game');
  insist(
    upperBound === Infinity || (mostMoves !== undefined && isCount(upperBound)),
    '"upperBound" is no bound of this game',
  );
  insist(isWonAfter(position, moves) === isWon, isWon ? "the line does not win" : "the line wins");
  if (length === null) {
    insist(!isWon && !optimal && moves.length === 0, "it speaks of a line, and gives it no length");
  } else {
    insist(length === moves.length, `"length" is not ${moves.length}, the number of its moves`);
    insist(isWon || hasLosingLines, "a lost deal of this game has no line");
    insist(length <= (depth ?? length), "the line is longer than the depth");
    insist(lowerBound <= length, "the line is shorter than the lower bound");
    insist(length <= upperBound, "the line is longer than the upper bound");
  }
  return { verdict, depth, length, optimal, lowerBound, upperBound };
}
