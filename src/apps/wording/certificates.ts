import type { Claim, Reason } from "../../index.ts";
import { counted } from "./numbers.ts";
import { wordsOf } from "./setup.ts";

/** What an accepted claim proves, as a clause. */
export function claimInWords(claim: Claim): string {
  const { verdict, depth = null, length, optimal, lowerBound = 0 } = claim;
  const moves = (count: number): string => counted(count, wordsOf(claim).move);
  const bound = lowerBound > 0 && !optimal ? `, and no win is shorter than ${lowerBound}` : "";
  if (verdict === "won") return `won in ${moves(length as number)}${optimal ? ", which is optimal" : bound}`;
  if (depth !== null) return `no win within ${moves(depth)}`;
  return length === null
    ? "lost"
    : `lost, with a line of ${moves(length)}${optimal ? " that is optimal" : ""}`;
}

const BUDGETS: Readonly<Record<Reason, string>> = {
  nodes: "the budget of positions ran out. A larger --max-nodes may give one",
  memory: "the budget of memory ran out. A larger --max-memory may give one",
  timeout: "the time ran out",
  cancelled: "the search was cancelled",
};

export function whyNoCertificate(reason: Reason): string {
  return `There is no certificate: ${BUDGETS[reason]}.`;
}
