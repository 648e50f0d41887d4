// The objects in JSON and CSV, and their fields under the names and types that a record gives them.
// A field that cannot be read is refused: left out, it would be another deal or another answer.

import { LIMITS } from "../../games/limits.ts";
import type { DealId } from "../../games/position.ts";
import { RULES, SETUP_KEYS, SIZE_KEYS } from "../../games/setup.ts";
import { FIELDS } from "../records/record.ts";
import { Documents, type Item } from "./documents.ts";
import type { Line } from "./lines.ts";
import { badDeal, pastLimit, quoted } from "./problems.ts";
import { Table } from "./table.ts";
import { folded, type Token, tokenize } from "./tokens.ts";

/** Takes the documents and the rows of tables out of a text, and passes on its other lines. */
export class ValueReader {
  private readonly documents = new Documents();
  private readonly table: Table;

  /** A table has a column for one of `keys`. */
  constructor(keys: readonly string[]) {
    this.table = new Table(keys);
  }

  get isIdle(): boolean {
    return this.documents.isIdle && this.table.isIdle;
  }

  read(line: Line): Item[] {
    const { documents, table } = this;
    if (table.isIdle) return documents.isIdle && table.opens(line) ? [] : documents.read(line);
    const items = table.read(line);
    return table.isIdle ? [items[0], ...documents.read(line)] : items;
  }

  end(): Item[] {
    return [...this.table.end(), ...this.documents.end()];
  }
}

export type Fields = Record<string, unknown>;

/** What a text says of its deal's game, size and rules, still unchecked. */
export type Stated = Readonly<Fields>;

/** Where an object may keep its deal or deals, and its rules. */
export const BODY_KEYS = ["deal", "cells", "board", "grid", "position", "deals", "positions", "rows"];
const GROUP_KEYS = ["setup", "rules", "options"];

const SIDES: readonly string[] = SIZE_KEYS;
const NEGATIONS = RULES.map(({ name }) => [`no${folded(name)}`, name] as const);

/** They state a size or a rule under another name than its own. */
export const INDIRECT_KEYS = [...GROUP_KEYS, ...NEGATIONS.map(([key]) => key)];

const KEYS = new Map(
  [...Object.keys(FIELDS), ...BODY_KEYS, ...INDIRECT_KEYS].flatMap((key) => [
    [key, key],
    [folded(key), key],
  ]),
).set("columns", "cols");

export const isObject = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isNumeral = (value: unknown): boolean =>
  Number.isInteger(value) || (typeof value === "string" && /^\s*-?\d+(?:\.0)?\s*$/.test(value));

/** How R, pandas and their like write a missing value. */
const MISSING = /^\s*(?:NA|N\/A|n\/a|NaN|nan|null|None|<NA>)?\s*$/;

/** The name of a known field, however its key is spelt. */
export const nameOfKey = (key: string): string | undefined => KEYS.get(key) ?? KEYS.get(folded(key));

export const isMissing = (name: string, value: unknown): boolean =>
  value === null ||
  value === undefined ||
  (typeof value === "string" && name !== "id" && MISSING.test(value));

/** The known fields that have a value, however their keys are spelt. */
export function fieldsOf(object: Fields): Fields {
  const fields: Fields = {};
  for (const key in object) {
    const name = nameOfKey(key);
    if (name && !isMissing(name, object[key])) fields[name] = object[key];
  }
  return fields;
}

export function badField(name: string, value: unknown, example: string): Error {
  return badDeal("bad-field", {
    name,
    text: quoted(typeof value === "string" ? value : JSON.stringify(value)),
    example,
  });
}

/** Nothing, unless it is true or false as JSON, Python, R or a spreadsheet writes them. */
export function truthOf(value: unknown): boolean | undefined {
  if (typeof value === "boolean" || value === undefined) return value;
  const word = typeof value === "object" ? "" : `${value}`.trim();
  if (/^(?:true|1|1\.0|yes|verdadero)$/i.test(word)) return true;
  return /^(?:false|0|0\.0|no|falso)$/i.test(word) ? false : undefined;
}

export function rulesIn(tokens: readonly Token[]): Stated {
  return Object.fromEntries(tokens.flatMap(({ rule }) => (rule ? [rule] : [])));
}

function groupIn(fields: Fields, key: string): Stated {
  const group = fields[key];
  if (isObject(group)) return fieldsOf(group);
  const words = [group].flat().join(" ").slice(0, LIMITS.maxLineBytes);
  const tokens = tokenize(words).filter(({ kind }) => kind !== "delimiter");
  const isClear = tokens.every(({ rule, text }) => rule || /^(?:default|standard|usual)$/i.test(text));
  if (key === "rules" && !isClear) throw badField(key, group, `{"${RULES[0].name}": true}`);
  return rulesIn(tokens);
}

/** A size or a rule of no known spelling is passed on, to be refused with the other options. */
export function statedIn(own: Fields): Stated {
  let fields = own;
  for (const key of GROUP_KEYS) if (own[key] !== undefined) fields = { ...groupIn(own, key), ...fields };
  const stated: Fields = {};
  for (const key of SETUP_KEYS) {
    const value = fields[key];
    if (value === undefined || (key === "rows" && Array.isArray(value))) continue;
    if (key === "game") stated.game = typeof value === "string" ? value.trim().toLowerCase() : value;
    else if (SIDES.includes(key)) stated[key] = isNumeral(value) ? Number(value) : value;
    else stated[key] = truthOf(value) ?? value;
  }
  for (const [key, name] of NEGATIONS) {
    if (fields[key] === undefined) continue;
    const isOff = truthOf(fields[key]);
    stated[name] ??= isOff === undefined ? fields[key] : !isOff;
  }
  return stated;
}

/** The names that a deal came with. They say nothing of its tiles, and are passed on as they are. */
export interface Labels {
  readonly id?: DealId;
  readonly seed?: number;
  readonly index?: number;
}

const isCount = (value: unknown): boolean =>
  isNumeral(value) && Number(value) >= 0 && Number(value) <= LIMITS.maxInteger;

/** Another program may mean something else by these keys, so a value of another type is no label. */
export function labelsIn({ id, seed, index }: Fields): Labels {
  const labels: { -readonly [Key in keyof Labels]: Labels[Key] } = {};
  if (typeof id === "string" || Number.isFinite(id)) labels.id = id as DealId;
  if (isCount(seed)) labels.seed = Number(seed);
  if (isCount(index)) labels.index = Number(index);
  if (typeof id !== "string") return labels;
  if (id.length > LIMITS.maxIdLength) throw pastLimit("long-id", {});
  if (id.includes("\ufffd")) throw badDeal("not-utf8", { text: quoted(id) });
  return labels;
}
