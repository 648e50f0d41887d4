// The part of the library that searches, and so needs to know where it runs.

import { checkKeys } from "../games/check.ts";
import type { Position } from "../games/position.ts";
import { resolveSetup } from "../games/setup.ts";
import { type CertifyOptions, certify } from "../runtime/certify.ts";
import type { BudgetOptions } from "../runtime/options.ts";
import type { Platform } from "../runtime/platform.ts";
import { type SolveOptions, solve } from "../runtime/solve.ts";
import { type Positions, type SolveManyOptions, solveMany } from "../runtime/solve-many.ts";
import type { SolveResult } from "../runtime/solve-task.ts";
import { type Grade, grade } from "../study/grade.ts";
import { inMemory, playStudies } from "../study/pipeline.ts";
import { planStudies, STUDY_KEYS, type StudyOptions } from "../study/plan.ts";
import type { RareResult, StudyResult } from "../study/result.ts";
import { localExecutor } from "../study/runner.ts";
import { type WinnableDeal, type WinnableOptions, winnableDeals } from "../study/winnable.ts";

export interface Library {
  /** Solves one position. A cancel or a timeout resolves with the best that was found. */
  solve(position: Position, options?: SolveOptions): Promise<SolveResult>;
  /** Solves a stream of positions on all workers, and gives the results in the same order. */
  solveMany(positions: Positions, options?: SolveManyOptions): AsyncGenerator<SolveResult>;
  /** The text of a result's certificate. Throws `no-certificate` if a budget runs out, or had run out for the result. */
  certify(result: SolveResult, options?: CertifyOptions): AsyncGenerator<Uint8Array>;
  /** An estimate of a rate too small to count. */
  study(options: StudyOptions & { readonly rare: true }): Promise<RareResult>;
  /** The win rate of a seed's first deals. A cancel or a timeout resolves with those finished in order. */
  study(options: StudyOptions): Promise<StudyResult>;
  /** The first `count` deals from `index` on that are proved won. */
  winnableDeals(options: WinnableOptions): AsyncGenerator<WinnableDeal>;
  /** How hard a position is to win. One that is lost, or left unknown, has no difficulty. */
  grade(position: Position, options?: BudgetOptions): Promise<Grade>;
}

async function study(platform: Platform, options: StudyOptions): Promise<StudyResult> {
  checkKeys(options, STUDY_KEYS);
  const plan = planStudies([resolveSetup(options)], options);
  let reported = 0;
  const [result] = await playStudies(plan, {
    store: inMemory(plan),
    openExecutor: (signal) => localExecutor(platform, options, signal),
    onProgress(soFar, { share }) {
      // The share falls when a study finds that it needs more.
      if (share > 0 && share !== reported) options.onProgress?.(soFar);
      reported = share;
    },
  });
  return result;
}

export function libraryOn(platform: Platform): Library {
  return {
    solve: (position, options) => solve(platform, position, options),
    solveMany: (positions, options) => solveMany(platform, positions, options),
    certify: (result, options) => certify(platform, result, options),
    study: (options: StudyOptions) => study(platform, options) as Promise<StudyResult & RareResult>,
    winnableDeals: (options) => winnableDeals(platform, options),
    grade: (position, options) => grade(platform, position, options),
  };
}
