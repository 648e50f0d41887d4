// Reads a finished batch from the engine's columns.

import { type Records, VERDICTS } from "../../formats/records/batch.ts";
import type { Engine, Verdict } from "../engine/engine.ts";
import type { Search } from "../engine/search.ts";
import { type Counts, type Lines, type LongDeal, longestOf } from "./tally.ts";

export interface Batch {
  readonly count: number;
  /** The index of the deal in a slot. */
  indexAt(slot: number): number;
}

export function slotsWith(verdict: Verdict, engine: Engine, { count }: Batch): number[] {
  const { verdicts } = engine.columns();
  const code = engine.verdictCodes[verdict];
  const slots: number[] = [];
  for (let slot = 0; slot < count; slot++) if (verdicts[slot] === code) slots.push(slot);
  return slots;
}

export function countVerdicts(engine: Engine, batch: Batch, search: Search): Counts {
  const [won, lost] = [engine.countVerdict("won", batch.count), engine.countVerdict("lost", batch.count)];
  const unknown = batch.count - won - lost;
  if (unknown === 0) return { won, lost, unknown, undecided: [] };
  const { lowerBounds } = engine.columns();
  const slots = slotsWith("unknown", engine, batch);
  const group = {
    maxNodes: search.maxNodes,
    maxMemory: search.maxMemory,
    indices: slots.map(batch.indexAt),
    lowerBounds: search.optimal ? slots.map((slot) => lowerBounds[slot]) : [],
  };
  return { won, lost, unknown, undecided: [group] };
}

/** `lostHasLine` is for games whose best line need not win. */
export function countLines(
  engine: Engine,
  { count, indexAt }: Batch,
  { maxNodes, maxMemory }: Search,
  lostHasLine: boolean,
): Lines {
  const { verdicts, optimal, lengths, lowerBounds } = engine.columns();
  const codes = engine.verdictCodes;
  const proved: Record<string, number> = {};
  const unproved: Record<string, number> = {};
  const undecided: Record<string, number> = {};
  const candidates: LongDeal[] = [];
  const openSlots: number[] = [];
  const bump = (histogram: Record<string, number>, key: string | number): void => {
    histogram[key] = (histogram[key] ?? 0) + 1;
  };
  for (let slot = 0; slot < count; slot++) {
    if (verdicts[slot] === codes.lost && !lostHasLine) continue;
    if (verdicts[slot] === codes.unknown) bump(undecided, lowerBounds[slot]);
    else if (!optimal[slot]) {
      bump(unproved, `${lowerBounds[slot]}:${lengths[slot]}`);
      openSlots.push(slot);
    } else {
      bump(proved, lengths[slot]);
      if (!lostHasLine) candidates.push({ index: indexAt(slot), length: lengths[slot] });
    }
  }
  const group = {
    maxNodes,
    maxMemory,
    indices: openSlots.map(indexAt),
    lowerBounds: openSlots.map((slot) => lowerBounds[slot]),
    lengths: openSlots.map((slot) => lengths[slot]),
  };
  const open = openSlots.length > 0 ? [group] : [];
  return { proved, unproved, undecided, longest: longestOf(candidates), open, retries: [] };
}

/** Writes the batch into `records` from `at` on. A later search replaces an earlier one, and adds its nodes. */
export function writeRecords(
  engine: Engine,
  { count }: Batch,
  records: Records,
  at: number,
  alwaysHasLine: boolean,
): void {
  const { verdicts, optimal, lengths, nodes } = engine.columns();
  const places = new Uint8Array(VERDICTS.length);
  for (const [place, verdict] of VERDICTS.entries()) places[engine.verdictCodes[verdict]] = place;
  const [won, always] = [engine.verdictCodes.won, +alwaysHasLine];
  for (let slot = 0; slot < count; slot++, at++) {
    // 1 or 0, since a branch would be mispredicted on every other deal.
    const hasLine = always | +(verdicts[slot] === won);
    records.verdicts[at] = places[verdicts[slot]];
    records.lengths[at] = lengths[slot] | (hasLine - 1);
    records.optimal[at] = optimal[slot] & hasLine;
    records.nodes[at] += nodes[slot];
  }
}
