// A deal written one row a line, with what stands around it.

import { LIMITS } from "../../games/limits.ts";
import type { Stated } from "../text/fields.ts";
import type { Line } from "../text/lines.ts";
import { badDeal, pastLimit, refused, refusedLine } from "../text/problems.ts";
import { beginsLikeRow, couldBeRow, type RowShape } from "../text/roles.ts";
import type { Token } from "../text/tokens.ts";
import { delimiterOf, type Row, withoutBullets } from "./grid.ts";
import { attempt, type DealEntry, type PositionMaker } from "./position.ts";

export interface ReadLine extends Line {
  readonly tokens: readonly Token[];
}

/** The corner of a box, in ASCII or drawn. */
const CORNER = /\+[-=]+\+|[\u250c-\u254b\u2552-\u2570]/;

export class Sheet {
  readonly rows: Row[] = [];
  stated: Stated | undefined;
  private readonly maker: PositionMaker;
  /** The line of each row. */
  private readonly sources: ReadLine[] = [];
  /** The titles next to the rows, and the first among them. */
  private above: ReadLine | undefined;
  private below: ReadLine | undefined;
  private between: ReadLine | undefined;
  /** Lines of bare delimiters since the last row: a margin, or rows that play has cleared. */
  private emptyRows = 0;
  private hasBoxes = false;
  /** The start of a row that never came. */
  private stump: Line | undefined;

  constructor(maker: PositionMaker, stated?: Stated) {
    this.maker = maker;
    this.stated = stated;
  }

  addRow(row: Row, source: ReadLine): void {
    this.between ??= this.below;
    this.below = undefined;
    this.emptyRows = 0;
    this.hasBoxes ||= CORNER.test(source.text);
    this.rows.push(row);
    this.sources.push(source);
    if (row.closed && !source.isEnded && this.rows.length > 1) this.stump = { ...source, text: "/" };
  }

  addTitle(title: ReadLine): void {
    if (this.rows.length === 0) this.above = title;
    else this.below ??= title;
    this.noteStump(title);
  }

  addBlank(blank: ReadLine): void {
    const { text, tokens } = blank;
    this.hasBoxes ||= CORNER.test(text);
    if (tokens.length > 0 && tokens.every(({ kind }) => kind === "delimiter")) this.emptyRows++;
    // A spreadsheet's empty row may well end its file.
    if (!/^[\s,;"]*[,;\t][\s"]*$/.test(text)) this.noteStump(blank);
  }

  /** The deal, or the likeliest reason why the rows are none. There must be a row. */
  entry(): DealEntry {
    const read = this.read();
    const misread = read.error && (this.boxes() ?? this.secondBoard());
    if (misread) return misread;
    if (this.between) return refusedLine("between-rows", this.between);
    const missing = this.missingRow();
    const mayLackRow = missing && (read.error || this.maker.hasRoomBelow(read.position, this.rows.length));
    return mayLackRow ? missing : read;
  }

  /** Once a whole deal has come: the rows that were kept, and a title that has the shape of that deal. */
  strays(deal: readonly Token[]): DealEntry[] {
    const { above } = this;
    const slashesIn = (tokens: readonly Token[]): number =>
      tokens.filter(({ kind }) => kind === "slash").length;
    const wasDeal =
      above &&
      slashesIn(deal) > 0 &&
      slashesIn(above.tokens) === slashesIn(deal) &&
      above.tokens.length >= deal.length;
    const rows = this.rows.splice(0).map((row) => this.maker.refuseLoneRow(row));
    return wasDeal ? [refusedLine("not-a-deal", above), ...rows] : rows;
  }

  private noteStump(line: Line): void {
    if (line.isEnded) return;
    const rows = this.sources.map(({ text }) => text);
    if (beginsLikeRow(line.text, rows)) this.stump = line;
  }

  /** The tiles left tell which set they are of, so no two counts of cleared rows give different games. */
  private read(): DealEntry {
    const { rows, maker, stated } = this;
    const last = rows[rows.length - 1];
    if (rows.length > LIMITS.maxSide) return refused(last.line, pastLimit("endless-rows", {}));
    const withCleared = (cleared: number): DealEntry =>
      attempt(rows[0].line, () => maker.make(rows, stated, cleared));
    const asWritten = rows.length > 1 ? withCleared(0) : maker.refuseLoneRow(last);
    const listed = asWritten.error && rows.length > 1 && withoutBullets(rows);
    const asList = listed && attempt(rows[0].line, () => maker.make(listed, stated));
    if (asList && (asList.position || /[^-*·]/.test(last.tokens[0].text))) return asList;
    const most = asWritten.position ? 0 : Math.min(this.emptyRows, LIMITS.maxSide - rows.length);
    const others = Array.from({ length: most }, (_, at) => withCleared(at + 1));
    return others.find(({ position }) => position) ?? asWritten;
  }

  private boxes(): DealEntry | undefined {
    const tokens = this.rows.flatMap((row) => row.tokens);
    const pieces = tokens.filter(({ kind }) => kind === "number" || kind === "junk").length;
    const isDrawn = this.hasBoxes && pieces > tokens.filter(({ tile }) => tile).length;
    return isDrawn ? refused(this.rows[0].line, badDeal("in-boxes", {})) : undefined;
  }

  private secondBoard(): DealEntry | undefined {
    const { rows, maker, stated } = this;
    const isBoard = (start: number, end: number): boolean =>
      end > start + 1 && !attempt(0, () => maker.make(rows.slice(start, end), stated)).error;
    const starts = [...rows.keys()].filter(
      (at) => isBoard(0, at) && rows.some((_, last) => isBoard(at, last + 1)),
    );
    const start = starts.find((at) => rows[at].line > rows[at - 1].line + 1) ?? starts.at(-1);
    return start === undefined ? undefined : refused(rows[start].line, badDeal("second-board", {}));
  }

  private missingRow(): DealEntry | undefined {
    if (this.stump) return refusedLine("cut-short", this.stump);
    const side = (["above", "below"] as const).find((each) => {
      const title = this[each];
      return title && couldBeRow(title, this.rowShape(), each);
    });
    return side && refusedLine("maybe-row", this[side] as Line);
  }

  private rowShape(): RowShape {
    const cells = this.rows.map(({ tokens }) =>
      tokens.filter(({ kind, tile, text }) => tile || (kind === "hole" && text)),
    );
    return {
      cols: Math.max(1, ...cells.map((row) => row.length)),
      delimiter: delimiterOf(this.sources[0].tokens),
      tileKinds: new Set(cells.flat().flatMap(({ kind, tile }) => (tile ? kind : []))),
    };
  }
}
