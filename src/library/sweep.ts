// The study pipeline with all that Node adds to it: several sizes, files and the queue.

import { resolve } from "node:path";
import { thisPlace } from "../files/machine.ts";
import { digestOf } from "../files/study-format.ts";
import { FileStore, type StoreOptions } from "../files/study-store.ts";
import { checkFunction, checkKeys } from "../games/check.ts";
import { FichasError } from "../games/errors.ts";
import { nodePlatform } from "../runtime/node/platform.ts";
import { type Listeners, playStudies, type Store } from "../study/pipeline.ts";
import { PLAN_KEYS, type PlanOptions, planStudies } from "../study/plan.ts";
import type { StudyResult } from "../study/result.ts";
import { type Executor, localExecutor } from "../study/runner.ts";
import { resolveSizes, type Skipped, type SweepSizes } from "../study/sizes.ts";

export interface SweepOptions extends SweepSizes, PlanOptions, StoreOptions, Listeners {
  /** The URL of a Redis server, whose workers then play the deals. */
  readonly redis?: string | undefined;
  /** Called before the work starts, if some combinations of sizes are no board. */
  readonly onSkipped?: ((skipped: readonly Skipped[]) => void) | undefined;
}

const LISTENERS = ["onResult", "onSkipped", "onNote"] as const;

async function openExecutor(options: SweepOptions, store: Store, signal: AbortSignal): Promise<Executor> {
  const { redis: url, out, onNote } = options;
  if (url === undefined) return localExecutor(nodePlatform, options, signal);
  const { Coordinator } = await import("../queue/coordinator.ts");
  // Another machine may have a live study with the same seed and the same path.
  const owner = out && digestOf(`${await thisPlace()} ${store.studies[0].identity.seed} ${resolve(out)}`);
  return Coordinator.open({ url, owner, signal, onNote });
}

export async function sweep(options: SweepOptions): Promise<StudyResult[]> {
  checkKeys(options, [...PLAN_KEYS, "out", "each", "redis", ...LISTENERS]);
  for (const name of LISTENERS) checkFunction(name, options[name]);
  if (options.redis !== undefined && options.workers !== undefined) {
    const message = "A study on a queue plays no deals itself. Give --workers to `fichas worker`.";
    throw new FichasError("bad-option", message);
  }
  const { setups, skipped } = resolveSizes(options);
  const plan = planStudies(setups, options);
  if (skipped.length > 0) options.onSkipped?.(skipped);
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
