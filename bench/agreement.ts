import type { SolveResult, Verdict } from "../src/index.ts";

/** What is said of one deal. `shortest` is only ever a proved length. */
export interface Claim {
  readonly verdict: Verdict;
  readonly shortest: number | null;
}

export function claimOf({
  verdict,
  length,
  optimal,
}: Pick<SolveResult, "verdict" | "length" | "optimal">): Claim {
  return { verdict, shortest: optimal ? length : null };
}

/** Two solvers contradict each other, so no timing matters. */
export class Disagreement extends Error {}

function contradicts({ verdict, length, lowerBound = 0, optimal }: SolveResult, claim: Claim): boolean {
  if (verdict !== "unknown" && claim.verdict !== "unknown" && verdict !== claim.verdict) return true;
  const { shortest } = claim;
  if (shortest === null) return false;
  return lowerBound > shortest || (length ?? Infinity) < shortest || (optimal && length !== shortest);
}

export function checkAgreement(ours: SolveResult, claim: Claim, other: string): void {
  if (!contradicts(ours, claim)) return;
  const { deal, verdict, length, lowerBound, optimal } = ours;
  const said = JSON.stringify({ verdict, length, lowerBound, optimal });
  throw new Disagreement(`${deal}\n  fichas: ${said}\n  ${other}: ${JSON.stringify(claim)}`);
}

export type Counts = Readonly<Record<Verdict, number>>;

export function checkTotals(ours: Counts, theirs: Counts, other: string): void {
  if (ours.won <= theirs.won + theirs.unknown && ours.lost <= theirs.lost + theirs.unknown) return;
  throw new Disagreement(
    `won and lost: fichas ${ours.won} and ${ours.lost}, ${other} ${theirs.won} and ${theirs.lost}`,
  );
}
