// One position: options → a problem → a task on the pool (solve-task.ts) → the engine.

import { refuseOption } from "../games/check.ts";
import type { Position } from "../games/position.ts";
import { gameOf } from "../games/setup.ts";
import { trusted } from "../games/trust.ts";
import type { Answer } from "./engine/answer.ts";
import { checkOptions, type OptionsOf } from "./options/check.ts";
import { resolveSearch, type SearchOptions } from "./options/resolve.ts";
import type { Platform } from "./pool/platform.ts";
import { Pool } from "./pool/pool.ts";
import { checkSaved, freshSearch, type SavedSearch, winningLine, withLine } from "./shared-search/saved.ts";
import { ThreadGroup } from "./shared-search/thread-group.ts";
import {
  isAppraised,
  type Problem,
  resultOf,
  type SolveProgress,
  type SolveResult,
  solveTask,
} from "./solve-task.ts";

export interface SolveListeners {
  /** Called while a slow deal is searched: on each improvement, and about ten times a second. */
  readonly onProgress?: ((progress: SolveProgress) => void) | undefined;
  /** Carril, with `optimal`: called about once a second, and at the end, with what `resume` takes. */
  readonly onSave?: ((saved: SavedSearch) => void) | undefined;
}

export interface SolveOptions extends OptionsOf<"solve">, SolveListeners {}

function needsResumable(name: string, position: Position): void {
  const { title, objective } = gameOf(position);
  if (!objective.isResumable) throw refuseOption("not-resumable", { name, game: title });
}

/** For an option that shares a search, saves it or goes on from one. */
export function checkKeeping(name: string, position: Position, options: SearchOptions): void {
  needsResumable(name, position);
  if (!resolveSearch(position, options).optimal) throw refuseOption("needs-optimal", { name });
}

export function problemOf(given: Position, options: SearchOptions): Problem {
  const position = trusted(given);
  if ((options.threads ?? 1) > 1) checkKeeping("threads", position, options);
  return { position, search: resolveSearch(position, options), timeout: options.timeout };
}

/** Holds checked options to the position. `start` is there if the search has a past or a future, or several threads. */
export function planSolve(given: Position, options: SolveOptions): { problem: Problem; start?: SavedSearch } {
  const { knownLine, onSave, resume, threads = 1 } = options;
  const problem = problemOf(given, options);
  const { position } = problem;
  if (onSave) checkKeeping("onSave", position, options);
  if (resume !== undefined) checkKeeping("resume", position, options);
  if (knownLine) needsResumable("knownLine", position);
  if (!onSave && !knownLine && resume === undefined && threads === 1) return { problem };
  const start =
    resume === undefined ? freshSearch(position) : checkSaved(position, resume, "The saved search");
  return { problem, start: knownLine ? withLine(start, winningLine(position, knownLine)) : start };
}

type Watching = Pick<SolveOptions, "signal" | "onProgress">;

async function solveAlone(
  platform: Platform,
  problem: Problem,
  { signal, onProgress }: Watching,
): Promise<SolveResult> {
  const pool = new Pool(platform, 1, signal);
  try {
    const [result] = await pool.run(solveTask, [problem], ({ progress }) => onProgress?.(progress));
    return result;
  } finally {
    pool.close();
  }
}

/** The result of a shared search. One thread adds a count or a grade, in what time is left. */
export async function concluded(
  platform: Platform,
  problem: Problem,
  answer: Promise<Answer>,
  watching: Watching,
): Promise<SolveResult> {
  const began = performance.now();
  const found = await answer;
  if (!isAppraised(problem.search)) return resultOf(problem, found);
  const timeout = problem.timeout && problem.timeout - (performance.now() - began) / 1000;
  return solveAlone(platform, { ...problem, found, timeout }, watching);
}

export async function solve(
  platform: Platform,
  position: Position,
  options: SolveOptions = {},
): Promise<SolveResult> {
  checkOptions("solve", options, ["onProgress", "onSave"]);
  const { problem, start } = planSolve(position, options);
  if (!start) return solveAlone(platform, problem, options);
  const group = new ThreadGroup(platform, options.threads ?? 1, options.signal);
  return concluded(
    platform,
    problem,
    group.solve(problem, start, options).finally(() => group.close()),
    options,
  );
}
