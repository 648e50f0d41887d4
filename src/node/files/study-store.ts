// Keeps a run's studies in a study file, and their records in another. Either may be missing.

import { FichasError } from "../../games/errors.ts";
import type { Amend } from "../../solver/study/amend.ts";
import { inMemory, type Store } from "../../solver/study/pipeline.ts";
import type { Plan, PlanOptions } from "../../solver/study/plan.ts";
import type { RecordSink } from "../../solver/study/play.ts";
import { resume } from "../../solver/study/resume.ts";
import type { StudyState } from "../../solver/study/state.ts";
import type { Notes } from "../options.ts";
import { failedRun } from "./file-error.ts";
import { KeptFile } from "./kept-file.ts";
import { Recorder } from "./recorder.ts";
import { watchRecordsLag } from "./records-lag.ts";
import { STUDY_FORMAT, type StudyFile } from "./study-format.ts";

export interface StoreOptions extends Pick<PlanOptions, "files" | "out" | "each">, Notes {}

export class FileStore implements Store {
  readonly studies: readonly StudyState[];
  private readonly plan: Plan;
  private readonly options: StoreOptions;
  private readonly file: KeptFile<StudyFile> | undefined;
  private recorder: Recorder | undefined;

  private constructor(plan: Plan, options: StoreOptions, file: KeptFile<StudyFile> | undefined) {
    const { out, onNote } = options;
    this.plan = plan;
    this.options = options;
    this.file = file;
    if (file?.found) {
      this.studies = resume(file.name, file.found.studies, plan);
      const done = this.studies.reduce((sum, { ledger }) => sum + ledger.deals, 0).toLocaleString("en");
      const { identity, source } = this.studies[0];
      onNote?.(`Resuming ${out}: ${source ? "" : `seed ${identity.seed}, `}${done} deals done.`);
    } else if (plan.retry) {
      throw new FichasError("file", `There is no ${out}, so there is nothing to retry.`);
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
    const { out, each, files = [], onNote } = options;
    if (plan.retry && !out) {
      const message = "A retry takes up the unknown or unproved deals of a study file. Name it with --out.";
      throw new FichasError("bad-option", message);
    }
    const apartFrom = each ? [each, ...files] : files;
    const file =
      out === undefined ? undefined : await KeptFile.open(out, STUDY_FORMAT, { onNote, apartFrom });
    try {
      return await use(new FileStore(plan, options, file));
    } finally {
      await file?.close();
    }
  }

  recordsOf(state: StudyState): RecordSink | undefined {
    return this.recorder?.sinkFor(state);
  }

  async drained(): Promise<void> {
    await this.recorder?.drained();
  }

  async amend(amend: Amend): Promise<void> {
    await this.recorder?.amend(amend);
  }

  async keep<Result>(
    work: () => Promise<Result>,
    onFailure: () => void,
    signal: AbortSignal,
  ): Promise<Result> {
    const { file, plan } = this;
    const { each, files: apartFrom, onNote } = this.options;
    // A sweep may go on with only some of the file's sizes.
    const studies = [...new Set([...(file?.found?.studies ?? []), ...this.studies])];
    const recorder = each
      ? new Recorder(each, this.studies, plan.stats, { apartFrom, onNote, signal })
      : undefined;
    this.recorder = recorder;
    try {
      if (recorder && !(await recorder.open(plan, file && { lock: file.lock, mark: file.found?.each }))) {
        for (const state of studies) state.recorded = 0;
        if (studies.some(({ ledger }) => ledger.deals > 0))
          onNote?.(
            `${each} lacks the deals that are already counted, so they are played again for their records.`,
          );
      }
      const run = (): Promise<Result> => work().catch(asFailedRun);
      if (!file) return await run();
      const snapshot = (): StudyFile => ({ studies, each: recorder ? recorder.mark() : file.found?.each });
      const noteLag = watchRecordsLag(file.name, file.found, { onNote });
      // The records reach the disk first, so that a mark never points past them.
      const result = await file.keepWhile(
        { snapshot, ready: recorder?.sync.bind(recorder), onFailure, onNote },
        run,
      );
      if (await recorder?.finish().catch(asFailedRun)) await file.save(snapshot());
      if (!recorder) noteLag(studies);
      return result;
    } finally {
      await recorder?.close();
    }
  }
}

function asFailedRun(cause: unknown): never {
  const isOfFile = cause instanceof FichasError && cause.code === "file";
  throw isOfFile ? failedRun(cause) : cause;
}
