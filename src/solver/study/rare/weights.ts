// The weights of samples, counted by grade so that tallies add up exactly in any order.

import type { Engine } from "../../engine/engine.ts";
import type { Batch } from "../count.ts";
import type { Histogram, Weights } from "../tally.ts";

/** Grades count the values 4, 5, 6 and 7 times each power of two, from 0 for a weight of 1. */
export function weightOf(grade: number): number {
  return (4 + (grade & 3)) * 2 ** ((grade >> 2) - 2);
}

/** The core gives a sample's grade as its length. A lost sample weighs nothing. */
export function countWeights(engine: Engine, { count }: Batch): Weights {
  const { verdicts, lengths } = engine.columns();
  const byGrade = (code: number): Histogram => {
    const counts = new Map<number, number>();
    for (let slot = 0; slot < count; slot++) {
      if (verdicts[slot] === code) counts.set(lengths[slot], (counts.get(lengths[slot]) ?? 0) + 1);
    }
    return Object.fromEntries(counts);
  };
  return { won: byGrade(engine.verdictCodes.won), unknown: byGrade(engine.verdictCodes.unknown) };
}
