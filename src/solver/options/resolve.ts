// The defaults that depend on the game or the machine.

import { badOption, checkInteger, refuseOption } from "../../games/check.ts";
import { LIMITS } from "../../games/limits.ts";
import type { Setup } from "../../games/position.ts";
import { gameOf, takesDepth } from "../../games/setup.ts";
import { listed } from "../../games/words.ts";
import { DEFAULT_BUDGETS, type Search } from "../engine/search.ts";
import type { Platform } from "../pool/platform.ts";
import type { OptionsOf } from "./check.ts";
import type { Depth } from "./values.ts";

/** What is asked of each deal. */
export type SearchOptions = Omit<OptionsOf<"solveMany">, "workers">;

export type WorkerOptions = Pick<OptionsOf<"solveMany">, "workers" | "threads" | "maxMemory">;

const PER_TILE = /^(\d*)(?:\.(\d+))?x$/;

/** The deals in hand at once, each on `threads` threads. */
export function resolveWorkers(
  platform: Platform,
  { workers, threads = 1, maxMemory }: WorkerOptions,
): number {
  if (workers === undefined) return Math.max(1, Math.floor(platform.cores(maxMemory) / threads));
  checkInteger("workers × threads", workers * threads, 1, LIMITS.maxWorkers);
  return workers;
}

function resolveDepth(setup: Setup, depth: Depth | undefined): number | null {
  if (depth === undefined || depth === null) return null;
  if (!takesDepth(setup)) throw refuseOption("no-depth", { game: gameOf(setup).title });
  if (depth === "none") return null;
  if (typeof depth !== "string") return checkInteger("depth", depth, 0, LIMITS.maxDepth);
  const [, whole = "", decimals = ""] = PER_TILE.exec(depth) ?? [];
  if (!whole && !decimals)
    throw badOption("depth", 'a number of moves, a multiple like "2.5x" or "none"', depth);
  // In integers, since 8.2 × 15 falls just short of 123 in floating point.
  const tiles = BigInt(setup.rows * setup.cols - 1);
  const moves = Number((BigInt(whole + decimals) * tiles) / 10n ** BigInt(decimals.length));
  return checkInteger(`depth ${depth}, in moves,`, moves, 0, LIMITS.maxDepth);
}

/** In the game's own order and spelling, so that one choice makes one study. */
function resolveWithout(setup: Setup, given: readonly string[]): string[] {
  const { title, parts } = gameOf(setup);
  const known = [...parts.techniques, "all"];
  const plain = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, "");
  const chosen = given.map((name) => {
    const found = known.find((each) => plain(each) === plain(name));
    if (found) return found;
    throw badOption(`A technique of ${title}`, listed(known, "or"), name);
  });
  return chosen.includes("all") ? ["all"] : known.filter((name) => chosen.includes(name));
}

/** Fills in the defaults of checked options. */
export function resolveSearch(setup: Setup, options: SearchOptions): Search {
  const { maxMemory = DEFAULT_BUDGETS.maxMemory, allLines, grade } = options;
  const countLines = options.countLines || allLines;
  // The lines that are counted are the optimal ones. Where all wins are equally long, any win is.
  const optimal = Boolean(options.optimal || (countLines && gameOf(setup).objective.hasLowerBound));
  const depth = resolveDepth(setup, options.depth);
  const usual =
    DEFAULT_BUDGETS.maxNodes[optimal || countLines ? "optimal" : depth === null ? setup.game : "depth"];
  const maxNodes = options.maxNodes ?? (options.timeout === undefined ? usual : null);
  const without = resolveWithout(setup, options.without ?? []);
  return {
    optimal,
    depth,
    maxNodes,
    maxMemory,
    ...(without.length > 0 && { without }),
    ...(options.stats && { stats: true }),
    ...(countLines && { countLines }),
    ...(allLines && { allLines }),
    ...(grade && { grade }),
  };
}
