import { FichasError } from "../games/errors.ts";
import type { StudyState } from "../study/state.ts";
import type { RecordsFile } from "./records-file.ts";
import type { OpenStudyFile } from "./study-file.ts";

const SAVE_MS = 2000;
/** A file that is large, or a disk that is slow, is saved less often: in one part in so many of the time. */
const PATIENCE = 100;
const LONGEST_WAIT_MS = 60_000;

/** Saves a run's studies every few seconds. The records reach the disk first, so a mark never points past them. */
export class Keeper {
  private readonly file: OpenStudyFile;
  private readonly studies: readonly StudyState[];
  private readonly records: RecordsFile | undefined;
  private timer: NodeJS.Timeout | undefined;
  private saving: Promise<void> = Promise.resolve();
  private failure: FichasError | undefined;
  private ended = false;

  constructor(file: OpenStudyFile, studies: readonly StudyState[], records: RecordsFile | undefined) {
    this.file = file;
    this.studies = studies;
    this.records = records;
  }

  /** Saves once, so that a path that cannot be written fails before the work starts. */
  async start(onFailure: () => void): Promise<void> {
    await this.save();
    this.schedule(SAVE_MS, onFailure);
  }

  /** Saves a last time. That may succeed after a failure, which is thrown all the same. */
  async finish(): Promise<void> {
    this.ended = true;
    clearTimeout(this.timer);
    await this.saving;
    await this.save().catch((error) => this.fail(error));
    if (this.failure) throw this.failure;
  }

  private schedule(ms: number, onFailure: () => void): void {
    if (this.ended) return;
    this.timer = setTimeout(() => {
      const began = performance.now();
      const saved = this.save();
      // Only the encoding holds this thread.
      const wait = Math.min(Math.max(SAVE_MS, (performance.now() - began) * PATIENCE), LONGEST_WAIT_MS);
      this.saving = saved.then(
        () => this.schedule(wait, onFailure),
        (error) => {
          this.fail(error);
          onFailure();
        },
      );
    }, ms);
  }

  private async save(): Promise<void> {
    const { file, studies, records } = this;
    await file.save(
      { studies, each: records ? records.mark() : file.found?.each },
      records?.sync.bind(records),
    );
  }

  private fail(cause: FichasError): void {
    const advice =
      cause.code === "file"
        ? ` ${this.file.name} holds its last good save, and the same command resumes it.`
        : "";
    this.failure ??= new FichasError("run-failed", `${cause.message}${advice}`, { cause });
  }
}
