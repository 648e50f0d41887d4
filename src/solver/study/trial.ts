// The measure behind a grade: the game's player plays a deal many times, and its wins are counted.

import type { Dealer } from "../../games/game.ts";
import type { Position, Setup } from "../../games/position.ts";
import { gameOf, setupOf } from "../../games/setup.ts";
import { pack } from "../../games/tile.ts";
import { DEFAULT_BUDGETS } from "../engine/search.ts";
import type { Slicer } from "../pool/slicer.ts";
import type { TaskKind } from "../pool/task.ts";

/** The wins in each of a dealer's first `count` deals or, after a cancel, in fewer; and the moves that they took. */
export async function countWins(
  slicer: Slicer,
  setup: Setup,
  dealer: Dealer,
  count: number,
): Promise<{ wins: number[]; nodes: number }> {
  const { engine } = slicer;
  const { player, games, mostMoves } = gameOf(setup).grading;
  const { maxMemory } = DEFAULT_BUDGETS;
  const search = { optimal: false, depth: mostMoves?.(setup) ?? null, maxNodes: null, maxMemory };
  const wins: number[] = [];
  let nodes = 0;
  while (wins.length < count && !slicer.cancelled) {
    const capacity = engine.configure({ setup, search, keepLine: false, options: [player, "trial"] });
    const size = Math.min(capacity, count - wins.length);
    engine.setTrialGames(games);
    engine.loadDeals(dealer, wins.length, size);
    const finished = await slicer.finish(size);
    wins.push(...engine.columns().lengths.subarray(0, finished));
    nodes += engine.countNodes(finished);
  }
  return { wins, nodes };
}

/** A position's wins, or `null` after a cancel. */
export const trialTask: TaskKind<Position, number | null> = {
  name: "trial",

  async run(position, slicer) {
    const dealer: Dealer = (_, out, at) => out.set(position.cells.map(pack), at);
    const { wins } = await countWins(slicer, setupOf(position), dealer, 1);
    return wins[0] ?? null;
  },
};
