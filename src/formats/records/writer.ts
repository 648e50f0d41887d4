// The one writer of CSV and JSON lines. csv-stringify takes five times as long for a row, which is longer than
// a quick deal's search.

import { csvText } from "../quoting.ts";
import { JsonLines, Lines } from "./json-lines.ts";
import { FIELDS, type Field } from "./record.ts";

type Row = Readonly<Record<string, unknown>>;

export interface RecordWriter {
  /** What comes before the first line. */
  readonly header: string;
  /** A line, with its end, of the record's fields and then those of `more`. It is safe in a terminal. */
  line(record: object, more?: object): string;
  /** Faster for many: keeps the line for `take`, and returns how many bytes are kept. */
  add(record: object, more?: object): number;
  take(): Uint8Array;
}

const NOTHING: Row = {};
const decoder = new TextDecoder();

function csvValue(value: unknown): string {
  if (typeof value === "number" || typeof value === "boolean") return `${value}`;
  return csvText(Array.isArray(value) ? value.join(" ") : `${value}`);
}

function cellOf(column: string): (record: Row, more: Row) => string {
  const [name, key] = column.split(/\.(.*)/);
  const { cell }: Field = Reflect.get(FIELDS, column) ?? {};
  return (record, more) => {
    const whole = more[name] ?? record[name];
    const value = key === undefined ? whole : (whole as Row | undefined)?.[key];
    if (value === undefined || value === null) return "";
    return csvValue(cell && typeof value === "object" ? cell(value) : value);
  };
}

/** A column named like `stages.probe` looks into an object. Spaces part a list, and `null` is an empty cell. */
export function csvWriter(columns: readonly string[]): RecordWriter {
  const cells = columns.map(cellOf);
  const lines = new Lines();
  const line: RecordWriter["line"] = (record, more = NOTHING) =>
    `${cells.map((cell) => cell(record as Row, more as Row)).join(",")}\n`;
  return {
    header: `${columns.map((column) => csvText(column)).join(",")}\n`,
    line,
    add(record, more) {
      lines.putText(line(record, more));
      return lines.size;
    },
    take: () => lines.take(),
  };
}

/** A header, and a line for each row. */
export function toCsv(columns: readonly string[], rows: readonly object[]): string {
  const { header, line } = csvWriter(columns);
  return header + rows.map((row) => line(row)).join("");
}

export function jsonWriter(): RecordWriter {
  const [lines, single] = [new JsonLines(), new JsonLines()];
  return {
    header: "",
    line(record, more) {
      single.add(record, more);
      return decoder.decode(single.take());
    },
    add(record, more) {
      lines.add(record, more);
      return lines.size;
    },
    take: () => lines.take(),
  };
}
