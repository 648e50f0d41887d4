// From the tokens of a deal's rows to a rectangle of cells.

import { type Grid, placeAt, placeOfAll } from "../../games/grid.ts";
import { LIMITS } from "../../games/limits.ts";
import type { Cell } from "../../games/tile.ts";
import { badDeal, pastLimit, quoted } from "../text/problems.ts";
import { countsUp } from "../text/roles.ts";
import { type Token, whyNoTile } from "../text/tokens.ts";

export interface Row {
  readonly line: number;
  readonly tokens: readonly Token[];
  /** Whether its line has a slash. */
  readonly closed: boolean;
  /** The words for rules that stood on its line. */
  readonly rules?: readonly Token[];
}

/** An empty cell of a spreadsheet: a hole inside the deal, padding around it. */
const EMPTY: Token = { kind: "hole", text: "" };

/** Of the delimiters on a line, the first of these parts its cells and the rest are mere space. */
const DELIMITERS = [";", ",", "|", "│", "\t"];

export function delimiterOf(tokens: readonly Token[]): string | undefined {
  return DELIMITERS.find((mark) => tokens.some(({ text }) => text === mark));
}

/** Replaces the delimiters by the empty cells that they enclose. */
function withEmptyCells(tokens: readonly Token[]): readonly Token[] {
  if (!tokens.some(({ kind }) => kind === "delimiter")) return tokens;
  const delimiter = delimiterOf(tokens);
  const cells: Token[] = [];
  let isEmpty = true;
  for (const token of tokens) {
    if (token.kind !== "delimiter") {
      cells.push(token);
      isEmpty = false;
    } else if (token.text === delimiter) {
      if (isEmpty) cells.push(EMPTY);
      isEmpty = true;
    }
  }
  return isEmpty ? [...cells, EMPTY] : cells;
}

const firstFilled = (tokens: readonly Token[]): number => tokens.findIndex((token) => token !== EMPTY);
const filledLength = (tokens: readonly Token[]): number =>
  tokens.findLastIndex((token) => token !== EMPTY) + 1;

const isBullet = ({ text }: Token): boolean => /^[-+*·•◦‣▪●]$/.test(text);

/** The first row of a deal on one line, without the number or the bullet that it has in a list. */
function withoutItemMark([first, second]: readonly (readonly Token[])[]): readonly Token[] {
  const isNamed = /^(?:deal|game|reparto|partida)$/i.test(first[0]?.text);
  const [mark, ...rest] = first.slice(isNamed ? 1 : 0);
  if (!mark || (second && rest.length !== second.length)) return first;
  const isNumber =
    mark.kind === "number" || (mark.kind === "digits" && rest.some(({ kind }) => kind === "tile"));
  return isNumber || mark.kind === "label" || (second && isBullet(mark)) ? rest : first;
}

/** The rows on one line of text: several if slashes part them. */
export function rowsOf(line: number, lineTokens: readonly Token[]): Row[] {
  const rules = lineTokens.filter(({ rule }) => rule);
  const tokens = withEmptyCells(lineTokens.filter(({ rule }) => !rule));
  if (!tokens.some(({ kind }) => kind === "slash")) return [{ line, tokens, closed: false, rules }];
  const rows: Token[][] = [[]];
  for (const token of tokens.slice(firstFilled(tokens), filledLength(tokens))) {
    if (token.kind === "slash") rows.push([]);
    else rows[rows.length - 1].push(token);
  }
  if (rows[rows.length - 1].length === 0) rows.pop();
  return rows.map((row, at) => ({
    line,
    tokens: at === 0 ? withoutItemMark(rows) : row,
    closed: true,
    rules,
  }));
}

/** Nothing, unless every row starts with the same bullet. Some are also holes, so this is only a second reading. */
export function withoutBullets(rows: readonly Row[]): Row[] | undefined {
  const [bullet] = rows[0].tokens;
  const isList = bullet && isBullet(bullet) && rows.every(({ tokens }) => tokens[0]?.text === bullet.text);
  return isList ? rows.map((row) => ({ ...row, tokens: row.tokens.slice(1) })) : undefined;
}

