// The study pipeline with all that Node adds to it: several sizes, files and the queue.

import { FichasError } from "../games/errors.ts";
import { resolveSetup, SETUP_KEYS } from "../games/setup.ts";
import { checkOptions } from "../solver/options/check.ts";
import { type Listeners, playStudies, type Store } from "../solver/study/pipeline.ts";
import { type Plan, type PlanOptions, planOnInput, planStudies } from "../solver/study/plan.ts";
import type { StudyResult } from "../solver/study/result.ts";
import { type Executor, localExecutor } from "../solver/study/runner.ts";
import { resolveSizes, type Skipped, type SweepSizes, sizeForFiles } from "../solver/study/sizes.ts";
import { Stop } from "../solver/study/stop.ts";
import { checkFiles } from "./files/deal-file.ts";
import { Spool } from "./files/spool.ts";
import { type InputOptions, readInput } from "./files/study-input.ts";
import { FileStore, type StoreOptions } from "./files/study-store.ts";
import { nodePlatform } from "./platform.ts";

export interface SweepOptions extends SweepSizes, PlanOptions, StoreOptions, InputOptions, Listeners {
  /** Called before the work starts, if some combinations of sizes are no board. */
  readonly onSkipped?: ((skipped: readonly Skipped[]) => void) | undefined;
}

const LISTENERS = ["onProgress", "onResult", "onSkipped", "onNote", "onBadLine", "onRead"] as const;

async function openExecutor(options: SweepOptions, store: Store, signal: AbortSignal): Promise<Executor> {
  const { redis: url, out, onNote } = options;
  if (url === undefined) return localExecutor(nodePlatform, options, signal);
  const [{ Run }, { Coordinator }] = [await import("./queue/run.ts"), await import("./queue/coordinator.ts")];
  const maxMemory = options.maxMemory ?? store.studies[0].identity.searches[0].maxMemory;
  return new Coordinator(await Run.connect({ kind: "study", url, out, maxMemory, onNote }), signal);
}

function play(plan: Plan, options: SweepOptions): Promise<StudyResult[]> {
  const { onProgress, onResult } = options;
  return FileStore.using(plan, options, (store) =>
    playStudies(plan, {
      store,
      openExecutor: (signal) => openExecutor(options, store, signal),
      onProgress,
      onResult,
    }),
  );
}

/** There is no result if the run is stopped before the files are read. */
async function sweepFiles(files: readonly string[], options: SweepOptions): Promise<StudyResult[]> {
  const { game, ...parsing } = sizeForFiles(options);
  // Standard input must not be used up by a run that its options would end.
  planStudies(
    [resolveSetup({ ...parsing, game, suits: undefined, rows: undefined, cols: undefined })],
    options,
  );
  const stop = new Stop(options.signal, options.timeout);
  const began = performance.now();
  const spool = new Spool();
  try {
    const input = await readInput({ ...options, files, parsing, signal: stop.signal }, spool);
    if (stop.reason) return [];
    if (input.shelves.length === 0) throw new FichasError("bad-deal", "The input has no deal to study.");
    const timeout = options.timeout && options.timeout - (performance.now() - began) / 1000;
    return await play({ ...planOnInput(input, options), timeout }, options);
  } finally {
    stop.close();
    spool.close();
  }
}

export async function sweep(options: SweepOptions): Promise<StudyResult[]> {
  checkOptions("sweep", options, [...SETUP_KEYS, ...LISTENERS]);
  if (options.redis !== undefined && options.workers !== undefined) {
    const message = "A study on a queue plays no deals itself. Give --workers to `fichas worker`.";
    throw new FichasError("bad-option", message);
  }
  if (options.files !== undefined) return sweepFiles(checkFiles(options.files), options);
  const { setups, skipped } = resolveSizes(options);
  const plan = planStudies(setups, options);
  if (skipped.length > 0) options.onSkipped?.(skipped);
  return play(plan, options);
}
