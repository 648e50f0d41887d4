import type { FichasError } from "../games/errors.ts";
import { failedRun, HELD_OPEN, hasReason } from "./file-error.ts";
import type { KeptFile } from "./kept-file.ts";

const SAVE_MS = 2000;
/** A file that is large, or a disk that is slow, is saved less often: in one part in so many of the time. */
const PATIENCE = 100;
const LONGEST_WAIT_MS = 60_000;

export interface Keeping<Content> {
  /** The work as it stands. */
  snapshot(): Content;
  /** Awaited between taking a snapshot and writing it, to flush whatever the snapshot points at. */
  readonly ready?: (() => Promise<void>) | undefined;
  /** Should stop the work, which can no longer be kept. */
  onFailure(): void;
  readonly onNote?: ((text: string) => void) | undefined;
}

class Keeper<Content> {
  private readonly file: KeptFile<Content>;
  private readonly keeping: Keeping<Content>;
  private timer: NodeJS.Timeout | undefined;
  private saving: Promise<void> = Promise.resolve();
  private failure: FichasError | undefined;
  private isHeldOpen = false;
  private ended = false;

  constructor(file: KeptFile<Content>, keeping: Keeping<Content>) {
    this.file = file;
    this.keeping = keeping;
  }

  /** Saves once, so that a path that cannot be written fails before the work starts. */
  async start(): Promise<void> {
    await this.save();
    this.schedule(SAVE_MS);
  }

  /** Saves a last time. That may succeed after a failure, which is thrown all the same. */
  async finish(): Promise<void> {
    this.ended = true;
    clearTimeout(this.timer);
    await this.saving;
    await this.save().catch(async (error) => {
      if (!hasReason(error, HELD_OPEN)) return this.fail(error);
      const beside = await this.file.saveBeside(this.keeping.snapshot());
      throw failedRun(error, ` The last save is beside it, as ${beside}: rename that to go on from it.`);
    });
    if (this.failure) throw this.failure;
  }

  private schedule(ms: number): void {
    if (this.ended) return;
    this.timer = setTimeout(() => {
      const began = performance.now();
      const saved = this.save();
      // Only the encoding holds this thread.
      const wait = Math.min(Math.max(SAVE_MS, (performance.now() - began) * PATIENCE), LONGEST_WAIT_MS);
      this.saving = saved
        .catch((error) => this.excuse(error))
        .then(
          () => this.schedule(wait),
          (error) => {
            this.fail(error);
            this.keeping.onFailure();
          },
        );
    }, ms);
  }

  private async save(): Promise<void> {
    await this.file.save(this.keeping.snapshot(), this.keeping.ready);
    this.isHeldOpen = false;
  }

  /** A look at the file in an editor must not end weeks of work. */
  private excuse(error: FichasError): void {
    if (!hasReason(error, HELD_OPEN)) throw error;
    if (!this.isHeldOpen) this.keeping.onNote?.(`${error.message} The run goes on, and keeps trying.`);
    this.isHeldOpen = true;
  }

  private fail(cause: FichasError): void {
    const advice = ` ${this.file.name} holds its last good save, and the same command resumes it.`;
    this.failure ??= failedRun(cause, cause.code === "file" ? advice : "");
  }
}

/** Saves before the work, every few seconds during it, and once more however it ends. */
export async function keepWhile<Content, Result>(
  file: KeptFile<Content>,
  keeping: Keeping<Content>,
  work: () => Promise<Result>,
): Promise<Result> {
  const keeper = new Keeper(file, keeping);
  await keeper.start();
  return work().finally(() => keeper.finish());
}
