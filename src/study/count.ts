// Reads a finished batch from the engine's columns.

import type { Engine, Verdict } from "../engine/engine.ts";
import type { Range } from "./blocks.ts";
import { type Counts, type Lines, type LongDeal, longestOf } from "./tally.ts";

export function indicesWith(verdict: Verdict, engine: Engine, { first, count }: Range): number[] {
  const { verdicts } = engine.columns();
  const code = engine.verdictCodes[verdict];
  const indices: number[] = [];
  for (let slot = 0; slot < count; slot++) if (verdicts[slot] === code) indices.push(first + slot);
  return indices;
}

export function countVerdicts(engine: Engine, batch: Range): Counts {
  const { verdicts } = engine.columns();
  const code = engine.verdictCodes.won;
  let won = 0;
  // Without a branch, which would be mispredicted on every other deal.
  for (let slot = 0; slot < batch.count; slot++) won += +(verdicts[slot] === code);
  const unknownIndices = indicesWith("unknown", engine, batch);
  const unknown = unknownIndices.length;
  return { won, lost: batch.count - won - unknown, unknown, unknownIndices };
}

export function countNodes(engine: Engine, { count }: Range): number {
  const { nodes } = engine.columns();
  let total = 0;
  for (let slot = 0; slot < count; slot++) total += nodes[slot];
  return total;
}

/** `lostHasLine` is for games whose best line need not win. */
export function countLines(engine: Engine, { first, count }: Range, lostHasLine: boolean): Lines {
  const { verdicts, optimal, lengths, lowerBounds } = engine.columns();
  const codes = engine.verdictCodes;
  const proved: Record<string, number> = {};
  const unproved: Record<string, number> = {};
  const undecided: Record<string, number> = {};
  const candidates: LongDeal[] = [];
  const bump = (histogram: Record<string, number>, key: string | number): void => {
    histogram[key] = (histogram[key] ?? 0) + 1;
  };
  for (let slot = 0; slot < count; slot++) {
    if (verdicts[slot] === codes.lost && !lostHasLine) continue;
    if (verdicts[slot] === codes.unknown) bump(undecided, lowerBounds[slot]);
    else if (!optimal[slot]) bump(unproved, `${lowerBounds[slot]}:${lengths[slot]}`);
    else {
      bump(proved, lengths[slot]);
      if (!lostHasLine) candidates.push({ index: first + slot, length: lengths[slot] });
    }
  }
  return { proved, unproved, undecided, longest: longestOf(candidates) };
}
