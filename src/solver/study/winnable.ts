// Deals to order: a filter on the sequence of a seed.

import { badOption, refuseOption } from "../../games/check.ts";
import { type NumberedDeal, positionDealer, resolveDeals } from "../../games/deal.ts";
import type { Difficulty } from "../../games/difficulty.ts";
import { FichasError } from "../../games/errors.ts";
import { gridName } from "../../games/grid.ts";
import { LIMITS } from "../../games/limits.ts";
import type { Setup, SetupOptions } from "../../games/position.ts";
import { gameOf, SETUP_KEYS } from "../../games/setup.ts";
import { checkOptions, type OptionsOf } from "../options/check.ts";
import { resolveSearch, resolveWorkers } from "../options/resolve.ts";
import { rangeOf } from "../options/values.ts";
import { orderedMap } from "../pool/ordered-map.ts";
import type { Platform } from "../pool/platform.ts";
import { Pool } from "../pool/pool.ts";
import { blockSize, type Range } from "./blocks.ts";
import { type Identity, resolveIdentity } from "./identity.ts";
import { Stop } from "./stop.ts";
import { type Wanted, type Winners, winnersTask } from "./winners.ts";

export interface WinnableOptions extends SetupOptions, OptionsOf<"winnableDeals"> {
  /** Some sizes hardly ever have such a deal, and this shows that the search goes on. */
  readonly onProgress?: ((progress: { readonly tried: number; readonly found: number }) => void) | undefined;
}

export interface WinnableDeal extends NumberedDeal {
  /** Where one was asked for. */
  readonly difficulty?: Difficulty;
  /** With `length` or `unique`: that of its optimal line. */
  readonly length?: number;
}

/** A grade costs far more than most verdicts. */
const MOST_GRADED = 256;
/** The work, in nodes, that may pass without a find. It is counted and not timed, so that a seed always gives the same. */
const PATIENCE = 200_000_000;
/** With a budget so large that a few deals could use that up: this many deals' worth. */
const PATIENCE_IN_BUDGETS = 5;
/** To deal so many cells costs about as much as a node. */
const CELLS_IN_NODE = 8;

/** Ranges that double in size, so that asking for one deal does not cost a whole block. */
function* growingRanges(first: number, mostDeals: number): Generator<Range> {
  for (let size = 1; first <= LIMITS.maxInteger; size = Math.min(2 * size, mostDeals)) {
    const count = Math.min(size, LIMITS.maxInteger - first + 1);
    yield { first, count };
    first += count;
  }
}

/** Refuses what no deal of the size could be. */
function checkPossible({ setup, searches: [{ depth }] }: Identity, difficulty: Difficulty | undefined): void {
  const { objective, grading } = gameOf(setup);
  const grid = gridName(setup);
  const fewest = objective.fewestMoves?.(setup) ?? 0;
  if (depth !== null && depth < fewest) throw refuseOption("depth-too-small", { depth, grid, fewest });
  const fate = grading.fate?.(setup);
  if (fate === "lost") throw refuseOption("never-won", { grid });
  if (fate === "easy" && difficulty && difficulty !== "easy") throw refuseOption("always-easy", { grid });
}

/** The least and the most of the lengths asked for that a shortest line could have. All have the parity of the fewest. */
function possibleLengths(setup: Setup, asked: unknown, depth: number | null): [least: number, most: number] {
  const { objective, title } = gameOf(setup);
  const fewest = objective.fewestMoves?.(setup);
  if (fewest === undefined) throw refuseOption("no-length", { game: title });
  const [from, to] = rangeOf("length", asked);
  const least = Math.max(fewest, from + Math.abs((from - fewest) % 2));
  if (least > to) throw refuseOption("length-impossible", { grid: gridName(setup), fewest });
  if (depth !== null && least > depth) throw refuseOption("length-over-depth", { length: least, depth });
  return [least, Math.min(to, depth ?? Infinity)];
}

