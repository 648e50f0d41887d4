// The part of the library that searches, and so needs to know where it runs.

import type { Position } from "../games/position.ts";
import { resolveSetup, SETUP_KEYS } from "../games/setup.ts";
import { type AnalyseOptions, type Analysis, analyse } from "./analysis/analyse.ts";
import { type Hint, type HintOptions, hint } from "./analysis/hint.ts";
import { type CertifyOptions, certify } from "./certify.ts";
import { checkOptions, type OptionsOf } from "./options/check.ts";
import type { Batches } from "./pool/ordered-map.ts";
import type { Platform } from "./pool/platform.ts";
import { type SolveOptions, solve } from "./solve.ts";
import {
  type Positions,
  type Solvable,
  type Solved,
  type SolveManyOptions,
  solveBatches,
  solveMany,
} from "./solve-many.ts";
import type { SolveResult } from "./solve-task.ts";
import { type Grade, grade } from "./study/grade.ts";
import { inMemory, playStudies } from "./study/pipeline.ts";
import { planStudies, type StudyOptions } from "./study/plan.ts";
import type { RareResult, StudyResult } from "./study/result.ts";
import { localExecutor } from "./study/runner.ts";
import { type WinnableDeal, type WinnableOptions, winnableDeals } from "./study/winnable.ts";

export interface Library {
  /** Solves one position. A cancel or a timeout resolves with the best that was found. */
  solve(position: Position, options?: SolveOptions): Promise<SolveResult>;
  /** Solves a stream of positions on all workers, and gives the results in the same order. */
  solveMany(positions: Positions, options?: SolveManyOptions): AsyncGenerator<SolveResult>;
  /** As `solveMany`, and faster, for batches of entries that each hold a position or stand in the place of one. */
  solveBatches<Entry extends Solvable>(
    batches: Batches<Entry>,
    options?: SolveManyOptions<Entry>,
  ): AsyncGenerator<Solved<Entry>[]>;
  /** The value of each legal move, in the position that `moves` reach, and which of those lost the game. */
  analyse(position: Position, options?: AnalyseOptions): Promise<Analysis>;
  /** The next move of a win. Given the `line` of the hint before, hints never lead in a circle. */
  hint(position: Position, options?: HintOptions): Promise<Hint>;
  /** The text of a result's certificate. Throws `no-certificate` if a budget runs out, or had run out for the result. */
  certify(result: SolveResult, options?: CertifyOptions): AsyncGenerator<Uint8Array>;
  /** An estimate of a rate too small to count. */
  study(options: StudyOptions & { readonly rare: true }): Promise<RareResult>;
  /** The win rate of a seed's first deals. A cancel or a timeout resolves with those finished in order. */
  study(options: StudyOptions): Promise<StudyResult>;
  /** The first `count` deals from `index` on that are proved won. */
  winnableDeals(options: WinnableOptions): AsyncGenerator<WinnableDeal>;
  /** How hard a position is to win. One that is lost, or left unknown, has no difficulty. */
  grade(position: Position, options?: OptionsOf<"grade">): Promise<Grade>;
}

async function study(platform: Platform, options: StudyOptions): Promise<StudyResult> {
  checkOptions("study", options, [...SETUP_KEYS, "onProgress"]);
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
    solveBatches: (batches, options) => solveBatches(platform, batches, options),
    analyse: (position, options) => analyse(platform, position, options),
    hint: (position, options) => hint(platform, position, options),
    certify: (result, options) => certify(platform, result, options),
    study: (options: StudyOptions) => study(platform, options) as Promise<StudyResult & RareResult>,
    winnableDeals: (options) => winnableDeals(platform, options),
    grade: (position, options) => grade(platform, position, options),
  };
}
