// Keeps a run's studies in a study file, and their records in another. Either may be missing.

import { FichasError } from "../games/errors.ts";
import { inMemory, type Store } from "../study/pipeline.ts";
import type { Plan, PlanOptions } from "../study/plan.ts";
import type { RecordSink } from "../study/play.ts";
import { resume } from "../study/resume.ts";
import type { StudyState } from "../study/state.ts";
import { grouped } from "../wording/numbers.ts";
import { isStream } from "./destination.ts";
import { failedRun } from "./file-error.ts";
import { keepWhile } from "./keeper.ts";
import { type Intent, permit } from "./permission.ts";
import { headerOf, isJsonLines, type RecordsWriter, RowMaker } from "./records.ts";
import { RecordsFile } from "./records-file.ts";
import { RecordsStream } from "./records-stream.ts";
import { checkPath, OpenStudyFile } from "./study-file.ts";
import type { StudyFile } from "./study-format.ts";

export interface StoreOptions extends Pick<PlanOptions, "files"> {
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
  if (retry && !out) {
    throw new FichasError(
      "bad-option",
      "A retry takes up the unknown or unproved deals of a study file. Name it with --out.",
    );
  }
}

export class FileStore implements Store {
  readonly studies: readonly StudyState[];
  private readonly plan: Plan;
  private readonly options: StoreOptions;
  private readonly file: OpenStudyFile | undefined;
  private records: RecordsWriter | undefined;

  private constructor(plan: Plan, options: StoreOptions, file: OpenStudyFile | undefined) {
    this.plan = plan;
    this.options = options;
    this.file = file;
    if (file?.found) {
      this.studies = resume(file.name, file.found.studies, plan);
      const done = this.studies.reduce((sum, { ledger }) => sum + ledger.deals, 0);
      const { identity, source } = this.studies[0];
      options.onNote?.(
        `Resuming ${file.name}: ${source ? "" : `seed ${identity.seed}, `}${grouped(done)} deals done.`,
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
    const { out, each, files = [], onNote } = options;
    const others = each ? [each, ...files] : [...files];
    const file = out === undefined ? undefined : await OpenStudyFile.open(out, onNote, others);
    try {
      return await use(new FileStore(plan, options, file));
    } finally {
      await file?.close();
    }
  }

  recordsOf({ identity, source }: StudyState): RecordSink | undefined {
    const { records } = this;
    if (!records) return undefined;
    const maker = new RowMaker(isJsonLines(this.options.each ?? ""), identity.setup);
    return (first, columns) =>
      records.append(maker.rows(first, columns, source?.shelf?.labels(first, columns.nodes.length)));
  }

  async drained(): Promise<void> {
    await this.records?.drained?.();
  }

  async keep<Result>(
    work: () => Promise<Result>,
    onFailure: () => void,
    stopped: AbortSignal,
  ): Promise<Result> {
    const { file } = this;
    const { each, onNote } = this.options;
    // A sweep may go on with only some of the file's sizes.
    const studies = [...new Set([...(file?.found?.studies ?? []), ...this.studies])];
    const run = (): Promise<Result> => work().catch(asFailedRun);
    try {
      if (each !== undefined) await this.openRecords(each, studies, stopped);
      if (!file) return await run();
      const { records } = this;
      const snapshot = (): StudyFile => ({ studies, each: records ? records.mark?.() : file.found?.each });
      // The records reach the disk first, so that a mark never points past them.
      return await keepWhile(file, { snapshot, ready: records?.sync?.bind(records), onFailure, onNote }, run);
    } finally {
      await this.records?.close();
    }
  }

  private async openRecords(each: string, kept: readonly StudyState[], stopped: AbortSignal): Promise<void> {
    const { file } = this;
    const { onNote } = this.options;
    const intent: Intent = { displaces: "records", apartFrom: this.options.files, onNote };
    const permission = await permit(each, intent);
    this.records = isStream(permission)
      ? new RecordsStream(permission, stopped, onNote)
      : await RecordsFile.open(permission, intent, file && { lock: file.lock, mark: file.found?.each });
    if (!this.records.isResumed) {
      this.records.append(headerOf(isJsonLines(each), this.studies[0].source?.hasIds === true));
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

function asFailedRun(cause: unknown): never {
  const isOfFile = cause instanceof FichasError && cause.code === "file";
  throw isOfFile ? failedRun(cause) : cause;
}
