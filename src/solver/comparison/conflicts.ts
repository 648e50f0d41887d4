// Whether two answers to one deal can both be right.

import type { ReadRecord } from "../../formats/records/read.ts";
import { RULES } from "../../games/setup.ts";

const ruleIn = (record: ReadRecord, name: string): unknown => Reflect.get(record, name);
const statesRules = (record: ReadRecord): boolean =>
  RULES.some(({ name }) => ruleIn(record, name) !== undefined);

/** As `--each` writes it without `--stats`: of a study whose seed, rules, depth and player it does not give. */
const isBare = (record: ReadRecord): boolean =>
  record.index !== undefined && record.deal === undefined && !statesRules(record);

/** Another solver's answer that names no rules is taken to be to the question that the other record states. */
export function haveSameRules(first: ReadRecord, second: ReadRecord): boolean | undefined {
  if (statesRules(first) && statesRules(second))
    return RULES.every(
      ({ name, usual }) => (ruleIn(first, name) ?? usual) === (ruleIn(second, name) ?? usual),
    );
  const bare = [first, second].filter(isBare);
  return bare.some(({ suits }) => suits !== undefined) || bare.length === 2 ? undefined : true;
}

/** What `proof` rules out that `witness` claims to have found. A player's loss proves nothing. */
function refutation(proof: ReadRecord, witness: ReadRecord, names: readonly string[]): string | undefined {
  if (proof.player) return undefined;
  const [prover, finder] = names;
  const { length } = witness;
  const isWon = witness.verdict === "won";
  if (isWon && proof.verdict === "lost" && (length ?? witness.depth ?? Infinity) <= (proof.depth ?? Infinity))
    return `lost in the ${prover}, and won in the ${finder}`;
  if (length === undefined) return undefined;
  const best = proof.optimal ? proof.length : undefined;
  // Among wins the shortest is best, and among lines that do not win the longest.
  const isBetter =
    best !== undefined && (proof.verdict === "won" ? isWon && length < best : !isWon && length > best);
  if (isBetter) return `length ${best} is optimal in the ${prover}, and the ${finder} has ${length}`;
  const { lowerBound = 0, upperBound = Infinity } = proof;
  if (isWon && length < lowerBound)
    return `the ${prover} has the lower bound ${lowerBound}, and the ${finder} wins in ${length}`;
  return length > upperBound
    ? `the ${prover} has the upper bound ${upperBound}, and the ${finder} has ${length}`
    : undefined;
}

/** Why not, for records under the same rules. */
export function conflictIn(first: ReadRecord, second: ReadRecord): string | undefined {
  return refutation(first, second, ["first", "second"]) ?? refutation(second, first, ["second", "first"]);
}
