import { FichasError } from "../../games/errors.ts";
import type { Setup } from "../../games/position.ts";
import { type Search, SOLVER_VERSION } from "../engine/search.ts";
import type { OptionsOf } from "../options/check.ts";
import { resolveSearch, type SearchOptions } from "../options/resolve.ts";
import type { PLAYERS } from "../options/table.ts";

export type PlayerName = (typeof PLAYERS)[number];

/** A field for each kind of study, which is also its option and part of its result. At most one is set. */
export type KindFields = Pick<OptionsOf<"study">, "rare" | "player">;

/** All that the counts of a block depend on, apart from which deals it holds. Plain JSON. */
export interface Identity extends KindFields {
  readonly setup: Setup;
  readonly seed: number;
  /** Where the deals come from files, their digest. The seed is then only for a kind that draws chance. */
  readonly input?: string | undefined;
  /** Where its kind has several. A study keeps the one that it began with. */
  readonly method?: string | undefined;
  /** One for each depth, rising. The last gives the study's main figures, and only it may be optimal. */
  readonly searches: readonly Search[];
  /** The version that is to play it, which is this one. A study's state lists those that have. */
  readonly solverVersion: string;
}

export const BUDGET_NAMES = ["maxNodes", "maxMemory"] as const;
export type BudgetName = (typeof BUDGET_NAMES)[number];

type IdentityOptions = Omit<SearchOptions, "depth"> & Pick<OptionsOf<"study">, "depth">;

export function resolveIdentity(setup: Setup, seed: number, options: IdentityOptions): Identity {
  // A study's timeout is for the whole run, and its stats belong to its records.
  const { optimal, timeout, stats, ...ofEachDeal } = options;
  const depths = new Set([options.depth].flat().map((depth) => resolveSearch(setup, { depth }).depth));
  if (depths.size === 0) throw new FichasError("bad-option", "The list of depths is empty.");
  const searches = [...depths]
    .sort((a, b) => (a ?? Infinity) - (b ?? Infinity))
    .map((depth, order) =>
      resolveSearch(setup, { ...ofEachDeal, depth, optimal: optimal && order === depths.size - 1 }),
    );
  return { setup, seed, searches, solverVersion: SOLVER_VERSION };
}

/** The budgets that are this version's defaults in every search. */
export function defaultBudgets({ setup, searches }: Identity): BudgetName[] {
  const usual = searches.map(({ optimal, depth }) => resolveSearch(setup, { optimal, depth }));
  return BUDGET_NAMES.filter((name) => searches.every((search, at) => search[name] === usual[at][name]));
}
