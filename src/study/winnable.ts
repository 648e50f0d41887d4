import { badOption, checkKeys, refuseOption } from "../games/check.ts";
import {
  DEALS_KEYS,
  type DealsOptions,
  type NumberedDeal,
  positionDealer,
  resolveDeals,
} from "../games/deal.ts";
import { DIFFICULTIES, type Difficulty, isDifficulty } from "../games/difficulty.ts";
import { gridName } from "../games/grid.ts";
import { LIMITS } from "../games/limits.ts";
import { listed } from "../games/lists.ts";
import { gameOf } from "../games/setup.ts";
import {
  BUDGET_KEYS,
  type BudgetOptions,
  checkSearchOptions,
  type Depth,
  resolveWorkers,
  type WorkerOptions,
} from "../runtime/options.ts";
import type { Platform } from "../runtime/platform.ts";
import { Pool } from "../runtime/pool.ts";
import { blockSize, type Range } from "./blocks.ts";
import { type Identity, resolveIdentity } from "./identity.ts";
import { winnersTask } from "./tasks.ts";

export interface WinnableOptions extends DealsOptions, BudgetOptions, WorkerOptions {
  /** Carril: winnable within so many moves. */
  readonly depth?: Depth | undefined;
  /** Only the deals of this grade, which no depth or budget changes. */
  readonly difficulty?: Difficulty | undefined;
  /** Some sizes hardly ever have such a deal, and this shows that the search goes on. */
  readonly onProgress?: ((progress: { readonly tried: number; readonly found: number }) => void) | undefined;
}

export interface WinnableDeal extends NumberedDeal {
  /** Where one was asked for. */
  readonly difficulty?: Difficulty;
}

/** A grade costs far more than most verdicts, and no deal is given until its range is done. */
const MOST_GRADED = 256;

/** Ranges that double in size, so that asking for one deal does not cost a whole block. */
function* growingRanges(first: number, mostDeals: number): Generator<Range> {
  for (let size = 1; first <= LIMITS.maxInteger; size = Math.min(2 * size, mostDeals)) {
    const count = Math.min(size, LIMITS.maxInteger - first + 1);
    yield { first, count };
    first += count;
  }
}

function checkDepthSuffices({ setup, searches: [{ depth }] }: Identity): void {
  const fewest = gameOf(setup).objective.fewestMoves?.(setup) ?? 0;
  if (depth === null || depth >= fewest) return;
  throw refuseOption("depth-too-small", { depth, grid: gridName(setup), fewest });
}

export function winnableDeals(platform: Platform, options: WinnableOptions): AsyncGenerator<WinnableDeal> {
  checkKeys(options, [...DEALS_KEYS, "difficulty", "workers", ...BUDGET_KEYS]);
  checkSearchOptions(options);
  const { difficulty } = options;
  if (difficulty !== undefined && !isDifficulty(difficulty))
    throw badOption("difficulty", listed(DIFFICULTIES, "or"), difficulty);
  const { setup, seed, index, count } = resolveDeals(options);
  const identity = resolveIdentity(setup, seed, options);
  if (identity.searches.length > 1) throw badOption("depth", "a single depth", options.depth);
  checkDepthSuffices(identity);
  const workers = resolveWorkers(platform, options);

  async function* search(): AsyncGenerator<WinnableDeal> {
    const dealAt = positionDealer(setup, seed);
    const ranges = growingRanges(index, Math.min(blockSize(identity), difficulty ? MOST_GRADED : Infinity));
    const pool = new Pool(platform, workers, options.signal);
    const ahead: { range: Range; winners: Promise<number[]> }[] = [];
    let [tried, found] = [0, 0];
    try {
      while (found < count) {
        // The look-ahead widens with the search, so that a short one starts few workers.
        while (ahead.length < Math.min(workers, 1 + Math.floor(tried / 8))) {
          const { done, value: range } = ranges.next();
          if (done) break;
          const winners = pool.run(winnersTask, { identity, range, difficulty });
          // A failure is met when its turn comes.
          winners.catch(() => {});
          ahead.push({ range, winners });
        }
        const next = ahead.shift();
        if (!next) return;
        for (const winner of (await next.winners).slice(0, count - found)) {
          found++;
          yield { ...dealAt(winner), ...(difficulty && { difficulty }) };
        }
        // A cancelled range may have been cut short, and later ones would leave a gap.
        if (pool.cancelled) return;
        tried += next.range.count;
        options.onProgress?.({ tried, found });
      }
    } finally {
      pool.close();
    }
  }
  return search();
}
