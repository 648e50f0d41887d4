import type { Position } from "../index.ts";
import type { BadLine, DealBatch, GoodDeal } from "./source.ts";
import { outputReady } from "./terminal/output.ts";

/** Reading pauses when this many bad lines wait behind a deal that is being solved. */
const MOST_BAD_LINES = 1000;

/** Keeps a file's bad lines in their places among the deals, which alone go to the solver. */
export class InOrder {
  /** Read and not yet reported. The first is never a bad line. */
  private readonly waiting: (GoodDeal | BadLine)[] = [];
  private readonly report: (bad: BadLine) => void;
  private badLines = 0;
  private resume: (() => void) | undefined;

  constructor(report: (bad: BadLine) => void) {
    this.report = report;
  }

  /** The deal whose result comes next. */
  get current(): GoodDeal {
    return this.waiting[0] as GoodDeal;
  }

  async *positions(batches: AsyncIterable<DealBatch>): AsyncGenerator<Position> {
    for await (const batch of batches) {
      for (const entry of batch) {
        if ("position" in entry) {
          this.waiting.push(entry);
          yield entry.position;
        } else await this.hold(entry);
      }
    }
  }

  /** Moves on from the current deal, reporting the bad lines that follow it. */
  advance(): void {
    this.waiting.shift();
    while (this.waiting.length > 0 && "error" in this.waiting[0]) {
      this.report(this.waiting.shift() as BadLine);
      this.badLines--;
    }
    if (this.badLines < MOST_BAD_LINES) this.resume?.();
  }

  private hold(bad: BadLine): Promise<void> | undefined {
    if (this.waiting.length === 0) {
      this.report(bad);
      return outputReady();
    }
    this.waiting.push(bad);
    return ++this.badLines >= MOST_BAD_LINES ? this.pause() : undefined;
  }

  private pause(): Promise<void> {
    return new Promise((resume) => {
      this.resume = resume;
    });
  }
}
