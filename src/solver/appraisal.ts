// What can be added to a deal's answer once its search is over: the number of its lines, and its grade.

import { difficultyOf } from "../games/difficulty.ts";
import { LIMITS } from "../games/limits.ts";
import type { Position } from "../games/position.ts";
import { gameOf, setupOf } from "../games/setup.ts";
import { type Answer, replay } from "./engine/answer.ts";
import type { CountRequest, Reason } from "./engine/engine.ts";
import type { Search } from "./engine/search.ts";
import type { Slicer, Watch } from "./pool/slicer.ts";
import { trialTask } from "./study/trial.ts";

export interface Count {
  /** There are at least so many lines, and exactly so many if there is no `reason` and this is not above `most`. */
  readonly count: number;
  readonly lines: readonly number[][];
  /** The count's own. */
  readonly nodes: number;
  readonly reason: Reason | undefined;
}

/** Counts the lines of the won deal that has just been loaded, for a job with the option `count`. */
export async function runCount(slicer: Slicer, request: CountRequest, watch?: Watch): Promise<Count> {
  const { engine } = slicer;
  engine.askCount(request);
  if (!slicer.finishAtOnce(1) && (await slicer.finish(1, watch)) === 0)
    engine.abandon(slicer.cancelled ? "cancelled" : "timeout");
  const { nodes, reason } = engine.outcome(0);
  return {
    ...engine.counted(),
    nodes: Math.max(0, nodes - request.spent),
    reason: reason === "none" ? undefined : reason,
  };
}

/** The count has what the search left of the budget. */
export async function withLineCount(
  position: Position,
  search: Search,
  found: Answer,
  slicer: Slicer,
  watch: Watch,
): Promise<Answer> {
  const { verdict, optimal, length, stages, nodes: spent } = found;
  let counted: Count = { count: Number(verdict === "won"), lines: [], nodes: 0, reason: found.reason };
  if (verdict === "won" && optimal && length) {
    slicer.engine.configure({ setup: setupOf(position), search, keepLine: true, options: ["count"] });
    slicer.engine.loadPosition(position);
    const wanted = search.allLines
      ? Math.min(LIMITS.maxLines, Math.floor(LIMITS.maxListedMoves / length))
      : 0;
    counted = await runCount(slicer, { length, spent, most: LIMITS.maxInteger, wanted }, watch);
  }
  const { count, nodes, reason } = counted;
  const isExact = verdict === "lost" || (optimal && !reason && count <= LIMITS.maxInteger);
  const own = verdict === "won" ? [found.moves] : [];
  const lines = counted.lines.map((line) => replay(position, line, true));
  const isCounted = verdict === "won" && optimal;
  return {
    ...found,
    nodes: spent + nodes,
    ...(stages && { stages: { ...stages, counting: nodes } }),
    ...(reason && { reason }),
    lineCount: isExact ? count : null,
    ...(!isExact && isCounted && { leastLineCount: Math.min(Math.max(count, 1), LIMITS.maxInteger) }),
    ...(search.allLines && { lines: lines.length > 0 || !isCounted ? lines : own }),
  };
}

export async function withGrade(
  position: Position,
  { depth }: Search,
  found: Answer,
  slicer: Slicer,
): Promise<Answer> {
  const { verdict } = found;
  const wins = verdict === "lost" && depth === null ? 0 : await trialTask.run(position, slicer, () => {});
  // One of the player's wins is a proof too, though not within a depth.
  const isWon = verdict === "won" || (depth === null && Boolean(wins));
  const difficulty = isWon && wins !== null ? difficultyOf(position, wins) : null;
  return { ...found, grade: { difficulty, wins, games: gameOf(position).grading.games } };
}
