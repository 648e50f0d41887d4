// The one reader of records: JSON lines, a JSON list, CSV under a header, or the library's own results.

import type { FichasError } from "../../games/errors.ts";
import type { DealId } from "../../games/position.ts";
import type { Item } from "../text/documents.ts";
import {
  badField,
  type Fields,
  fieldsOf,
  isObject,
  type Labels,
  labelsIn,
  statedIn,
  truthOf,
  ValueReader,
} from "../text/fields.ts";
import { type Line, LineSplitter } from "../text/lines.ts";
import { badDeal, quoted, refused, refusedLine } from "../text/problems.ts";
import { batchesOf, type Chunk, flattened, type Reader, type Source } from "../text/source.ts";
import type { DealRecord } from "./record.ts";

type Known = "game" | "suits" | "rows" | "cols" | "deal" | "length" | "optimal" | "lowerBound" | "upperBound";

/** A record as it was read, with its rules beside these. A field without a value is left out. */
export type ReadRecord = Labels & {
  readonly [Name in Known | "depth" | "reason" | "nodes" | "seconds"]?: NonNullable<DealRecord[Name]>;
} & {
  readonly verdict?: "won" | "lost" | "unknown";
  /** As they were written. */
  readonly moves?: string | readonly string[];
  /** Whose game it was, if not a search's. */
  readonly player?: string;
};

/** Objects count as lines. */
export type RecordEntry = { readonly line: number } & (
  | { readonly record: ReadRecord; readonly error?: undefined }
  | { readonly record?: undefined; readonly error: FichasError; readonly id?: DealId }
);

/** Text or bytes, whole or in pieces, or results as objects. */
export type RecordSource = Source<Chunk> | Exclude<Source<DealRecord>, DealRecord>;

const VERDICTS = new Map(
  Object.entries({
    won: ["win", "sat", "satisfiable", "solved", "solvable"],
    lost: ["loss", "unsat", "unsatisfiable", "unsolvable"],
    unknown: ["timeout", "indeterminate"],
  }).flatMap(([verdict, others]) => [verdict, ...others].map((word) => [word, verdict])),
);

function countOf(value: unknown): number | undefined {
  // 23.000 may be 23, or thousands.
  const isClear =
    typeof value === "number" ||
    (typeof value === "string" && /^\s*\d+(?:\.0|\.\d+e\+?\d+|e\+?\d+)?\s*$/i.test(value));
  return isClear && Number.isInteger(Number(value)) && Number(value) >= 0 ? Number(value) : undefined;
}

function secondsOf(value: unknown): number | undefined {
  const seconds = typeof value === "string" ? Number(value.replace(",", ".")) : value;
  return Number.isFinite(seconds) && (seconds as number) >= 0 ? (seconds as number) : undefined;
}

const textOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

/** A list may hold pairs of faces, or a model's literals. */
function movesOf(value: unknown): ReadRecord["moves"] {
  if (!Array.isArray(value)) return textOf(value);
  const isText = (item: unknown): boolean => typeof item === "string" && item !== "";
  return value.every(isText)
    ? value
    : value.map((item) => (isText(item) ? item : JSON.stringify(item) || "?"));
}

/** How each field is read, and an example for when it cannot be. */
const READERS = new Map<string, readonly [read: (value: unknown) => unknown, example: string]>([
  ["deal", [textOf, '"1|0 . / 3|3 2|1"']],
  [
    "verdict",
    [
      (value) => VERDICTS.get(value as string) ?? VERDICTS.get(`${value}`.trim().toLowerCase()),
      "won, lost or unknown",
    ],
  ],
  ["moves", [movesOf, '"5|0 3|6"']],
  ["optimal", [truthOf, "true or false"]],
  ["seconds", [secondsOf, "0.25"]],
  ["player", [textOf, "greedy"]],
  ["reason", [(value) => `${value}`, "timeout"]],
  ...["suits", "rows", "cols", "length", "lowerBound", "upperBound", "depth", "nodes"].map(
    (name) => [name, [countOf, "12"]] as const,
  ),
]);

function recordIn(fields: Fields): ReadRecord {
  if (fields.error !== undefined && fields.verdict === undefined) {
    const { error } = fields;
    throw badDeal("error-record", { text: quoted(`${isObject(error) ? error.message : error}`) });
  }
  const record: Fields = Object.assign(statedIn(fields), labelsIn(fields));
  for (const name in fields) {
    const reader = READERS.get(name);
    if (!reader) continue;
    record[name] = reader[0](fields[name]);
    if (record[name] === undefined) throw badField(name, fields[name], reader[1]);
  }
  // A row of totals, or the summary of a study.
  if ((record.verdict ?? record.deal ?? record.id ?? record.index) === undefined)
    throw badDeal("empty-deal", {});
  return record;
}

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
    const { line, value, itemLines } = item;
    return Array.isArray(value)
      ? value.map((each, at) => entryOf(itemLines?.[at] ?? line, each))
      : [entryOf(line, value)];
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
