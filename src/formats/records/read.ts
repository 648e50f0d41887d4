// The one reader of records: JSON lines, a JSON list, CSV under a header, or the library's own results.

import type { FichasError } from "../../games/errors.ts";
import type { DealId } from "../../games/position.ts";
import type { Item } from "../text/documents.ts";
import { fieldsOf, isObject, ValueReader } from "../text/fields.ts";
import { type Line, LineSplitter } from "../text/lines.ts";
import { badDeal, refused, refusedLine } from "../text/problems.ts";
import { batchesOf, type Chunk, flattened, type Reader, type Source } from "../text/source.ts";
import { TableRow } from "../text/table.ts";
import { PlainRecords } from "./plain.ts";
import type { DealRecord } from "./record.ts";
import { type ReadRecord, recordIn } from "./values.ts";

export type { ReadRecord };

/** Objects count as lines. */
export type RecordEntry = { readonly line: number } & (
  | { readonly record: ReadRecord; readonly error?: undefined }
  | { readonly record?: undefined; readonly error: FichasError; readonly id?: DealId }
);

/** Text or bytes, whole or in pieces, or results as objects. */
export type RecordSource = Source<Chunk> | Exclude<Source<DealRecord>, DealRecord>;

function entryOf(line: number, value: unknown): RecordEntry {
  const fields = isObject(value) ? fieldsOf(value) : {};
  try {
    return isObject(value)
      ? { line, record: recordIn(fields) }
      : refusedLine("not-a-record", { line, text: `${value}` });
  } catch (error) {
    const { id } = fields;
    return { ...refused(line, error), ...((typeof id === "string" || typeof id === "number") && { id }) };
  }
}

/** A file that opens with more lines of anything else holds no records. */
const MOST_TITLES = 20;
const BLANK = /^[\s,;"]*$|^\s*(?:#|\/\/|```)/;

export class RecordReader implements Reader<Chunk | DealRecord, RecordEntry> {
  private readonly splitter = new LineSplitter();
  private readonly values = new ValueReader(["deal", "verdict"]);
  private readonly plain = new PlainRecords();
  /** The lines before the first record: titles above a table, or damaged lines of JSON. */
  private titles: Line[] | undefined = [];
  private objects = 0;

  *push(piece: Chunk | DealRecord): Generator<RecordEntry> {
    if (typeof piece !== "string" && !ArrayBuffer.isView(piece)) {
      this.titles = undefined;
      return yield entryOf(++this.objects, piece);
    }
    for (const line of this.splitter.push(piece as Chunk))
      for (const item of this.values.read(line)) for (const entry of this.entriesOf(item)) yield entry;
  }

  *end(): Generator<RecordEntry> {
    const items = [...this.splitter.end()].flatMap((line) => this.values.read(line));
    yield* [...items, ...this.values.end()].flatMap((item) => this.entriesOf(item));
    if (this.titles) throw badDeal("no-record", {});
  }

  private entriesOf(item: Item): RecordEntry[] {
    const { titles } = this;
    if ("text" in item) {
      if (BLANK.test(item.text)) return [];
      if (!titles) return [refusedLine("not-a-record", item)];
      if (titles.push(item) > MOST_TITLES) throw badDeal("no-record", {});
      return [];
    }
    if (titles) {
      this.titles = undefined;
      const damaged = titles.filter(({ text }) => /[{}]|":|\d\|\d/.test(text));
      return [...damaged.map((line) => refusedLine("not-a-record", line)), ...this.entriesOf(item)];
    }
    if ("error" in item) return [item];
    if (item instanceof TableRow) {
      const record = this.plain.read(item.names, item.cells);
      return [record ? { line: item.line, record } : entryOf(item.line, item.value)];
    }
    const { line, value, itemLines } = item;
    return Array.isArray(value)
      ? value.map((each, at) => this.entryInJson(itemLines?.[at] ?? line, each))
      : [this.entryInJson(line, value)];
  }

  private entryInJson(line: number, value: unknown): RecordEntry {
    const record = isObject(value) && this.plain.read(Object.keys(value), Object.values(value));
    return record ? { line, record } : entryOf(line, value);
  }
}

/** The records of each chunk, to be used up before the next are asked for. */
export function readRecordBatches(source: RecordSource): AsyncGenerator<Iterable<RecordEntry>> {
  return batchesOf(source as Source<Chunk | DealRecord>, new RecordReader());
}

/** Reads records as they are asked for. A bad one comes as an error in its place; a source without any throws. */
export function readRecords(source: RecordSource): AsyncGenerator<RecordEntry> {
  return flattened(readRecordBatches(source));
}
