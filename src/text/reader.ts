// A file holds whole deals, each on a line or in a document, or a single deal with one row a line. The first
// whole deal settles which; until then, rows are kept on a sheet.

import { LIMITS } from "../games/limits.ts";
import type { DealId, GameName, Setup } from "../games/position.ts";
import { Document, opensDocument } from "./documents.ts";
import { attempt, type DealEntry, refused, withId } from "./entry.ts";
import { type Row, rowsOf } from "./grid.ts";
import type { Line } from "./lines.ts";
import { type ParseOptions, PositionMaker, type Stated } from "./position.ts";
import { isHeading, statedInHeading } from "./printed.ts";
import { badDeal, pastLimit } from "./problems.ts";
import { roleOf } from "./roles.ts";
import { type ReadLine, refusedLine, Sheet } from "./sheet.ts";
import { tokenize } from "./tokens.ts";
import { dealsIn, rowIn } from "./values.ts";

export class DealReader {
  private readonly game: GameName;
  private readonly maker: PositionMaker;
  /** "skipping": only whole deals count, after refused rows or within a printed solution. */
  private state: "rows" | "list" | "skipping" = "rows";
  private sheet: Sheet;
  private heading: { readonly line: number; readonly stated: Stated } | undefined;
  /** The one whose brackets are still open. */
  private document: Document | undefined;
  /** JSON without a deal is a title, unless no deal follows. */
  private dealless: DealEntry | undefined;

  constructor(game: GameName, options: ParseOptions) {
    this.game = game;
    this.maker = new PositionMaker(game, options);
    this.sheet = new Sheet(this.maker);
  }

  /** A setup that the options allow, while a whole deal on the next line would change nothing here. */
  get listedSetup(): Setup | undefined {
    return this.state === "list" && !this.document ? this.maker.lastSetup : undefined;
  }

  /** The entries that this line completes. */
  read(line: Line): Iterable<DealEntry> {
    return this.document || opensDocument(line.text) ? this.extendDocument(line) : this.readText(line);
  }

  /** The entries that the end of the file completes. */
  *end(): Generator<DealEntry> {
    yield* this.closeDocument();
    if (this.state !== "rows") return;
    if (this.sheet.rows.length > 0) yield this.sheet.entry();
    else yield this.dealless ?? { line: 1, error: badDeal("no-deal", {}) };
  }

  private *extendDocument(line: Line): Generator<DealEntry> {
    if (this.document?.endsBefore(line)) {
      yield* this.closeDocument();
      return yield* this.read(line);
    }
    this.document ??= new Document(line);
    const { first, isTooLong } = this.document;
    const isLast = this.document.add(line);
    if (this.document.isTooLong && !isTooLong) yield this.refuse(first.line, pastLimit("long-json", {}));
    if (isLast) yield* this.closeDocument();
  }

  private *closeDocument(): Generator<DealEntry> {
    const { document } = this;
    this.document = undefined;
    if (!document || document.isTooLong) return;
    const { first, lines, itemLines } = document;
    let value: unknown;
    try {
      value = document.value();
    } catch (error) {
      return yield this.refuse(first.line, error);
    }
    const row = rowIn(value, first.line);
    // Brackets may also frame a title, or rows that have a line each.
    if (value === undefined || (row && !isOneRow(row, lines))) {
      for (const line of lines) yield* this.readText(line);
    } else if (row) {
      yield* this.readRow(row, { ...first, tokens: row.tokens });
    } else {
      const starts = Array.isArray(value) && itemLines.length > 0 ? itemLines : [first.line];
      for (const { line, rows, stated, id } of dealsIn(value, starts)) {
        if (rows.length > 0) yield* this.readDeal(line, rows, stated, id);
        else if (this.state === "rows" && !Array.isArray(value)) this.dealless ??= withId(noDealAt(line), id);
        else yield withId(this.refuse(line, noDealAt(line).error), id);
      }
    }
  }

  private readText({ line, text, isEnded }: Line): DealEntry[] {
    if (text.length > LIMITS.maxLineBytes) return [this.refuse(line, pastLimit("long-line", {}))];
    if (isHeading(text)) return this.readHeading(line, text);
    const source = { line, text, isEnded, tokens: tokenize(text) };
    const role = roleOf(source.tokens);
    if (role === "tiles") return this.readTiles(source);
    if (role === "blank") this.sheet.addBlank(source);
    else if (this.state === "list") return [refusedLine("not-a-deal", source)];
    else this.sheet.addTitle(source);
    return [];
  }

  private readHeading(line: number, text: string): DealEntry[] {
    const previous = this.sheet.rows.length > 0 ? [this.sheet.entry()] : [];
    this.heading = { line, stated: statedInHeading(text, this.game) };
    this.sheet = new Sheet(this.maker, this.heading.stated);
    this.state = "rows";
    return previous;
  }

  private readTiles(source: ReadLine): DealEntry[] {
    const { line, tokens, isEnded } = source;
    const rows = rowsOf(line, tokens);
    if (rows.length === 1 && !this.maker.isWholeDeal(rows[0])) return this.readRow(rows[0], source);
    const entries = this.readDeal(line, rows, undefined);
    if (isEnded || rows.length === 1 || tokens.at(-1)?.kind !== "slash") return entries;
    return entries.map((entry) =>
      entry.position && this.maker.hasRoomBelow(entry.position, rows.length)
        ? refusedLine("cut-short", { ...source, text: "/" })
        : entry,
    );
  }

  private readDeal(line: number, rows: readonly Row[], stated: Stated | undefined, id?: DealId): DealEntry[] {
    const { maker, heading } = this;
    const strays = this.sheet.rows.splice(0).map((row) => maker.refuseLoneRow(row));
    const isPrinted = heading?.line === line - 1;
    this.state = isPrinted ? "skipping" : "list";
    const entry =
      rows.length === 1 && !rows[0].closed
        ? maker.refuseLoneRow(rows[0])
        : attempt(line, () => maker.make(rows, stated ?? (isPrinted ? heading.stated : undefined)));
    return [...strays, withId(entry, id)];
  }

  private readRow(row: Row, source: ReadLine): DealEntry[] {
    if (this.state === "skipping") return [];
    if (this.state === "list") return [this.maker.refuseLoneRow(row)];
    this.sheet.addRow(row, source);
    if (this.sheet.rows.length <= LIMITS.maxSide) return [];
    const { line, error } = this.sheet.entry();
    return [this.refuse(line, error)];
  }

  /** The rows so far are no deal without what was refused. */
  private refuse(line: number, error: unknown): DealEntry {
    if (this.state === "rows") this.state = "skipping";
    this.sheet = new Sheet(this.maker);
    return refused(line, error);
  }
}

const noDealAt = (line: number): DealEntry => refused(line, badDeal("json-without-deal", {}));

function isOneRow({ tokens }: Row, lines: readonly Line[]): boolean {
  const hasCells = tokens.some(({ kind, tile }) => tile || kind === "hole" || kind === "error");
  return hasCells && (lines.length <= 2 || tokens.length < lines.length);
}
