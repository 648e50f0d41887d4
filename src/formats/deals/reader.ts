// A file holds whole deals, each on a line, in a document or in a table, or a single deal with one row a line.
// The first whole deal settles which; until then, rows are kept on a sheet.

import { LIMITS } from "../../games/limits.ts";
import type { GameName, Setup } from "../../games/position.ts";
import type { Item, Value } from "../text/documents.ts";
import { fieldsOf, isObject, type Stated, ValueReader } from "../text/fields.ts";
import type { Line } from "../text/lines.ts";
import { badDeal, pastLimit, type Refusal, refused, refusedLine } from "../text/problems.ts";
import { roleOf } from "../text/roles.ts";
import { type Token, tokenize } from "../text/tokens.ts";
import { type Row, rowsOf } from "./grid.ts";
import { attempt, type DealEntry, type ParseOptions, PositionMaker } from "./position.ts";
import { isHeading, statedInExport, statedInHeading, statedInTitle } from "./printed.ts";
import { type ReadLine, Sheet } from "./sheet.ts";
import { dealsIn, rowIn, type WrittenDeal } from "./values.ts";

/** Lines of this setup's canonical text, each after this prefix, have been accepted. */
export interface Listed {
  readonly setup: Setup;
  readonly prefix: string;
}

export class DealReader {
  private readonly maker: PositionMaker;
  private readonly values = new ValueReader(["deal", "verdict"]);
  /** Only whole deals count in the last two: within a printed solution, and after rows that were refused. */
  private state: "rows" | "list" | "printed" | "skipping" = "rows";
  private sheet: Sheet;
  /** Of the last printed deal. */
  private heading: Stated | undefined;
  /** From a title that names rules. They hold for the whole file. */
  private rules: Stated | undefined;
  /** JSON that says nothing of a deal is a title, unless no deal follows. */
  private dealless: DealEntry | undefined;
  /** Within an exported file, where only the line after this heading counts. */
  private exported: { readonly line: number; readonly stated: Stated } | undefined;
  private lastListed: Listed | undefined;

  constructor(game: GameName, options: ParseOptions) {
    this.maker = new PositionMaker(game, options);
    this.sheet = new Sheet(this.maker);
  }

  /** Nothing, unless a whole deal on the next line would change nothing here. */
  get listed(): Listed | undefined {
    return this.state === "list" && this.values.isIdle ? this.lastListed : undefined;
  }

  /** The entries that this line completes. */
  read(line: Line): DealEntry[] {
    const stated = line.line === 1 || this.exported ? statedInExport(line.text) : undefined;
    if (stated) this.exported = { line: line.line, stated };
    if (this.exported) {
      if (line.line !== this.exported.line + 1) return [];
      this.state = "skipping";
      const body = line.text.replace(/^[c;] |-->.*/g, "");
      return [this.maker.entryOf({ lines: [line.line], body, stated: this.exported.stated }, "empty-deal")];
    }
    const items = this.values.read(line);
    return items.length === 1 ? this.readItem(items[0]) : items.flatMap((item) => this.readItem(item));
  }

  /** The entries that the end of the file completes. */
  *end(): Generator<DealEntry> {
    yield* this.values.end().flatMap((item) => this.readItem(item));
    if (this.state !== "rows") return;
    if (this.sheet.rows.length > 0) yield this.sheet.entry();
    else yield this.dealless ?? { line: 1, error: badDeal("no-deal", {}) };
  }

  private readItem(item: Item): DealEntry[] {
    if ("error" in item) return [this.refuse(item)];
    return "value" in item ? this.readValue(item) : this.readText(item);
  }

  private readValue({ line, value, lines, itemLines }: Value): DealEntry[] {
    const row = rowIn(value, line);
    // Brackets may also frame a title, or rows that have a line each.
    if (row && !isOneRow(row, lines)) return lines.flatMap((each) => this.readText(each));
    if (row) return this.readRow(row, { ...lines[0], tokens: row.tokens });
    const starts = Array.isArray(value) && itemLines?.length ? itemLines : [line];
    const deals = dealsIn({ lines: starts, body: value, stated: this.rules });
    if (this.state === "rows" && !deals[0].body && isTitle(value, lines)) {
      this.dealless ??= this.maker.entryOf(deals[0]);
      return [];
    }
    const entries = this.startList("list");
    for (const written of deals) entries.push(this.entryOf(written, lines[0]));
    return entries;
  }

