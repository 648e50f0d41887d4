// Names for studies and their rows, which say just enough to tell each from the others in the report.

import type { Setup, StudyResult } from "../../index.ts";
import { bytes, compact, counted } from "../wording/numbers.ts";
import { fileNames } from "../wording/rates.ts";
import { ablationNames, playerNames, ruleNames, sizeName, unusualRules, wordsOf } from "../wording/setup.ts";
import { type Row, rowsOf } from "./rows.ts";

type Named = Setup &
  Pick<
    StudyResult,
    | "player"
    | "without"
    | "files"
    | "seed"
    | "optimal"
    | "depths"
    | "maxNodes"
    | "maxMemory"
    | "requested"
    | "solverVersion"
  >;

/** What studies of one size and rules may differ in, the most telling first. */
const FACTS: readonly ((study: Named) => string)[] = [
  ({ seed }) => (seed === undefined ? "no seed" : `seed ${seed}`),
  ({ optimal }) => (optimal ? "optimal lines" : "verdicts only"),
  ({ depths }) => (depths ? `depths ${depths.map(({ depth }) => depth ?? "none").join("/")}` : "no depths"),
  ({ maxNodes }) => (maxNodes === null ? "no node limit" : `${compact(maxNodes)} nodes`),
  ({ maxMemory }) => bytes(maxMemory),
  ({ requested }) => counted(requested, "deal"),
  ({ solverVersion }) => `solver ${solverVersion}`,
];

export function setupName(study: Setup): string {
  return [sizeName(study), ...ruleNames(study)].join(", ");
}

/** Said of every study that is not of the whole search on random deals. */
function ownFacts(study: Named): string[] {
  return [...playerNames(study), ...ablationNames(study), ...fileNames(study)];
}

/** Those, and what else tells a study from the others of its size and rules. */
export function runFacts(study: Named, studies: readonly Named[]): string[] {
  const nameOf = (each: Named): string => [setupName(each), ...ownFacts(each)].join();
  let alike = studies.filter((other) => nameOf(other) === nameOf(study));
  const telling = FACTS.flatMap((fact) => {
    const before = alike.length;
    alike = alike.filter((other) => fact(other) === fact(study));
    return alike.length < before ? fact(study) : [];
  });
  return [...ownFacts(study), ...telling];
}

export function studyName(study: Named, studies: readonly Named[]): string {
  return [setupName(study), ...runFacts(study, studies)].join(", ");
}

/** Every row, with a series that no other row of its size has. */
export function namedRows(studies: readonly StudyResult[]): (Row & { readonly series: string })[] {
  const rows = studies.flatMap(rowsOf);
  const hasDepths = rows.some(({ depth }) => depth !== null);
  return rows.map((row) => {
    const { study, depth } = row;
    const parts = [
      // A rule that some sets need comes with the size.
      ...unusualRules(study).flatMap(({ name, isNeeded }) =>
        isNeeded ? [] : wordsOf(study).rules[name].unusual[0],
      ),
      ...(hasDepths ? [depth === null ? "no depth limit" : `depth ${depth}`] : []),
      ...runFacts(study, studies),
    ];
    return { ...row, series: parts.join(", ") || "standard rules" };
  });
}
