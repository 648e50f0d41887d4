import type { Pool } from "./pool.ts";
import { type Problem, type SolveProgress, type SolveResult, solveTask } from "./solve-task.ts";

export const MOST_IN_CHUNK = 128;

export interface Entry {
  readonly index: number;
  readonly problem: Problem;
  result?: SolveResult;
}

export interface ChunkEvents {
  onResults(): void;
  onProgress(index: number, progress: SolveProgress): void;
  onError(error: unknown): void;
}

/** Shares entries out to a pool in chunks, and takes back those that are stuck behind a slow deal. */
export class Chunker {
  private readonly pool: Pool;
  private readonly events: ChunkEvents;
  /** In order of index. */
  private readonly waiting: Entry[] = [];
  private running = 0;

  constructor(pool: Pool, events: ChunkEvents) {
    this.pool = pool;
    this.events = events;
  }

  add(entry: Entry): void {
    this.waiting.push(entry);
    this.dispatch();
  }

  private dispatch(): void {
    while (this.waiting.length > 0 && this.running < this.pool.size) {
      const share = Math.min(Math.ceil(this.waiting.length / this.pool.size), MOST_IN_CHUNK);
      this.solve(this.waiting.splice(0, share)).catch(this.events.onError);
    }
  }

  private async solve(chunk: Entry[]): Promise<void> {
    this.running++;
    const problems = chunk.map((entry) => entry.problem);
    const results = await this.pool.run(solveTask, problems, ({ offset, progress, earlier }) => {
      if (earlier) this.settle(chunk, earlier, offset + 1);
      // A task that is run again after a crash may reach entries that were given back.
      if (offset < chunk.length) this.events.onProgress(chunk[offset].index, progress);
    });
    this.running--;
    this.settle(chunk, results, results.length);
  }

  /** Records the first results of a chunk, and gives back all but its first `kept` entries. */
  private settle(chunk: Entry[], results: readonly SolveResult[], kept: number): void {
    const returned = chunk.splice(kept).filter((entry) => !entry.result);
    if (returned.length > 0) {
      this.waiting.push(...returned);
      this.waiting.sort((a, b) => a.index - b.index);
    }
    for (const [offset, entry] of chunk.entries()) entry.result ??= results[offset];
    this.dispatch();
    this.events.onResults();
  }
}
