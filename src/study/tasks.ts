import { type Difficulty, difficultyOf } from "../games/difficulty.ts";
import { gameOf } from "../games/setup.ts";
import type { Slicer } from "../runtime/slicer.ts";
import type { TaskKind } from "../runtime/task.ts";
import {
  type Batch,
  blankRecords,
  countLines,
  countNodes,
  countVerdicts,
  firstRecords,
  type Records,
  slotsWith,
  writeRecords,
} from "./count.ts";
import { studyKind } from "./kinds.ts";
import { type Deals, dealerOf } from "./source.ts";
import { addTallies, type Counts, emptyTally, NO_LINES, type Tally } from "./tally.ts";
import { countWins } from "./trial.ts";

export interface Assignment extends Deals {
  /** Whether to bring back a record of each deal. */
  readonly withRecords?: boolean | undefined;
}

export interface Played {
  readonly tally: Tally;
  readonly records?: Records | undefined;
}

/**
 * Plays a range batch by batch, calling `read` while the engine holds each search's results.
 * A cancel cuts the last batch short or, where there are several searches, leaves it unread by the last.
 */
async function playBatches(
  assignment: Assignment,
  slicer: Slicer,
  read: (batch: Batch, search: number) => void,
): Promise<void> {
  const { engine } = slicer;
  const { identity, range, indices } = assignment;
  const { setup, seed, searches } = identity;
  const options = studyKind(identity)?.coreOptions?.(identity) ?? [];
  const dealer = dealerOf(assignment);
  const end = range.first + range.count;
  for (let first = range.first, count = 0; first < end; first += count) {
    const indexAt = (slot: number): number => (indices ? indices[first + slot] : first + slot);
    for (const [order, search] of searches.entries()) {
      count = Math.min(engine.configure({ setup, search, keepLine: false, options }), end - first);
      engine.loadDeals(dealer, first, count);
      engine.seedChance(seed, first);
      const finished = await slicer.finish(count);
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
    await playBatches(assignment, slicer, (batch, order) => {
      const search = searches[order];
      counts.push(countVerdicts(engine, batch, search));
      nodes += countNodes(engine, batch);
      if (records) writeRecords(engine, batch, records, tally.deals, search.optimal && lostHasLine);
      if (counts.length < searches.length) return;
      const lines = search.optimal ? countLines(engine, batch, search, lostHasLine) : NO_LINES;
      const own = studyKind(assignment.identity)?.count?.(engine, batch, assignment.identity);
      tally = addTallies(tally, { deals: batch.count, nodes, counts, lines, retries: [], ...own });
      [counts, nodes] = [[], 0];
    });
    return { tally, records: records && firstRecords(records, tally.deals) };
  },
};

/** The indices in a range that are proved won, under an identity with one search, and have any grade asked for. */
export const winnersTask: TaskKind<Assignment & { readonly difficulty: Difficulty | undefined }, number[]> = {
  name: "winners",

  async run(assignment, slicer) {
    const winners: number[] = [];
    await playBatches(assignment, slicer, (batch) =>
      winners.push(...slotsWith("won", slicer.engine, batch).map(batch.indexAt)),
    );
    const { identity, difficulty } = assignment;
    if (!difficulty) return winners;
    const { setup } = identity;
    const dealer = dealerOf({ ...assignment, indices: winners });
    const wins = await countWins(slicer, setup, dealer, winners.length);
    return winners.slice(0, wins.length).filter((_, at) => difficultyOf(setup, wins[at]) === difficulty);
  },
};
