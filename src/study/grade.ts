import type { Reason, Verdict } from "../engine/engine.ts";
import { checkKeys } from "../games/check.ts";
import { type Difficulty, difficultyOf } from "../games/difficulty.ts";
import type { Position } from "../games/position.ts";
import { gameOf } from "../games/setup.ts";
import { type BudgetOptions, checkSearchOptions } from "../runtime/options.ts";
import type { Platform } from "../runtime/platform.ts";
import { Pool } from "../runtime/pool.ts";
import { problemOf } from "../runtime/solve.ts";
import { solveTask } from "../runtime/solve-task.ts";
import { trialTask } from "./trial.ts";

export interface Grade {
  readonly verdict: Verdict;
  /** `null` unless the verdict is `won`. */
  readonly difficulty: Difficulty | null;
  /** Of the player's `games`; `null` if they were cancelled. */
  readonly wins: number | null;
  readonly games: number;
  /** Why the verdict is `unknown`. */
  readonly reason?: Reason;
}

export async function grade(
  platform: Platform,
  given: Position,
  options: BudgetOptions = {},
): Promise<Grade> {
  checkKeys(options, ["maxNodes", "maxMemory", "signal"]);
  checkSearchOptions(options);
  const problem = problemOf(given, options);
  const { position } = problem;
  const { games } = gameOf(position).grading;
  const pool = new Pool(platform, 1, options.signal);
  try {
    const wins = await pool.run(trialTask, position);
    if (wins === null) return { verdict: "unknown", difficulty: null, wins, games, reason: "cancelled" };
    // One win is a proof, so only a deal that the player never wins needs a search.
    const [searched] = wins > 0 ? [] : await pool.run(solveTask, [problem]);
    const { verdict = "won", reason } = searched ?? {};
    const difficulty = verdict === "won" ? difficultyOf(position, wins) : null;
    return { verdict, difficulty, wins, games, ...(reason && { reason }) };
  } finally {
    pool.close();
  }
}
