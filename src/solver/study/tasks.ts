import { blankRecords, type Records, sliceRecords } from "../../formats/records/batch.ts";
import { gameOf } from "../../games/setup.ts";
import type { Slicer } from "../pool/slicer.ts";
import type { TaskKind } from "../pool/task.ts";
import { type Batch, countLines, countVerdicts, writeRecords } from "./count.ts";
import { Details } from "./details.ts";
import { studyKind } from "./kinds.ts";
import { type Deals, dealerOf } from "./source.ts";
import { addTallies, type Counts, emptyTally, NO_LINES, type Tally } from "./tally.ts";

export interface Assignment extends Deals {
  /** Whether to bring back a record of each deal. */
  readonly withRecords?: boolean | undefined;
  /** Whether those have their details. */
  readonly withStats?: boolean | undefined;
}

export interface Played {
  readonly tally: Tally;
  readonly records?: Records | undefined;
}

/**
 * Plays a range batch by batch, calling `read` while the engine holds each search's results.
 * A cancel cuts the last batch short or, where there are several searches, leaves it unread by the last.
 */
export async function playBatches(
  assignment: Assignment,
  slicer: Slicer,
  read: (batch: Batch, search: number) => void,
  details?: Details,
): Promise<void> {
  const { engine } = slicer;
  const { identity, range, indices } = assignment;
  const { setup, seed, searches } = identity;
  const options = studyKind(identity)?.coreOptions?.(identity) ?? [];
  const jobs = searches.map((search) => ({ setup, search, keepLine: details !== undefined, options }));
  const dealer = dealerOf(assignment);
  const end = range.first + range.count;
  for (let first = range.first, count = 0; first < end; first += count) {
    const indexAt = (slot: number): number => (indices ? indices[first + slot] : first + slot);
    for (const [order, job] of jobs.entries()) {
      const capacity = engine.configure(job);
      count = details ? 1 : Math.min(capacity, end - first);
      if (order === 0) details?.begin();
      engine.loadDeals(dealer, first, count);
      engine.seedChance(seed, first);
      const finished = await slicer.finish(count);
      if (finished === count) details?.read(engine, first, order);
      if (finished === count || searches.length === 1) read({ count: finished, indexAt }, order);
      if (finished < count) return;
    }
  }
}

/** Tallies a range, or after a cancel the start of it. */
export const tallyTask: TaskKind<Assignment, Played> = {
  name: "tally",

  async run(assignment, slicer) {
    const { setup, searches } = assignment.identity;
    const { engine } = slicer;
    const lostHasLine = gameOf(setup).objective.hasLosingLines;
    const records = assignment.withRecords ? blankRecords(assignment.range.count) : undefined;
    let tally = emptyTally(searches.length);
    let counts: Counts[] = [];
    let nodes = 0;
    const details = assignment.withStats ? new Details(assignment.identity, dealerOf(assignment)) : undefined;
    const read = (batch: Batch, order: number): void => {
      const search = searches[order];
      counts.push(countVerdicts(engine, batch, search));
      nodes += engine.countNodes(batch.count);
      if (records) writeRecords(engine, batch, records, tally.deals, search.optimal && lostHasLine);
      if (counts.length < searches.length) return;
      const lines = search.optimal ? countLines(engine, batch, search, lostHasLine) : NO_LINES;
      const own = studyKind(assignment.identity)?.count?.(engine, batch, assignment.identity);
      tally = addTallies(tally, { deals: batch.count, nodes, counts, lines, retries: [], ...own });
      [counts, nodes] = [[], 0];
    };
    await playBatches(assignment, slicer, read, details);
    return { tally, records: records && sliceRecords({ ...records, details: details?.all }, 0, tally.deals) };
  },
};
