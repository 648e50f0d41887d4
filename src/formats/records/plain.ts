// Records whose fields can each be read alone, in one pass. This code refuses nothing: a record that it does not
// take, for whatever reason, is left to `recordIn`.

import { SETUP_KEYS } from "../../games/setup.ts";
import { type Fields, INDIRECT_KEYS, isMissing, labelsIn, nameOfKey, statedIn } from "../text/fields.ts";
import { isOfDeal, READERS, type ReadRecord } from "./values.ts";

type Read = (value: unknown) => unknown;

function idOf(id: unknown): unknown {
  try {
    return labelsIn({ id }).id;
  } catch {
    return undefined;
  }
}

/** Each gives nothing for a value that it does not take. */
const READS = new Map<string, Read>([
  ...[...READERS].map(([name, [read]]) => [name, read] as const),
  ...SETUP_KEYS.filter((name) => !READERS.has(name)).map(
    (name) => [name, (value: unknown) => statedIn({ [name]: value })[name]] as const,
  ),
  ...["error", ...INDIRECT_KEYS].map((name) => [name, () => undefined] as const),
  ["id", idOf],
  ["seed", (seed) => labelsIn({ seed }).seed],
  ["index", (index) => labelsIn({ index }).index],
]);

const NOT_PLAIN = Symbol();

class Column {
  readonly name: string;
  /** The last record that had it. */
  metIn = 0;
  private readonly read: Read;
  /** Most columns repeat the record before. */
  private written: unknown;
  private value: unknown;

  constructor(name: string, read: Read) {
    this.name = name;
    this.read = read;
  }

  /** Nothing, if it is missing. */
  valueFor(written: unknown): unknown {
    if (written === this.written) return this.value;
    this.written = written;
    this.value = isMissing(this.name, written) ? undefined : (this.read(written) ?? NOT_PLAIN);
    return this.value;
  }
}

export class PlainRecords {
  private readonly byName = new Map([...READS].map(([name, read]) => [name, new Column(name, read)]));
  /** By place: the last record's keys, which the next mostly shares, and the columns of those that are read. */
  private readonly keys: string[] = [];
  private readonly columns: (Column | undefined)[] = [];
  private attempts = 0;

  read(keys: readonly string[], values: readonly unknown[]): ReadRecord | undefined {
    const attempt = ++this.attempts;
    const record: Fields = {};
    for (let at = 0; at < keys.length; at++) {
      if (this.keys[at] !== keys[at]) {
        this.keys[at] = keys[at];
        this.columns[at] = this.byName.get(nameOfKey(keys[at]) ?? "");
      }
      const column = this.columns[at];
      if (!column) continue;
      const value = column.valueFor(values[at]);
      if (value === NOT_PLAIN || column.metIn === attempt) return undefined;
      column.metIn = attempt;
      if (value !== undefined) record[column.name] = value;
    }
    return isOfDeal(record) ? record : undefined;
  }
}
