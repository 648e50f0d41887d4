// Keeps a run's studies in a study file, and their records in another. Either may be missing.

import { resolve } from "node:path";
import { FichasError } from "../games/errors.ts";
import { inMemory, type Store } from "../study/pipeline.ts";
import type { Plan } from "../study/plan.ts";
import type { RecordSink } from "../study/play.ts";
import { resume } from "../study/resume.ts";
import type { StudyState } from "../study/state.ts";
import { grouped } from "../wording/numbers.ts";
import { Keeper } from "./keeper.ts";
import { RecordsFile } from "./records-file.ts";
import { checkPath, OpenStudyFile } from "./study-file.ts";

export interface StoreOptions {
  /** The study file, which is resumed if it exists. */
  readonly out?: string | undefined;
  /** A file for a record of each deal: CSV, or JSON lines if its name ends in .json, .jsonl or .ndjson. */
  readonly each?: string | undefined;
  /** Gets news for a person, such as that a file is being resumed. */
  readonly onNote?: ((text: string) => void) | undefined;
}

function checkStoreOptions({ retry }: Plan, { out, each }: StoreOptions): void {
  if (out !== undefined) checkPath("out", out);
  if (each !== undefined) checkPath("each", each);
  if (out && each && resolve(out) === resolve(each)) {
    throw new FichasError("bad-option", "The study (--out) and its records (--each) need a file each.");
  }
  if (retry && !out) {
    throw new FichasError(
      "bad-option",
      "A retry takes up the unknown deals of a study file. Name it with --out.",
    );
  }
}

export class FileStore implements Store {
  readonly studies: readonly StudyState[];
  private readonly plan: Plan;
  private readonly options: StoreOptions;
  private readonly file: OpenStudyFile | undefined;
  private records: RecordsFile | undefined;

  private constructor(plan: Plan, options: StoreOptions, file: OpenStudyFile | undefined) {
    this.plan = plan;
    this.options = options;
    this.file = file;
    if (file?.found) {
      this.studies = resume(file.name, file.found.studies, plan);
      const done = this.studies.reduce((sum, { ledger }) => sum + ledger.deals, 0);
      options.onNote?.(
        `Resuming ${file.name}: seed ${this.studies[0].identity.seed}, ${grouped(done)} deals done.`,
      );
    } else if (plan.retry) {
      throw new FichasError("file", `There is no ${options.out}, so there is nothing to retry.`);
    } else {
      this.studies = (file ? plan : inMemory(plan)).studies;
    }
  }

  /** Holds the study file's lock while `use` runs. */
  static async using<Result>(
    plan: Plan,
    options: StoreOptions,
    use: (store: Store) => Promise<Result>,
  ): Promise<Result> {
    checkStoreOptions(plan, options);
    const file =
      options.out === undefined ? undefined : await OpenStudyFile.open(options.out, options.onNote);
    try {
      return await use(new FileStore(plan, options, file));
    } finally {
      await file?.close();
    }
  }

  recordsOf({ identity }: StudyState): RecordSink | undefined {
    const { records } = this;
    return records && ((first, rows) => records.write(identity.setup, first, rows));
  }

  async keep<Result>(work: () => Promise<Result>, onFailure: () => void): Promise<Result> {
    const { file } = this;
    // A sweep may go on with only some of the file's sizes.
    const kept = [...new Set([...(file?.found?.studies ?? []), ...this.studies])];
    try {
      this.openRecords(kept);
      const keeper = file && new Keeper(file, kept, this.records);
      await keeper?.start(onFailure);
      return await work()
        .catch(asFailedRun)
        .finally(() => keeper?.finish());
    } finally {
      this.records?.close();
    }
  }

  private openRecords(kept: readonly StudyState[]): void {
    const { each, onNote } = this.options;
    if (each === undefined) return;
    this.records = new RecordsFile(each, this.file !== undefined, this.file?.found?.each);
    if (!this.records.isResumed) {
      for (const state of kept) state.recorded = 0;
      if (kept.some(({ ledger }) => ledger.deals > 0)) {
        onNote?.(
          `${each} lacks the deals that are already counted, so they are played again for their records.`,
        );
      }
    }
    if (this.plan.retry)
      onNote?.(`${each} keeps each deal's first try. A retry changes only the study file.`);
  }
}

/** A file that fails in mid-run was no bad input. */
function asFailedRun(cause: unknown): never {
  const isOfFile = cause instanceof FichasError && cause.code === "file";
  throw isOfFile ? new FichasError("run-failed", cause.message, { cause }) : cause;
}
