import { gameOf } from "../games/setup.ts";
import type { Slicer } from "../runtime/slicer.ts";
import type { TaskKind } from "../runtime/task.ts";
import type { Range } from "./blocks.ts";
import { countLines, countNodes, countVerdicts, indicesWith } from "./count.ts";
import type { Identity } from "./identity.ts";
import { addTallies, type Counts, emptyTally, NO_LINES, type Tally } from "./tally.ts";

export interface Assignment {
  readonly identity: Identity;
  readonly range: Range;
}

/**
 * Plays a range batch by batch, calling `read` while the engine holds each search's results.
 * A cancel cuts the last batch short or, where there are several searches, leaves it unread by the last.
 */
async function playBatches(
  { identity: { setup, seed, searches }, range }: Assignment,
  slicer: Slicer,
  read: (batch: Range, search: number) => void,
): Promise<void> {
  const { engine } = slicer;
  const dealer = gameOf(setup).dealer(setup, seed);
  const end = range.first + range.count;
  for (let first = range.first, count = 0; first < end; first += count) {
    for (const [order, search] of searches.entries()) {
      count = Math.min(engine.configure({ setup, search, keepLine: false }), end - first);
      engine.loadDeals(dealer, first, count);
      const finished = await slicer.finish(count);
      if (finished === count || searches.length === 1) read({ first, count: finished }, order);
      if (finished < count) return;
    }
  }
}

/** Tallies a range, or after a cancel the start of it. */
export const tallyTask: TaskKind<Assignment, Tally> = {
  name: "tally",

  async run(assignment, slicer) {
    const { setup, searches } = assignment.identity;
    const { engine } = slicer;
    let tally = emptyTally(searches.length);
    let counts: Counts[] = [];
    let nodes = 0;
    await playBatches(assignment, slicer, (batch, search) => {
      counts.push(countVerdicts(engine, batch));
      nodes += countNodes(engine, batch);
      if (counts.length < searches.length) return;
      const lines = searches[search].optimal
        ? countLines(engine, batch, !gameOf(setup).seeksShortest)
        : NO_LINES;
      tally = addTallies(tally, { deals: batch.count, nodes, counts, lines });
      [counts, nodes] = [[], 0];
    });
    return tally;
  },
};

/** The indices in a range that are proved won, under an identity with one search. */
export const winnersTask: TaskKind<Assignment, number[]> = {
  name: "winners",

  async run(assignment, slicer) {
    const winners: number[] = [];
    await playBatches(assignment, slicer, (batch) =>
      winners.push(...indicesWith("won", slicer.engine, batch)),
    );
    return winners;
  },
};
