/**
 * Lines, node counts, lower bounds, undecided deals, default budgets and block sizes hold within one
 * solver version. Raise it in any release that changes one of them.
 */
export const SOLVER_VERSION = "1";

export const DEFAULT_BUDGETS = Object.freeze({
  /** Positions searched for each deal. */
  maxNodes: Object.freeze({
    suma: 10_000_000,
    carril: 4_000_000,
    depth: 40_000_000,
    optimal: 100_000_000,
  }),
  /** Bytes for each worker. */
  maxMemory: 512 * 2 ** 20,
});

/** What is asked of each deal, and within which budgets. `null` is no limit. */
export interface Search {
  readonly optimal: boolean;
  readonly depth: number | null;
  readonly maxNodes: number | null;
  readonly maxMemory: number;
}
