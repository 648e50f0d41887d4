import type { ChunkEvents, Entry } from "./chunker.ts";
import type { Platform } from "./platform.ts";
import { freshSearch } from "./saved-search.ts";
import { Crew } from "./solve-crew.ts";
import { resultOf, type SolveProgress } from "./solve-task.ts";

export interface CrewsOptions {
  /** Deals at once. */
  readonly size: number;
  /** On each. */
  readonly threads: number;
  readonly signal: AbortSignal | undefined;
}

/** What the chunker is to single threads: it gives each entry in turn to a crew that is free. */
export class Crews {
  private readonly all: Crew[];
  private readonly idle: Crew[];
  private readonly waiting: Entry[] = [];
  private readonly events: ChunkEvents;

  constructor(platform: Platform, { size, threads, signal }: CrewsOptions, events: ChunkEvents) {
    this.all = Array.from({ length: size }, () => new Crew(platform, threads, signal));
    this.idle = [...this.all];
    this.events = events;
  }

  add(entry: Entry): void {
    this.waiting.push(entry);
    const crew = this.idle.pop();
    if (crew) this.keepBusy(crew).catch(this.events.onError);
  }

  close(): void {
    this.waiting.length = 0;
    for (const crew of this.all) crew.close();
  }

  private async keepBusy(crew: Crew): Promise<void> {
    while (this.waiting.length > 0) {
      const entry = this.waiting.shift() as Entry;
      const { index, problem } = entry;
      const onProgress = (progress: SolveProgress): void => this.events.onProgress(index, progress);
      entry.result = resultOf(
        problem,
        await crew.solve(problem, freshSearch(problem.position), { onProgress }),
      );
      this.events.onResults();
    }
    this.idle.push(crew);
  }
}
