// Reads a finished batch from the engine's columns.

import type { Engine, Verdict } from "../engine/engine.ts";
import type { Search } from "../engine/search.ts";
import { type Counts, type Lines, type LongDeal, longestOf } from "./tally.ts";

export interface Batch {
  readonly count: number;
  /** The index of the deal in a slot. */
  indexAt(slot: number): number;
}

/** A column for each field of the deals' records. A length of -1 is no line. */
export interface Records {
  /** Places in `VERDICTS`. */
  readonly verdicts: Uint8Array;
  readonly lengths: Int32Array;
  readonly optimal: Uint8Array;
  readonly nodes: Float64Array;
}

export function blankRecords(count: number): Records {
  const [verdicts, optimal] = [new Uint8Array(count), new Uint8Array(count)];
  return { verdicts, lengths: new Int32Array(count), optimal, nodes: new Float64Array(count) };
}

export function firstRecords({ verdicts, lengths, optimal, nodes }: Records, count: number): Records {
  return {
    verdicts: verdicts.subarray(0, count),
    lengths: lengths.subarray(0, count),
    optimal: optimal.subarray(0, count),
    nodes: nodes.subarray(0, count),
  };
}

export const VERDICTS: readonly Verdict[] = ["won", "lost", "unknown"];

export function slotsWith(verdict: Verdict, engine: Engine, { count }: Batch): number[] {
  const { verdicts } = engine.columns();
  const code = engine.verdictCodes[verdict];
  const slots: number[] = [];
  for (let slot = 0; slot < count; slot++) if (verdicts[slot] === code) slots.push(slot);
  return slots;
}

export function countVerdicts(engine: Engine, batch: Batch, search: Search): Counts {
  const { verdicts, lowerBounds } = engine.columns();
  const code = engine.verdictCodes.won;
  let won = 0;
  // Without a branch, which would be mispredicted on every other deal.
  for (let slot = 0; slot < batch.count; slot++) won += +(verdicts[slot] === code);
  const slots = slotsWith("unknown", engine, batch);
  const unknown = slots.length;
  const group = {
    maxNodes: search.maxNodes,
    maxMemory: search.maxMemory,
    indices: slots.map(batch.indexAt),
    lowerBounds: search.optimal ? slots.map((slot) => lowerBounds[slot]) : [],
  };
  return { won, lost: batch.count - won - unknown, unknown, undecided: unknown > 0 ? [group] : [] };
}

export function countNodes(engine: Engine, { count }: Batch): number {
  const { nodes } = engine.columns();
  let total = 0;
  for (let slot = 0; slot < count; slot++) total += nodes[slot];
  return total;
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
