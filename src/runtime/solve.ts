import { checkFunction, checkInteger, checkKeys, refuseOption } from "../games/check.ts";
import { LIMITS } from "../games/limits.ts";
import type { Move, Position } from "../games/position.ts";
import { gameOf } from "../games/setup.ts";
import { trusted } from "../games/trust.ts";
import { checkSearchOptions, type Depth, resolveSearch, SEARCH_KEYS, type SearchOptions } from "./options.ts";
import type { Platform } from "./platform.ts";
import { Pool } from "./pool.ts";
import { checkKnownLine, checkSaved, freshSearch, type SavedSearch, withLine } from "./saved-search.ts";
import { Crew } from "./solve-crew.ts";
import { type Problem, resultOf, type SolveProgress, type SolveResult, solveTask } from "./solve-task.ts";

export interface ProblemOptions extends SearchOptions {
  /** Carril: ask for a win within so many moves. */
  readonly depth?: Depth | undefined;
  /** Carril, with `optimal`: threads on each deal. With more than 1, the line and `nodes` vary from run to run. */
  readonly threads?: number | undefined;
}

export interface SolveOptions extends ProblemOptions {
  /** Called while a slow deal is searched: on each improvement, and about ten times a second. */
  readonly onProgress?: ((progress: SolveProgress) => void) | undefined;
  /** Carril: a line that wins. The answer is no longer. */
  readonly knownLine?: readonly Move[] | undefined;
  /** Carril, with `optimal`: called about once a second, and at the end, with what `resume` takes. */
  readonly onSave?: ((saved: SavedSearch) => void) | undefined;
  /** Carril, with `optimal`: a search of this position to go on from. */
  readonly resume?: SavedSearch | undefined;
}

export const SOLVE_KEYS: readonly string[] = [...SEARCH_KEYS, "threads", "knownLine", "onSave", "resume"];

function needsOptimal(name: string, { optimal }: SearchOptions): void {
  if (!optimal) throw refuseOption("needs-optimal", { name });
}

function needsResumable(name: string, position: Position): void {
  const { title, objective } = gameOf(position);
  if (!objective.isResumable) throw refuseOption("not-resumable", { name, game: title });
}

/** For an option that saves a search or goes on from one. */
export function checkKeeping(name: string, position: Position, options: SearchOptions): void {
  needsResumable(name, position);
  needsOptimal(name, options);
}

export function resolveThreads(options: ProblemOptions): number {
  return options.threads === undefined ? 1 : checkInteger("threads", options.threads, 1, LIMITS.maxThreads);
}

export function problemOf(given: Position, options: ProblemOptions): Problem {
  const position = trusted(given);
  if (resolveThreads(options) > 1) checkKeeping("threads", position, options);
  return { position, search: resolveSearch(position, options), timeout: options.timeout };
}

/** Throws whatever `solve` would refuse. `start` is there if the search has a past or a future, or several threads. */
export function planSolve(given: Position, options: SolveOptions): { problem: Problem; start?: SavedSearch } {
  checkSearchOptions(options);
  const { knownLine, onSave, resume } = options;
  const problem = problemOf(given, options);
  const { position } = problem;
  checkFunction("onSave", onSave);
  if (onSave) checkKeeping("onSave", position, options);
  if (resume !== undefined) checkKeeping("resume", position, options);
  const start = (): SavedSearch =>
    resume === undefined ? freshSearch(position) : checkSaved(position, resume, "The saved search");
  if (knownLine !== undefined) {
    needsResumable("knownLine", position);
    return { problem, start: withLine(start(), checkKnownLine(position, knownLine)) };
  }
  return onSave || resume !== undefined || resolveThreads(options) > 1
    ? { problem, start: start() }
    : { problem };
}

export async function solve(
  platform: Platform,
  position: Position,
  options: SolveOptions = {},
): Promise<SolveResult> {
  checkKeys(options, SOLVE_KEYS);
  const { problem, start } = planSolve(position, options);
  if (start) {
    const crew = new Crew(platform, resolveThreads(options), options.signal);
    return resultOf(problem, await crew.solve(problem, start, options).finally(() => crew.close()));
  }
  const pool = new Pool(platform, 1, options.signal);
  try {
    const [result] = await pool.run(solveTask, [problem], ({ progress }) => options.onProgress?.(progress));
    return result;
  } finally {
    pool.close();
  }
}
