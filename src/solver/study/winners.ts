// The filters on a range of deals, the cheapest first.

import { type Difficulty, difficultyOf } from "../../games/difficulty.ts";
import { runCount } from "../appraisal.ts";
import type { Search } from "../engine/search.ts";
import type { Slicer } from "../pool/slicer.ts";
import type { TaskKind } from "../pool/task.ts";
import { slotsWith } from "./count.ts";
import { type Deals, dealerOf } from "./source.ts";
import { playBatches } from "./tasks.ts";
import { countWins } from "./trial.ts";

/** What a deal must be beyond won. The depth of the identity's one search is the most that its length may be. */
export interface Wanted {
  readonly leastLength: number;
  /** Where the length or the lines matter: the search that proves that length, and has the budget for the count. */
  readonly proof: Search | undefined;
  readonly unique: boolean;
  readonly difficulty: Difficulty | undefined;
}

export interface Winner {
  readonly index: number;
  /** Of the line that its last search found, with so many nodes. */
  readonly length: number;
  readonly nodes: number;
}

export interface Winners {
  /** After a cancel, only the first of them. */
  readonly deals: readonly Winner[];
  /** What it took to find them. */
  readonly nodes: number;
}

/** Any line rules a deal out if it is too short, so most need no proof. */
async function won(deals: Deals, { leastLength }: Wanted, slicer: Slicer): Promise<Winners> {
  const { engine } = slicer;
  const [search] = deals.identity.searches;
  const found: Winner[] = [];
  let spent = 0;
  await playBatches(deals, slicer, (batch) => {
    const { lengths, optimal, nodes } = engine.columns();
    for (const slot of slotsWith("won", engine, batch)) {
      if (lengths[slot] >= leastLength && (optimal[slot] || !search.optimal))
        found.push({ index: batch.indexAt(slot), length: lengths[slot], nodes: nodes[slot] });
    }
    spent += engine.countNodes(batch.count);
  });
  return { deals: found, nodes: spent };
}

async function withOneLine(listed: Deals, winners: readonly Winner[], slicer: Slicer): Promise<Winners> {
  const { setup, searches } = listed.identity;
  const dealer = dealerOf(listed);
  const deals: Winner[] = [];
  let nodes = 0;
  slicer.engine.configure({ setup, search: searches[0], keepLine: false, options: ["count"] });
  for (const [at, winner] of winners.entries()) {
    slicer.engine.loadDeals(dealer, at, 1);
    const counted = await runCount(slicer, {
      length: winner.length,
      spent: winner.nodes,
      most: 1,
      wanted: 0,
    });
    if (counted.count === 1 && !counted.reason) deals.push(winner);
    nodes += counted.nodes;
  }
  return { deals, nodes };
}

export const winnersTask: TaskKind<Deals & { readonly wanted: Wanted }, Winners> = {
  name: "winners",

  async run({ wanted, ...all }, slicer) {
    const { proof, unique, difficulty } = wanted;
    const identity = proof ? { ...all.identity, searches: [proof] } : all.identity;
    let { deals, nodes } = await won(all, wanted, slicer);
    const listed = (): Deals => ({
      identity,
      range: { first: 0, count: deals.length },
      indices: deals.map(({ index }) => index),
    });
    const keep = (kept: Winners): void => {
      deals = kept.deals;
      nodes += kept.nodes;
    };
    if (proof?.optimal) keep(await won(listed(), wanted, slicer));
    if (unique) keep(await withOneLine(listed(), deals, slicer));
    if (difficulty) {
      const { wins, nodes } = await countWins(slicer, identity.setup, dealerOf(listed()), deals.length);
      const graded = wins.map((each) => difficultyOf(identity.setup, each));
      keep({ deals: deals.filter((_, at) => graded[at] === difficulty), nodes });
    }
    return { deals, nodes };
  },
};
