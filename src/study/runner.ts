import type { Range } from "./blocks.ts";
import type { Tally } from "./tally.ts";

/** Where ranges are played. */
export interface Executor {
  /** How many ranges it takes at once. */
  readonly width: number;
  /** Once true it takes no more, and a range in hand may come back with only its first deals. */
  readonly stopped: boolean;
  play(range: Range): Promise<Tally>;
}

export type Sink = (range: Range, tally: Tally) => void;

/** Feeds the ranges to the executor as it has room, and their tallies to the sink as they come. */
export async function runRanges(ranges: Iterator<Range>, executor: Executor, sink: Sink): Promise<void> {
  async function feed(): Promise<void> {
    while (!executor.stopped) {
      const { done, value: range } = ranges.next();
      if (done) return;
      sink(range, await executor.play(range));
    }
  }
  await Promise.all(Array.from({ length: executor.width }, feed));
}
