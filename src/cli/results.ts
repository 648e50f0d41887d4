// What `solve` asks of its output, and the form for people.

import { formatDeal, type SolveResult } from "../index.ts";
import { counted } from "../wording/numbers.ts";
import { verdictCounts } from "../wording/rates.ts";
import { cellsOf, drawBoard } from "./render/board.ts";
import { drawSteps, listMoves } from "./render/line.ts";
import { heading } from "./render/setup.ts";
import { bold, dim, paragraphs } from "./render/style.ts";
import { describeEffort, describeResult } from "./render/verdict.ts";
import type { BadLine, GoodDeal } from "./source.ts";
import { out, outputReady } from "./terminal/output.ts";

export interface Results {
  /** Called, perhaps often, for a deal that is taking a while. */
  announce(deal: GoodDeal): void;
  report(deal: GoodDeal, result: SolveResult): Promise<void> | void;
  refuse(bad: BadLine): void;
  finish(): void;
}

interface TextOptions {
  readonly optimal: boolean;
  readonly steps: boolean;
}

export class TextResults implements Results {
  private readonly options: TextOptions;
  private readonly tally = { won: 0, lost: 0, unknown: 0, unreadable: 0 };
  private shown: GoodDeal | undefined;
  private hasDepth = false;
  private wasCancelled = false;
  /** The last report was left out. */
  private isQuiet = false;

  constructor(options: TextOptions) {
    this.options = options;
  }

  announce(deal: GoodDeal): void {
    if (deal !== this.shown) this.draw(deal, []);
  }

  async report(deal: GoodDeal, result: SolveResult): Promise<void> {
    const { position } = deal;
    const { moves, jam = [], verdict } = result;
    this.tally[verdict]++;
    this.hasDepth = typeof result.depth === "number";
    // After Ctrl-C, the deals that were read ahead would bury the one in hand.
    this.isQuiet = this.wasCancelled && verdict === "unknown";
    if (this.isQuiet) return;
    this.wasCancelled ||= result.reason === "cancelled";
    if (deal !== this.shown || jam.length > 0) this.draw(deal, jam);
    out.line(`${describeResult(result, this.options.optimal)}\n`);
    for (const block of this.options.steps ? drawSteps(position, moves) : []) {
      out.line(`${block}\n`);
      await outputReady();
    }
    out.line(paragraphs(listMoves(position, moves), dim(describeEffort(result))));
  }

  /** Adds a sentence to the last report. */
  remark(text: string): void {
    if (!this.isQuiet) out.line(text);
  }

  refuse(): void {
    this.tally.unreadable++;
  }

  finish(): void {
    const { won, lost, unknown, unreadable } = this.tally;
    const deals = won + lost + unknown;
    if (deals === 0 || deals + unreadable < 2) return;
    const counts = verdictCounts(this.tally, this.hasDepth);
    const skipped = unreadable > 0 ? `; ${counted(unreadable, "line")} could not be read` : "";
    out.line(`\n${bold(`${counted(deals, "deal")}: ${counts}${skipped}.`)}`);
  }

  private draw(deal: GoodDeal, jam: readonly string[]): void {
    const { position, origin } = deal;
    const board = drawBoard(position, { cells: cellsOf(position, jam), blame: true });
    if (deal === this.shown) out.line(`${board}\n`);
    else
      out.line(
        `${this.shown ? "\n" : ""}${heading(position, origin)}\n${dim(formatDeal(position))}\n\n${board}\n`,
      );
    this.shown = deal;
  }
}
