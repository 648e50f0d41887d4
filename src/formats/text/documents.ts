// Text that programs write: JSON, and lists as Python, numpy and their like print them. A document runs from
// its opening bracket to the line that closes it.

import { LIMITS } from "../../games/limits.ts";
import type { Line } from "./lines.ts";
import { badDeal, pastLimit, type Refusal, refused } from "./problems.ts";

const r = String.raw;
/** `board =`, `np.array(` */
const LEAD = r`^\s*(?:\w[\w .]{0,40}=\s*)?(?:[\w.]{0,40}array\()?`;
/** Unlike the bracket of a tile or a title, it holds a bracket, a string, a key, no value, or tiles. */
const OPENING = new RegExp(
  r`${LEAD}(?:[[({]\s*(?:[[({"'“]|$|(?:none|null|nil)\s*,)|\{\s*[a-z]+\s*:|\{\}$|\[(?=.*\d\|\d)[^[\]]*\],?\s*$)`,
  "i",
);
const OBJECT = /^[\s[]*\{\s*(?:["'“}]|[a-z]+\s*:)/i;
const JSON_MARKS = /"[^"\\]*(?:\\.[^"\\]*)*("?)|null|[[\](){}]/g;
const LIST_MARKS = /'[^']*'|"[^"]*"|# .*|dtype=[^)]*|[\w.]*\(|[[\]{})]|[^\s,;[\](){}]+/g;

const LONG_ID = /("id"\s*:\s*)(-?\d{16,})(?=\s*[,}])/gi;

/** An id that a number would round becomes a string. */
const keepDigits = (field: string, key: string, digits: string): string =>
  Number.isSafeInteger(Number(digits)) ? field : `${key}"${digits}"`;

/** Spelt out, so that V8 can skip along the text. */
const MANY_DIGITS = new RegExp(r`\d`.repeat(16));

const parseJson = (text: string): unknown =>
  JSON.parse(MANY_DIGITS.test(text) ? text.replace(LONG_ID, keepDigits) : text);

/** Nested arrays of strings, or nothing unless the text is one list. */
function parseList(text: string): unknown {
  const open = [{ items: [] as unknown[], isCall: false }];
  for (const [mark] of text.replace(/^[\w\s.]+=/, "").matchAll(LIST_MARKS)) {
    if (/^(?:# |dtype=)/.test(mark)) continue;
    if (/^[\w.]*[[({]$/.test(mark)) {
      open.push({ items: [], isCall: mark.length > 1 });
      continue;
    }
    const closed = /^[\])}]/.test(mark) ? open.pop() : undefined;
    // `array(…)` and `np.int64(…)` only wrap their value, and `Tile()` is no hole.
    const item = closed?.isCall && closed.items.length < 2 ? (closed.items[0] ?? "(?)") : closed?.items;
    if (open.length === 0) return undefined;
    open[open.length - 1].items.push(item ?? mark.replace(/^(["'])(.*)\1$/, "$2"));
  }
  return open[0].items.length === 1 ? open[0].items[0] : undefined;
}

class Document {
  readonly first: Line;
  /** Emptied past the limit. */
  readonly lines: Line[] = [];
  /** The line on which each item of the outermost list starts. */
  readonly itemLines: number[] = [];
  private depth = 0;
  private length = 0;

  constructor(first: Line) {
    this.first = first;
  }

  get isTooLong(): boolean {
    return this.length > LIMITS.maxJsonBytes;
  }

  /** Among JSON lines, one that was cut must not take the next with it. */
  endsBefore({ text }: Line): boolean {
    return this.first.text.startsWith('{"') && /^(?:\{|\d+\|)/.test(text);
  }

  /** Whether the document ends with this line. */
  add(line: Line): boolean {
    this.length += line.text.length + 1;
    if (this.isTooLong) this.lines.length = 0;
    else this.lines.push(line);
    const isFirst = line === this.first;
    // A line past the limit has lost its end.
    if (isFirst && this.isTooLong) return true;
    for (const [mark, closingQuote] of line.text.matchAll(JSON_MARKS)) {
      // No later line can mend a string, and a program may be waiting for the answer.
      if (isFirst && closingQuote === "") return true;
      if ("])}".includes(mark)) this.depth--;
      else if (this.depth === 1 && !this.isTooLong) this.itemLines.push(line.line);
      if ("[({".includes(mark)) this.depth++;
    }
    return this.depth <= 0;
  }

  /** `undefined` if it is ordinary text after all. Throws if it is broken. */
  value(): unknown {
    const text = this.lines.map((line) => line.text).join("\n");
    const place = { line: this.first.line };
    if (this.depth > 0) throw badDeal("unclosed", {}, place);
    try {
      return parseJson(text.trim());
    } catch {
      if (OBJECT.test(text) || text.length > LIMITS.maxLineBytes) throw badDeal("broken-json", {}, place);
      return parseList(text);
    }
  }
}

/** What a document or a row of a table holds. */
export interface Value {
  readonly line: number;
  readonly value: unknown;
  /** Its text. */
  readonly lines: readonly Line[];
  /** The line on which each item starts, if it is a list. */
  readonly itemLines?: readonly number[];
}

/** A line of no document or table is passed on as it is. */
export type Item = Value | Refusal | Line;

export class Documents {
  /** The one whose brackets are still open. */
  private open: Document | undefined;

  get isIdle(): boolean {
    return !this.open;
  }

  read(line: Line): Item[] {
    if (this.open?.endsBefore(line)) return [...this.end(), ...this.read(line)];
    if (!this.open) {
      const whole = jsonLine(line);
      if (whole) return [whole];
      if (!OPENING.test(line.text)) return [line];
      this.open = new Document(line);
    }
    const { open } = this;
    const wasTooLong = open.isTooLong;
    const isLast = open.add(line);
    const faults =
      open.isTooLong && !wasTooLong ? [refused(open.first.line, pastLimit("long-json", {}))] : [];
    return isLast ? [...faults, ...this.end()] : faults;
  }

  end(): Item[] {
    const { open } = this;
    this.open = undefined;
    if (!open || open.isTooLong) return [];
    const { first, lines, itemLines } = open;
    try {
      const value = open.value();
      return value === undefined ? lines : [{ line: first.line, value, lines, itemLines }];
    } catch (error) {
      return [refused(first.line, error)];
    }
  }
}

/** A whole object on one line needs no counting of brackets. */
function jsonLine(source: Line): Value | undefined {
  const { line, text } = source;
  if (text[0] !== "{" || !text.endsWith("}") || text.length > LIMITS.maxJsonBytes) return undefined;
  try {
    return { line, value: parseJson(text), lines: [source] };
  } catch {
    return undefined;
  }
}
