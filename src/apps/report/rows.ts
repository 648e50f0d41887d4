// A study answers one question for each of its depths. The table and the size chart have an entry for each.

import type { DepthRate, StudyResult } from "../../index.ts";
import { ruleNames } from "../wording/setup.ts";

export type Row = Omit<DepthRate, "maxNodes"> & { readonly study: StudyResult };

export function rowsOf(study: StudyResult): Row[] {
  const rates = study.depths ?? [{ ...study, depth: null }];
  return rates.map((rate) => ({ ...rate, study }));
}

export function bySize(a: StudyResult, b: StudyResult): number {
  return (
    a.suits - b.suits ||
    a.rows * a.cols - b.rows * b.cols ||
    a.rows - b.rows ||
    ruleNames(a).length - ruleNames(b).length
  );
}
