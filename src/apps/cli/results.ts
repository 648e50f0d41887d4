// What `solve` asks of its output, and its forms: records for programs, and text for people.

import { formatDeal, type RecordWriter, type SolveResult } from "../../index.ts";
import { counted } from "../wording/numbers.ts";
import { verdictCounts } from "../wording/rates.ts";
import { cellsOf, drawBoard } from "./render/board.ts";
import { drawSteps, listMoves } from "./render/line.ts";
import { heading } from "./render/setup.ts";
import { bold, dim, paragraphs } from "./render/style.ts";
import { describeAppraisal, describeEffort, describeResult } from "./render/verdict.ts";
import type { BadLine, GoodDeal } from "./source.ts";
import { out, outputReady } from "./terminal/output.ts";

export interface Results {
  /** Called, perhaps often, for a deal that is taking a while. */
  announce(deal: GoodDeal): void;
  report(deal: GoodDeal, result: SolveResult): Promise<void> | void;
  refuse(bad: BadLine): void;
  finish(): void;
}

/** A line for each deal, and for each bad line in its place. */
export class RecordResults implements Results {
  private readonly writer: RecordWriter;
  private header: string;

  constructor(writer: RecordWriter) {
    this.writer = writer;
    this.header = writer.header;
  }

  announce(): void {}

  report({ origin }: GoodDeal, result: SolveResult): void {
    this.write(result, origin);
  }

  refuse({ origin, error: { code, message } }: BadLine): void {
    this.write(origin, { error: { code, message } });
  }

  finish(): void {}

  private write(record: object, more: object): void {
    if (this.header) out.write(this.header);
    this.header = "";
    out.record(this.writer, record, more);
  }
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
    out.line(
      `${[describeResult(result, this.options.optimal || "lineCount" in result), ...describeAppraisal(result)].join("\n")}\n`,
    );
    for (const block of this.options.steps ? drawSteps(position, moves) : []) {
      out.line(`${block}\n`);
      await outputReady();
    }
    const { lines = [] } = result;
    for (const [at, line] of lines.length > 1 ? lines.entries() : []) {
      out.line(`${bold(`Line ${at + 1}`)}\n${listMoves(position, line)}\n`);
      await outputReady();
    }
    out.line(paragraphs(lines.length < 2 && listMoves(position, moves), dim(describeEffort(result))));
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
