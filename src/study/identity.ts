import { type Search, SOLVER_VERSION } from "../engine/search.ts";
import { FichasError } from "../games/errors.ts";
import type { Setup } from "../games/position.ts";
import { type Depth, resolveSearch, type SearchOptions } from "../runtime/options.ts";

/** All that a study's counts depend on, apart from which deals are played. Plain JSON. */
export interface Identity {
  readonly setup: Setup;
  readonly seed: number;
  /** One for each depth, rising. The last gives the study's main figures, and only it may be optimal. */
  readonly searches: readonly Search[];
  readonly solverVersion: string;
}

export interface IdentityOptions extends Pick<SearchOptions, "optimal" | "maxNodes" | "maxMemory"> {
  /** Carril: a depth, or several, to be answered on the same deals. */
  readonly depth?: Depth | readonly Depth[] | undefined;
}

export function resolveIdentity(setup: Setup, seed: number, options: IdentityOptions): Identity {
  const { optimal, maxNodes, maxMemory } = options;
  const depths = new Set([options.depth].flat().map((depth) => resolveSearch(setup, { depth }).depth));
  if (depths.size === 0) throw new FichasError("bad-option", "The list of depths is empty.");
  const searches = [...depths]
    .sort((a, b) => (a ?? Infinity) - (b ?? Infinity))
    .map((depth, order) =>
      resolveSearch(setup, { depth, maxNodes, maxMemory, optimal: optimal && order === depths.size - 1 }),
    );
  return { setup, seed, searches, solverVersion: SOLVER_VERSION };
}
