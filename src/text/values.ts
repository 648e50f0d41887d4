// The deals in a value that was read from JSON or a list.

import { LIMITS } from "../games/limits.ts";
import type { DealId } from "../games/position.ts";
import { RULES, SETUP_KEYS, SIZE_KEYS } from "../games/setup.ts";
import { type Row, rowsOf } from "./grid.ts";
import type { Stated } from "./position.ts";
import { type Token, tokenize } from "./tokens.ts";

export interface WrittenDeal {
  readonly line: number;
  /** None where a deal should be and is not. */
  readonly rows: readonly Row[];
  readonly stated: Stated | undefined;
  readonly id: DealId | undefined;
}

type Fields = Record<string, unknown>;

/** Where an object may keep its deal or deals, and its rules. */
const BODY_KEYS = ["deal", "cells", "board", "grid", "position", "deals", "positions", "rows"];
const GROUP_KEYS = ["setup", "rules", "options"];
const DEEPEST = 8;

const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isId = (value: unknown): value is DealId => typeof value === "string" || Number.isFinite(value);
const isNumeral = (value: unknown): boolean => typeof value !== "object" && /^\s*-?\d+\s*$/.test(`${value}`);

/** `ColumnSum`, `column_sum` and `columnSum` are one key. */
const folded = (key: string): string => key.toLowerCase().replace(/[-_ ]/g, "");
const KEYS = new Map([...SETUP_KEYS, ...BODY_KEYS, ...GROUP_KEYS, "id"].map((key) => [folded(key), key]));
KEYS.set("columns", "cols");

function fieldsOf(object: Fields): Fields {
  const fields: Fields = {};
  for (const key in object) {
    const known = KEYS.get(key) ?? KEYS.get(folded(key));
    if (known && object[key] !== null && object[key] !== "") fields[known] = object[key];
  }
  return fields;
}

/** A value of no known spelling is passed on, to be refused with the other options. */
function statedIn(own: Fields): Stated {
  const groups = GROUP_KEYS.map((key) => own[key]).filter(isObject);
  const fields: Fields = Object.assign({}, ...groups.map(fieldsOf), own);
  const stated: Fields = {};
  for (const key of SETUP_KEYS) {
    if (key in fields && !(key === "rows" && Array.isArray(fields.rows))) stated[key] = fields[key];
  }
  if (typeof stated.game === "string") stated.game = stated.game.trim().toLowerCase();
  for (const key of SIZE_KEYS) if (isNumeral(stated[key])) stated[key] = Number(stated[key]);
  for (const { name } of RULES) {
    const word = typeof stated[name] === "object" ? "" : `${stated[name]}`;
    if (/^(?:true|false|1|0)$/i.test(word)) stated[name] = /^[t1]/i.test(word);
  }
  return stated;
}

function tokensOf(text: string): Token[] {
  return text.length > LIMITS.maxLineBytes ? [{ kind: "junk", text }] : tokenize(text);
}

const isFace = (value: unknown): boolean => isNumeral(value) && Number(value) < 10;
const isPair = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.length === 2 && value.every(isNumeral);

function cellText(cell: unknown): string {
  if (isPair(cell)) return cell.every((face) => Number(face) === -1) ? "." : cell.map(Number).join("|");
  if (cell === null || cell === "") return ".";
  if (Array.isArray(cell)) return cell.length === 0 ? "." : `[${cell.filter(isNumeral).join(", ")}…]`;
  return isObject(cell) ? "{…}" : `${cell}`;
}

function cellToken(cell: unknown): Token {
  const text = cellText(cell);
  const tokens = tokensOf(text);
  return tokens.length === 1 ? tokens[0] : { kind: "junk", text };
}

/** `[1, 4]` is a tile, and `[1, 4, 2]` a damaged one. */
function isRow(value: unknown): boolean {
  if (typeof value === "string") return tokensOf(value).length > 1;
  return Array.isArray(value) && value.length > 0 && !isPair(value) && !value.every(isFace);
}

function isDeal(value: unknown): boolean {
  if (typeof value !== "string") return isObject(value) || (Array.isArray(value) && value.some(isRow));
  return value.trim().includes("\n") || tokensOf(value).some(({ kind }) => kind === "slash");
}

/** Most items decide, since a row with a damaged cell may look like a deal, and a damaged deal like a row. */
function isListOfDeals(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length > 0 && 2 * value.filter(isDeal).length >= value.length;
}

/** A list of cells, as a row. */
export function rowIn(value: unknown, line: number): Row | undefined {
  if (!Array.isArray(value) || value.some((item) => isObject(item) || isRow(item))) return undefined;
  return { line, tokens: value.map(cellToken), closed: false };
}

function rowsIn(value: unknown, lines: readonly number[]): Row[] {
  const [line] = lines;
  if (typeof value === "string") {
    const written = value.split("\n").map(tokensOf);
    return written.flatMap((tokens) => (tokens.length > 0 ? rowsOf(line, tokens) : []));
  }
  if (!Array.isArray(value) || value.length === 0) return [];
  const only = rowIn(value, line);
  if (only) return [only];
  return value.map((row, at) => ({
    line: lines[at] ?? line,
    tokens: Array.isArray(row)
      ? row.map(cellToken)
      : (rowsOf(line, tokensOf(cellText(row)))[0]?.tokens ?? []),
    closed: true,
  }));
}

/** A position's cells come in one list, beside its size. */
function inRows(rows: Row[], stated: Stated | undefined): Row[] {
  if (rows.length !== 1 || rows[0].closed || !stated) return rows;
  const [{ line, tokens }] = rows;
  const cols = stated.cols ?? (typeof stated.rows === "number" && Math.ceil(tokens.length / stated.rows));
  if (typeof cols !== "number" || !Number.isInteger(cols) || cols < 1) return rows;
  return Array.from({ length: Math.ceil(tokens.length / cols) }, (_, row) => ({
    line,
    tokens: tokens.slice(row * cols, (row + 1) * cols),
    closed: true,
  }));
}

/** `lines` has the line of each item, if the value is a list and they are known, or else the value's own. */
export function* dealsIn(
  value: unknown,
  lines: readonly number[],
  stated?: Stated,
  id?: DealId,
  depth = 0,
): Generator<WrittenDeal> {
  const [line] = lines;
  if (depth > DEEPEST) {
    yield { line, rows: [], stated, id };
  } else if (isObject(value)) {
    const fields = fieldsOf(value);
    const body = BODY_KEYS.map((key) => fields[key]).find((each) => each !== undefined && !isNumeral(each));
    const own = [fields.id, value.id].find(isId);
    yield* dealsIn(body, [line], { ...stated, ...statedIn(fields) }, id ?? own, depth + 1);
  } else if (isListOfDeals(value)) {
    // The id of a list is not that of its deals.
    for (const [at, item] of value.entries())
      yield* dealsIn(item, [lines[at] ?? line], stated, undefined, depth + 1);
  } else {
    yield { line, rows: inRows(rowsIn(value, lines), stated), stated, id };
  }
}
