// The deals in a value that was read from JSON, a list or a table.

import { LIMITS } from "../../games/limits.ts";
import {
  BODY_KEYS,
  type Fields,
  fieldsOf,
  isNumeral,
  isObject,
  type Labels,
  labelsIn,
  type Stated,
  statedIn,
} from "../text/fields.ts";
import { folded, type Token, tokenize } from "../text/tokens.ts";
import { type Row, rowsOf } from "./grid.ts";

export interface WrittenDeal {
  /** The line of each row, if they are known, or else the deal's own. */
  readonly lines: readonly number[];
  /** Its text or its list of rows. Nothing where a deal should be and is not. */
  readonly body: unknown;
  readonly stated?: Stated;
  readonly labels?: Labels;
  /** From a field that cannot be read. */
  readonly error?: unknown;
}

const DEEPEST = 8;

/** The keys under which an object gives the two faces of a tile, and what they say of how it lies. */
const FACE_KEYS: readonly (readonly [string, string, Token["lies"]?])[] = [
  ["left", "right"],
  ["l", "r"],
  ["izquierda", "derecha"],
  ["first", "second"],
  ["a", "b"],
  ...["face", "side", "end", "pips", "value"].flatMap((stem) => [
    [`${stem}1`, `${stem}2`] as const,
    [`${stem}a`, `${stem}b`] as const,
  ]),
  ["top", "bottom", "standing"],
  ["arriba", "abajo", "standing"],
  ["high", "low", "unordered"],
  ["hi", "lo", "unordered"],
];
/** `{"faces": [2, 0]}` */
const TILE_KEYS = ["tile", "faces", "pips", "ends", "sides"];

/** The cell that an object stands for. Any further key might change its meaning. */
function cellIn(object: Fields): { readonly cell: unknown; readonly lies?: Token["lies"] } | undefined {
  const entries = Object.entries(object);
  const values = new Map(entries.map(([key, value]) => [folded(key), value]));
  if (entries.length === 1 && TILE_KEYS.some((key) => values.has(key))) return { cell: entries[0][1] };
  const keys =
    entries.length === 2 && FACE_KEYS.find(([first, second]) => values.has(first) && values.has(second));
  return keys ? { cell: [values.get(keys[0]), values.get(keys[1])], lies: keys[2] } : undefined;
}

const isOtherObject = (value: unknown): boolean => isObject(value) && !cellIn(value);

function tokensOf(text: string): Token[] {
  return text.length > LIMITS.maxLineBytes ? [{ kind: "junk", text }] : tokenize(text);
}

const isFace = (value: unknown): boolean => isNumeral(value) && Number(value) < 10;
const isPair = (value: unknown): value is unknown[] =>
  Array.isArray(value) &&
  value.length === 2 &&
  (value.every(isNumeral) || value.every((face) => face === null));

/** Nothing, unless it has the shape of a tile or of a hole. */
function cellText(cell: unknown): string | undefined {
  if (isPair(cell)) return cell.every((face) => Number(face ?? -1) === -1) ? "." : cell.map(Number).join("|");
  if (cell === null || cell === "" || (Array.isArray(cell) && cell.length === 0)) return ".";
  return typeof cell === "string" || Number.isInteger(cell) ? `${cell}` : undefined;
}

/** For a message, so without what is nested. */
function shown(value: unknown): string {
  const text = JSON.stringify(value, (_, part) =>
    part !== value && typeof part === "object" && part ? "…" : part,
  );
  return text.replaceAll('"', "");
}

function cellToken(value: unknown): Token {
  const { cell, lies } = (isObject(value) && cellIn(value)) || { cell: value, lies: undefined };
  const text = cellText(cell);
  const tokens = text === undefined ? [] : tokensOf(text);
  if (tokens.length !== 1) return { kind: "junk", text: text ?? shown(value) };
  return lies ? { ...tokens[0], text: shown(value), lies } : tokens[0];
}

/** `[1, 4]` is a tile, and `[1, 4, 2]` a damaged one. */
function isRow(value: unknown): boolean {
  if (typeof value === "string") return tokensOf(value).length > 1;
  return Array.isArray(value) && value.length > 0 && !isPair(value) && !value.every(isFace);
}

function isDeal(value: unknown): boolean {
  if (typeof value !== "string") return isOtherObject(value) || (Array.isArray(value) && value.some(isRow));
  return value.trim().includes("\n") || tokensOf(value).some(({ kind }) => kind === "slash");
}

/** Most items decide, since a row with a damaged cell may look like a deal, and a damaged deal like a row. */
function isListOfDeals(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length > 0 && 2 * value.filter(isDeal).length >= value.length;
}

/** A list of cells, as a row. */
export function rowIn(value: unknown, line: number): Row | undefined {
  if (!Array.isArray(value) || value.some(isRow) || isListOfDeals(value)) return undefined;
  return { line, tokens: value.map(cellToken), closed: false };
}

/** A position's cells come in one list, beside its size. */
function inRows(only: Row, stated: Stated = {}): Row[] {
  const { tokens } = only;
  const cols = stated.cols ?? (typeof stated.rows === "number" && Math.ceil(tokens.length / stated.rows));
  if (only.closed || typeof cols !== "number" || !Number.isInteger(cols) || cols < 1) return [only];
  return Array.from({ length: Math.ceil(tokens.length / cols) }, (_, row) => ({
    ...only,
    tokens: tokens.slice(row * cols, (row + 1) * cols),
    closed: true,
  }));
}

function rowsInText(text: string, line: number): Row[] {
  return text.split("\n").flatMap((each) => {
    const tokens = tokensOf(each);
    return tokens.length > 0 ? rowsOf(line, tokens) : [];
  });
}

function rowsInList(list: readonly unknown[], lines: readonly number[]): Row[] {
  const only = rowIn(list, lines[0]);
  if (only) return [only];
  return list.flatMap((item, at) => {
    const line = lines[at] ?? lines[0];
    const written = typeof item === "string" ? rowsInText(item, line) : [];
    const rows = written.length > 0 ? written : [{ line, tokens: [item].flat().map(cellToken) }];
    return rows.map((row) => ({ ...row, closed: true }));
  });
}

export function rowsIn({ body, lines, stated }: WrittenDeal): Row[] {
  const isList = Array.isArray(body) && body.length > 0;
  const rows = typeof body === "string" ? rowsInText(body, lines[0]) : isList ? rowsInList(body, lines) : [];
  return rows.length === 1 ? inRows(rows[0], stated) : rows;
}

/** The deals that `written.body` holds, at whatever depth. */
export function dealsIn(written: WrittenDeal, depth = 0): WrittenDeal[] {
  const { body, lines, stated } = written;
  if (depth > DEEPEST) return [{ ...written, body: undefined }];
  if (isListOfDeals(body)) {
    // The labels of a list are not those of its deals.
    return body.flatMap((item, at) =>
      dealsIn({ lines: [lines[at] ?? lines[0]], body: item, stated }, depth + 1),
    );
  }
  if (!isObject(body)) return [written];
  const fields = fieldsOf(body);
  let { labels } = written;
  try {
    labels = Object.assign(labelsIn(fields), labels);
    const key = BODY_KEYS.find((each) => fields[each] !== undefined && !isNumeral(fields[each]));
    const all = stated ? { ...stated, ...statedIn(fields) } : statedIn(fields);
    return dealsIn({ lines, body: key && fields[key], stated: all, labels }, depth + 1);
  } catch (error) {
    return [{ lines, body: undefined, labels, error }];
  }
}