/** Drops the empty columns on either side, and a column of row labels. */
function withoutMargins(rows: readonly (readonly Token[])[]): (readonly Token[])[] {
  let left = Math.max(0, Math.min(...rows.map(firstFilled)));
  const right = Math.max(...rows.map(filledLength));
  if (rows.length > 1 && !rows[0][left]?.tile && countsUp(rows.map((row) => row[left]))) {
    // Among tiles like 64, a bare 1 may be 01 without its zero.
    const isAmbiguous = rows.some((row) => row[left].kind === "number" && row[left + 1]?.kind === "digits");
    if (!isAmbiguous) left++;
  }
  return rows.map((row) => (left === 0 && row.length <= right ? row : row.slice(left, right)));
}

/** Among tiles like `64`, a first row or column of 01, 02, 03 may only number the others. */
function checkNoPaddedNumbers(rows: readonly (readonly Token[])[], lines: readonly number[]): void {
  if (rows[0][0]?.kind !== "digits") return;
  const isNumbering = (tokens: readonly (Token | undefined)[]): boolean =>
    tokens.length > 2 && tokens.every((token, at) => token?.text === String(at + 1).padStart(2, "0"));
  if (!isNumbering(rows[0]) && !isNumbering(rows.map(([first]) => first))) return;
  throw badDeal("maybe-numbering", {}, { line: lines[0] });
}

function checkRectangle(rows: readonly (readonly Token[])[], lines: readonly number[]): void {
  if (rows.every((row) => row.length === rows[0].length)) return;
  const rowsAsLong = (length: number): number => rows.filter((row) => row.length === length).length;
  const usual = rows.map((row) => row.length).sort((a, b) => rowsAsLong(b) - rowsAsLong(a) || b - a)[0];
  const odd = rows.findIndex((row) => row.length !== usual);
  const isAlone = rowsAsLong(usual) === rows.length - 1 && rows.length > 2;
  throw badDeal(
    "ragged-row",
    { row: odd + 1, length: rows[odd].length, usual, isAlone },
    { line: lines[odd] },
  );
}

export function checkSide(lines: Grid["lines"], side: "rows" | "cols", found: number): void {
  if (found > LIMITS.maxSide) throw pastLimit("long-side", { side, found }, placeOfAll(lines));
}

/** `upright` is how tiles must lie, where that matters to the game. */
export function boardOf(source: readonly Row[], upright: boolean | undefined): Grid {
  const lines = source.map(({ line }) => line);
  checkSide(lines, "rows", source.length);

  const rows = withoutMargins(source.map(({ tokens }) => tokens));
  checkNoPaddedNumbers(rows, lines);
  const hasPartedFaces = rows.some((row) => row.some(({ kind, tile }) => tile && kind !== "digits"));
  const whyRefused = (
    token: Token,
  ): ReturnType<typeof whyNoTile> | "lies-flat" | "stands-upright" | "unordered-faces" | undefined => {
    if (token.kind === "hole") return undefined;
    if (!token.tile || (token.kind === "digits" && hasPartedFaces)) return whyNoTile(token);
    if (!token.lies || upright === undefined || token.lies === (upright ? "standing" : "flat"))
      return undefined;
    return token.lies === "unordered" ? "unordered-faces" : upright ? "lies-flat" : "stands-upright";
  };

  const cells: Cell[] = [];
  rows.forEach((tokens, row) => {
    tokens.forEach((token, col) => {
      const kind = whyRefused(token);
      if (kind) throw badDeal(kind, { text: quoted(token.text) }, placeAt(lines, row, col));
      cells.push(token.tile ?? null);
    });
  });
  checkRectangle(rows, lines);
  return { rows: rows.length, cols: rows[0].length, cells, lines };
}
