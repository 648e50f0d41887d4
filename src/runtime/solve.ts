import { checkKeys } from "../games/check.ts";
import type { Position } from "../games/position.ts";
import { trusted } from "../games/trust.ts";
import { checkSearchOptions, type Depth, resolveSearch, SEARCH_KEYS, type SearchOptions } from "./options.ts";
import type { Platform } from "./platform.ts";
import { Pool } from "./pool.ts";
import { type Problem, type SolveProgress, type SolveResult, solveTask } from "./solve-task.ts";

export interface SolveOptions extends SearchOptions {
  /** Carril: ask for a win within so many moves. */
  readonly depth?: Depth | undefined;
  /** Called while a slow deal is searched: on each improvement, and about ten times a second. */
  readonly onProgress?: ((progress: SolveProgress) => void) | undefined;
}

export function problemOf(given: Position, options: Omit<SolveOptions, "onProgress">): Problem {
  const position = trusted(given);
  return { position, search: resolveSearch(position, options), timeout: options.timeout };
}

export async function solve(
  platform: Platform,
  position: Position,
  options: SolveOptions = {},
): Promise<SolveResult> {
  checkKeys(options, SEARCH_KEYS);
  checkSearchOptions(options);
  const problem = problemOf(position, options);
  const pool = new Pool(platform, 1, options.signal);
  try {
    const [result] = await pool.run(solveTask, [problem], ({ progress }) => options.onProgress?.(progress));
    return result;
  } finally {
    pool.close();
  }
}