/** The first search, which the greatest length bounds like a depth, and the filters that follow it. */
function planFilters(
  setup: Setup,
  seed: number,
  options: WinnableOptions,
): { identity: Identity; wanted: Wanted } {
  const { length, unique = false, difficulty, maxNodes, maxMemory } = options;
  const plain = resolveIdentity(setup, seed, options);
  if (plain.searches.length > 1) throw badOption("depth", "a single depth", options.depth);
  checkPossible(plain, difficulty);
  const [{ depth: asked }] = plain.searches;
  const [leastLength, most] = length === undefined ? [0, asked] : possibleLengths(setup, length, asked);
  const search = { depth: most === Infinity ? null : most, maxNodes, maxMemory };
  const proof =
    unique || length !== undefined ? resolveSearch(setup, { ...search, countLines: true }) : undefined;
  return {
    identity: resolveIdentity(setup, seed, search),
    wanted: { leastLength, proof, unique, difficulty },
  };
}

/** No deal is given until its range is done, so the dearest filter sets its size. */
function mostInRange(identity: Identity, { proof, difficulty }: Wanted): number {
  const most = blockSize(proof ? { ...identity, searches: [proof] } : identity);
  return difficulty ? Math.min(most, MOST_GRADED) : most;
}

export function winnableDeals(
  platform: Platform,
  options: WinnableOptions,
  usualPatience = PATIENCE,
): AsyncGenerator<WinnableDeal> {
  checkOptions("winnableDeals", options, [...SETUP_KEYS, "onProgress"]);
  const { difficulty, timeout } = options;
  const { setup, seed, index, count } = resolveDeals(options);
  const { identity, wanted } = planFilters(setup, seed, options);
  const workers = resolveWorkers(platform, options);
  const patience = timeout
    ? Infinity
    : Math.max(usualPatience, PATIENCE_IN_BUDGETS * (options.maxNodes ?? 0));
  let [tried, found] = [0, 0];

  function gaveUp(why: string, advice = ""): FichasError {
    const [some, all, total] = [found, count, tried].map((number) => number.toLocaleString("en"));
    const kind = wanted.proof ? "fitting" : (difficulty ?? "winnable");
    const sought = `${all} ${kind} deal${count === 1 ? "" : "s"}`;
    const message = `${why} with ${some} of ${sought} found, in ${total} tried.${advice}`;
    return new FichasError("run-failed", message, { problem: { kind: "none-found", tried, found } });
  }

  async function* search(): AsyncGenerator<WinnableDeal> {
    if (count === 0) return;
    const dealAt = positionDealer(setup, seed);
    const ranges = growingRanges(index, mostInRange(identity, wanted));
    const stop = new Stop(options.signal, timeout);
    const pool = new Pool(platform, workers, stop.signal);
    const searched = orderedMap<Range, Winners>([ranges], {
      width: () => workers,
      // The look-ahead widens with the search, so that a short one starts few workers.
      ahead: () => Math.min(4 * workers, 1 + Math.floor(tried / 8)),
      run: async ([range]) => [await pool.run(winnersTask, { identity, range, wanted })],
    });
    let fruitless = 0;
    try {
      for await (const [{ item: range, result }] of searched) {
        for (const { index, length } of result.deals.slice(0, count - found)) {
          found++;
          yield { ...dealAt(index), ...(difficulty && { difficulty }), ...(wanted.proof && { length }) };
        }
        // A range that was stopped may have been cut short, and later ones would leave a gap.
        if (stop.reason === "cancelled") return;
        if (stop.reason && found < count) throw gaveUp("The time ran out");
        tried += range.count;
        options.onProgress?.({ tried, found });
        if (found === count) return;
        const work = result.nodes + (range.count * setup.rows * setup.cols) / CELLS_IN_NODE;
        fruitless = result.deals.length > 0 ? 0 : fruitless + work;
        if (fruitless > patience)
          throw gaveUp(
            "The search gave up",
            " Perhaps there is no more; give --timeout to search for longer.",
          );
      }
      throw gaveUp("The indices ran out");
    } finally {
      stop.close();
      pool.close();
    }
  }
  return search();
}