  private entryOf(written: WrittenDeal, { text }: Line): DealEntry {
    return this.maker.entryOf(written, /^\W*[[{]/.test(text) ? "json-without-deal" : "empty-deal");
  }

  private readText({ line, text, isEnded }: Line): DealEntry[] {
    if (text.length > LIMITS.maxLineBytes) return [this.refuse(refused(line, pastLimit("long-line", {})))];
    const source = { line, text, isEnded, tokens: tokenize(text) };
    const rules = this.state === "rows" && !this.heading && statedInTitle(source);
    if (rules) {
      this.rules = { ...this.rules, ...rules };
      this.sheet.stated = this.rules;
      return [];
    }
    if (isHeading(text)) return this.readHeading(text);
    const role = roleOf(source.tokens);
    if (role === "tiles") return this.readTiles(source);
    if (role === "blank") this.sheet.addBlank(source);
    else if (this.state === "list") return [refusedLine("not-a-deal", source)];
    else this.sheet.addTitle(source);
    return [];
  }

  private readHeading(text: string): DealEntry[] {
    const previous = this.sheet.rows.length > 0 ? [this.sheet.entry()] : [];
    this.heading = statedInHeading(text);
    this.sheet = new Sheet(this.maker, this.heading);
    this.state = "rows";
    return previous;
  }

  private readTiles(source: ReadLine): DealEntry[] {
    const { maker, heading } = this;
    const { line, tokens, isEnded } = source;
    const rows = rowsOf(line, tokens);
    if (rows.length === 1 && !maker.isWholeDeal(rows[0])) return this.readRow(rows[0], source);
    const isPrinted = heading !== undefined && this.state === "rows" && this.sheet.rows.length === 0;
    const entries = this.startList(isPrinted ? "printed" : "list", tokens);
    const entry = attempt(line, () => maker.make(rows, isPrinted ? heading : this.rules));
    if (!entry.position) return [...entries, entry];
    const mayBeCut = !isEnded && rows.length > 1 && tokens.at(-1)?.kind === "slash";
    if (mayBeCut && maker.hasRoomBelow(entry.position, rows.length))
      return [...entries, refusedLine("cut-short", { line, text: "/" })];
    if (!isPrinted) {
      const prefix = tokens.map(({ rule, text }) => (rule ? `${text} ` : "")).join("");
      this.lastListed = { setup: entry.position, prefix };
    }
    return [...entries, entry];
  }

  /** What was kept on the sheet, and now proves to be no part of a board. */
  private startList(state: "list" | "printed", firstDeal: readonly Token[] = []): DealEntry[] {
    const { sheet } = this;
    const strays = this.state === "rows" ? sheet.strays(firstDeal) : [];
    this.state = state;
    return strays;
  }

  private readRow(row: Row, source: ReadLine): DealEntry[] {
    // A solution's boards and moves are drawn or numbered, unlike a deal that has lost its slashes.
    const isBare = /^\d+\|\d+(?: \d+\|\d+| \.)+\s*$/.test(source.text);
    if (this.state === "list" || (this.state === "printed" && isBare)) return [this.maker.refuseLoneRow(row)];
    if (this.state !== "rows") return [];
    this.sheet.addRow(row, source);
    return this.sheet.rows.length > LIMITS.maxSide ? [this.refuse(this.sheet.entry() as Refusal)] : [];
  }

  /** The rows so far are no deal without what was refused. */
  private refuse(refusal: Refusal): DealEntry {
    if (this.state === "rows") this.state = "skipping";
    this.sheet = new Sheet(this.maker);
    return refusal;
  }
}

function isOneRow({ tokens }: Row, lines: readonly Line[]): boolean {
  const hasCells = tokens.some(({ kind, tile }) => tile || kind === "hole" || kind === "error");
  return hasCells && (lines.length <= 2 || tokens.length < lines.length);
}

/** `{"title": "mine"}`, unlike a record whose deal is missing or under a misspelt key. */
function isTitle(value: unknown, lines: readonly Line[]): boolean {
  const hasNoFields = isObject(value) && Object.keys(fieldsOf(value)).length === 0;
  return hasNoFields && /^\W*\{/.test(lines[0].text) && !lines.some(({ text }) => /\d\|\d|\[/.test(text));
}
