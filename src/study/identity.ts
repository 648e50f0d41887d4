import { type Search, SOLVER_VERSION } from "../engine/search.ts";
import { FichasError } from "../games/errors.ts";
import type { Setup } from "../games/position.ts";
import { type Depth, resolveSearch, type SearchOptions } from "../runtime/options.ts";

export const PLAYERS = ["random", "greedy"] as const;
export type PlayerName = (typeof PLAYERS)[number];

/** A field for each kind of study, which is also its option and part of its result. At most one is set. */
export interface KindFields {
  /** Estimate a rate too small to count. `precision` is then a share of the rate, 0.05 by default. */
  readonly rare?: boolean | undefined;
  /** Plays each deal once, by chance drawn from the seed and the index, in place of the search. */
  readonly player?: PlayerName | undefined;
}

/** All that the counts of a block depend on, apart from which deals it holds. Plain JSON. */
export interface Identity extends KindFields {
  readonly setup: Setup;
  readonly seed: number;
  /** Where the deals come from files, their digest. The seed is then only for a kind that draws chance. */
  readonly input?: string | undefined;
  /** One for each depth, rising. The last gives the study's main figures, and only it may be optimal. */
  readonly searches: readonly Search[];
  /** The version that is to play it, which is this one. A study's state lists those that have. */
  readonly solverVersion: string;
}

export const BUDGET_NAMES = ["maxNodes", "maxMemory"] as const;
export type BudgetName = (typeof BUDGET_NAMES)[number];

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

/** The budgets that are this version's defaults in every search. */
export function defaultBudgets({ setup, searches }: Identity): BudgetName[] {
  const usual = searches.map(({ optimal, depth }) => resolveSearch(setup, { optimal, depth }));
  return BUDGET_NAMES.filter((name) => searches.every((search, at) => search[name] === usual[at][name]));
}
