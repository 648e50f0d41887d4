import { type Difficulty, difficultyOf } from "../../games/difficulty.ts";
import type { Position } from "../../games/position.ts";
import { gameOf } from "../../games/setup.ts";
import type { Reason, Verdict } from "../engine/engine.ts";
import { checkOptions, type OptionsOf } from "../options/check.ts";
import type { Platform } from "../pool/platform.ts";
import { Pool } from "../pool/pool.ts";
import { problemOf } from "../solve.ts";
import { solveTask } from "../solve-task.ts";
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
  options: OptionsOf<"grade"> = {},
): Promise<Grade> {
  checkOptions("grade", options);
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
