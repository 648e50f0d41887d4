import type { Question } from "../../games/game.ts";
import type { GameName } from "../../games/position.ts";
import { GAME_NAMES, gameOf } from "../../games/setup.ts";

/**
 * Lines, node counts, lower bounds, undecided deals and default budgets hold within one
 * solver version. Raise it in any release that changes one of them.
 */
export const SOLVER_VERSION = "3";

const verdictBudgets = GAME_NAMES.map((game) => [game, gameOf({ game }).budgets.maxNodes]);

export const DEFAULT_BUDGETS = Object.freeze({
  /** Positions searched for each deal. */
  maxNodes: Object.freeze({
    ...(Object.fromEntries(verdictBudgets) as Record<GameName, number>),
    depth: 40_000_000,
    optimal: 100_000_000,
  }),
  /** Bytes for each worker. */
  maxMemory: 512 * 2 ** 20,
});

/** What is asked of each deal, and within which budgets. `null` is no limit. */
export interface Search extends Question {
  readonly maxNodes: number | null;
  readonly maxMemory: number;
  /** Techniques that are switched off, or `["all"]`. */
  readonly without?: readonly string[] | undefined;
  /** Each answer also says where its time and nodes went. */
  readonly stats?: boolean | undefined;
  /** What is added to each answer afterwards: see appraisal.ts. */
  readonly countLines?: boolean | undefined;
  readonly allLines?: boolean | undefined;
  readonly grade?: boolean | undefined;
}
