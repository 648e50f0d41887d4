// A study file does not know the name of its records, so a command that is not given it can only say that they lag.

import type { StudyState } from "../../solver/study/state.ts";
import type { Notes } from "../options.ts";
import type { StudyFile } from "./study-format.ts";

/** Changes with every deal that is added or tried again. */
function workIn(studies: readonly StudyState[]): number {
  const tallies = studies.flatMap(({ ledger }) => ledger.parts.map(({ tally }) => tally));
  return tallies.reduce((sum, { deals, nodes }) => sum + deals + nodes, 0);
}

/** Call this before the file's studies change, and its result with what they have become. */
export function watchRecordsLag(
  name: string,
  found: StudyFile | undefined,
  { onNote }: Notes,
): (studies: readonly StudyState[]) => void {
  const before = found?.each && workIn(found.studies);
  return (studies) => {
    if (before === undefined || workIn(studies) === before) return;
    onNote?.(
      `The records of ${name} now lag behind it. Repeat its study with --each to bring them up to date.`,
    );
  };
}
