// A study answers one question for each of its depths. The table and the size chart have an entry for each.

import type { DepthRate, StudyResult } from "../library/portable.ts";
import { ruleNames } from "../wording/setup.ts";

export type Row = Omit<DepthRate, "maxNodes"> & { readonly study: StudyResult };

export function rowsOf(study: StudyResult): Row[] {
  const rates = study.depths ?? [{ ...study, depth: null }];
  return rates.map((rate) => ({ ...rate, study }));
}

export function sizeName({ suits, rows, cols }: StudyResult): string {
  return `${suits} suits, ${rows}×${cols}`;
}

export function studyName(study: StudyResult): string {
  return [sizeName(study), ...ruleNames(study)].join(", ");
}

export function bySize(a: StudyResult, b: StudyResult): number {
  return (
    a.suits - b.suits ||
    a.rows * a.cols - b.rows * b.cols ||
    a.rows - b.rows ||
    ruleNames(a).length - ruleNames(b).length
  );
}

export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
