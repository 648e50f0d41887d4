// CSV under a header that names its columns. Each row becomes an object, as a line of JSON does.

import type { ParseResult, Parser } from "papaparse";
import { LIMITS } from "../../games/limits.ts";
import { unmarked } from "../quoting.ts";
import type { Item, Value } from "./documents.ts";
import type { Line } from "./lines.ts";
import { badDeal, pastLimit, refused } from "./problems.ts";
import { folded } from "./tokens.ts";

/** A quoted cell may hold a board, a plan or a model. Past this, its quote is taken to be a stray one. */
const MOST_LINES_IN_ROW = 10_000;

/** Only delimiters, or the fence of a code block. */
const EMPTY_ROW = /^[\s,;"]*$|^```\w*\s*$/;
const COMMENT = /^\s*(?:#|\/\/)/;

interface Header {
  readonly source: Line;
  readonly delimiter: string;
  readonly parser: Parser;
  readonly names: readonly string[];
  /** Whether spaces set its cells apart, and so are no part of them. */
  readonly isPadded: boolean;
}

function parserFor(delimiter: string): Parser {
  const papa: typeof import("papaparse") = require("papaparse");
  return new papa.Parser({ delimiter, newline: "\n" });
}

const parseRow = (parser: Parser, text: string): ParseResult<string[]> => parser.parse(text, 0, false);

/** Its object is made only if it is asked for, since that costs more than to cut the row. */
export class TableRow implements Value {
  readonly line: number;
  readonly lines: readonly Line[];
  readonly names: readonly string[];
  /** Nothing for an empty one. There may be fewer than names, or blank ones beyond them. */
  readonly cells: readonly (string | undefined)[];

  constructor(names: readonly string[], cells: TableRow["cells"], lines: readonly Line[]) {
    this.line = lines[0].line;
    this.lines = lines;
    this.names = names;
    this.cells = cells;
  }

  get value(): object {
    const { names, cells } = this;
    const value: Record<string, unknown> = {};
    for (let at = 0; at < names.length; at++) if (cells[at]) value[names[at]] = cells[at];
    return value;
  }
}

export class Table {
  private readonly keyColumn: RegExp;
  private header: Header | undefined;
  /** Until a row has fitted it, the header may be a title. */
  private isConfirmed = false;
  /** The lines of a row whose quote is still open. */
  private held: Line[] = [];
  private heldLength = 0;

  /** A header is a line that names two columns or more, and one of `keys` among them. */
  constructor(keys: readonly string[]) {
    this.keyColumn = new RegExp(`(?:^|([,;\\t]))[\\s"]*(?:${keys.join("|")})[ "]*(?:([,;\\t])|$)`, "i");
  }

  get isIdle(): boolean {
    return !this.header;
  }

  /** Whether the line is a header, and so starts a table. */
  opens(source: Line): boolean {
    const { text } = source;
    if (/\d\|\d|^\W*[{#]/.test(text) || text.length > LIMITS.maxLineBytes) return false;
    const [, before, after] = this.keyColumn.exec(text) ?? [];
    const delimiter = after ?? before;
    if (!delimiter) return false;
    const parser = parserFor(delimiter);
    const names = parseRow(parser, text.replace("\ufeff", "")).data[0].map((name) =>
      folded(name.replaceAll('"', "")),
    );
    const isRow = this.header && names.some((name) => /^\d+$/.test(name));
    if (isRow || names.filter(Boolean).length < 2) return false;
    this.header = { source, delimiter, parser, names, isPadded: text.includes(`${delimiter} `) };
    return true;
  }

  read(source: Line): Item[] {
    const { header, held } = this;
    const { text } = source;
    if (!header) return [source];
    if (held.length === 0) {
      // Files that were joined repeat their headers.
      if (EMPTY_ROW.test(text) || this.opens(source)) return [];
      if (COMMENT.test(text) && text.split(header.delimiter).length < header.names.length) return [];
      if (!this.isConfirmed && !couldBeRecord(text, header.delimiter)) {
        this.header = undefined;
        return [header.source, source];
      }
      this.isConfirmed = true;
      if (text.length > LIMITS.maxJsonBytes) return [refused(source.line, pastLimit("long-json", {}))];
      // The parser would do no more, in twice the time.
      if (!text.includes('"')) return [rowOf(header, text.split(header.delimiter), [source])];
    }
    held.push(source);
    this.heldLength += text.length;
    if (held.length > MOST_LINES_IN_ROW || this.heldLength > LIMITS.maxJsonBytes) return this.giveUp();
    if (held.length > 1 && !text.includes('"')) return [];
    const whole = held.length > 1 ? held.map((line) => line.text).join("\n") : text;
    const { data, errors } = parseRow(header.parser, whole);
    if (errors.length === 1 && errors[0].code === "MissingQuotes") return [];
    if (errors.length > 0 || (held.length > 1 && data[0].length !== header.names.length))
      return this.giveUp();
    return [rowOf(header, data[0], this.release())];
  }

  end(): Item[] {
    let items: Item[] = this.header && !this.isConfirmed ? [this.header.source] : [];
    while (this.held.length > 0) items = items.concat(this.giveUp());
    return items;
  }

  private release(): Line[] {
    const { held } = this;
    [this.held, this.heldLength] = [[], 0];
    return held;
  }

  /** A stray quote spoils its own line, and not those after it. */
  private giveUp(): Item[] {
    const [first, ...rest] = this.release();
    return [refused(first.line, badDeal("broken-quotes", {})), ...rest.flatMap((line) => this.read(line))];
  }
}

/** Unlike what follows the title "Deal, Monday": a row of a board, or a deal alone. */
function couldBeRecord(text: string, delimiter: string): boolean {
  const hasOpenQuote = text.split('"').length % 2 === 0;
  return hasOpenQuote || (text.includes(delimiter) && (/[/\p{L}]/u.test(text) || !/\d\|\d/.test(text)));
}

function rowOf({ names, isPadded }: Header, cells: readonly string[], lines: readonly Line[]): Item {
  const [{ line, isEnded }] = lines;
  // Some programs leave out the empty cells at the end of a row, or add more.
  const fits =
    cells.length < names.length ? isEnded : cells.every((cell, at) => at < names.length || !cell.trim());
  if (!fits) return refused(line, badDeal("ragged-record", { found: cells.length, expected: names.length }));
  const texts = cells.map((cell) => unmarked(isPadded ? cell.trim() : cell) || undefined);
  return new TableRow(names, texts, lines);
}
