import { resolve } from "node:path";
import { checkPath } from "../files/study-file.ts";
import { checkBoolean, checkFunction, checkKeys } from "../games/check.ts";
import { FichasError } from "../games/errors.ts";
import { checkSearchOptions } from "../runtime/options.ts";
import { STUDY_KEYS, type StudyOptions } from "../study/pipeline.ts";
import type { StudyResult } from "../study/result.ts";
import type { SizeOptions, Skipped } from "../study/sizes.ts";

export interface SweepProgress {
  /** The study in hand, from 1, and how many there are. */
  readonly study: number;
  readonly studies: number;
  /** Whether its unknown deals are being taken up. */
  readonly retrying: boolean;
  /** How much of its work is done, from 0 to 1. */
  readonly share: number;
  /** For this study, once there is a pace to go by. */
  readonly secondsLeft?: number;
  /** With `redis`: the worker processes, and all their threads. */
  readonly crew?: { readonly workers: number; readonly threads: number };
}

export interface SweepOptions
  extends SizeOptions,
    Omit<StudyOptions, "suits" | "rows" | "cols" | "onProgress"> {
  /** The study file, which is resumed if it exists. */
  readonly out?: string | undefined;
  /** A file for a record of each deal: CSV, or JSON lines if its name ends in .json, .jsonl or .ndjson. */
  readonly each?: string | undefined;
  /** Like "2/8": play only every eighth block, from the second on. */
  readonly shard?: string | undefined;
  /** Take up the unknown deals of `out` with `maxNodes` and `maxMemory`. */
  readonly retryUnknown?: boolean | undefined;
  /** The URL of a Redis server, whose workers then play the deals. */
  readonly redis?: string | undefined;
  /** Called at most ten times a second. */
  readonly onProgress?: ((soFar: StudyResult, progress: SweepProgress) => void) | undefined;
  /** Called as each study ends. */
  readonly onResult?: ((result: StudyResult) => void) | undefined;
  /** Called before the work starts, if some combinations of sizes are no board. */
  readonly onSkipped?: ((skipped: readonly Skipped[]) => void) | undefined;
  /** Gets news for a person, such as that a file is being resumed. */
  readonly onNote?: ((text: string) => void) | undefined;
}

const LISTENERS = ["onResult", "onSkipped", "onNote"] as const;

/** Checks what can be checked before any file is opened, apart from the study itself. */
export function checkSweepOptions(options: SweepOptions): void {
  checkKeys(options, [...STUDY_KEYS, "out", "each", "shard", "retryUnknown", "redis", ...LISTENERS]);
  checkSearchOptions(options);
  for (const name of LISTENERS) checkFunction(name, options[name]);
  const { out, each, shard, seed, maxNodes, maxMemory } = options;
  const refuse = (message: string): never => {
    throw new FichasError("bad-option", message);
  };
  if (out !== undefined) checkPath("out", out);
  if (each !== undefined) checkPath("each", each);
  if (out && each && resolve(out) === resolve(each))
    refuse("The study (--out) and its records (--each) need a file each.");
  if (shard !== undefined && seed === undefined)
    refuse("A shard needs a seed (--seed), the same for all the shards.");
  if (options.redis !== undefined && options.workers !== undefined) {
    refuse("A study on a queue plays no deals itself. Give --workers to `fichas worker`.");
  }
  if (!checkBoolean("retryUnknown", options.retryUnknown, false)) return;
  if (!out) refuse("A retry takes up the unknown deals of a study file. Name it with --out.");
  if ((maxNodes ?? maxMemory) === undefined)
    refuse("A retry needs a larger budget: --max-nodes, --max-memory or both.");
}
