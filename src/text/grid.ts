// From the tokens of a deal's rows to a rectangle of cells.

import { type Grid, placeAt } from "../games/grid.ts";
import { LIMITS } from "../games/limits.ts";
import type { Cell } from "../games/tile.ts";
import { faultAt, faultOf } from "./board.ts";
import { countsUp } from "./roles.ts";
import { quoted, type Token, whyNoTile } from "./tokens.ts";

export interface Row {
  readonly line: number;
  readonly tokens: readonly Token[];
  /** Whether its line has a slash. */
  readonly closed: boolean;
}

/** An empty cell of a spreadsheet: a hole inside the deal, padding around it. */
const EMPTY: Token = { kind: "hole", text: "" };

/** Of the delimiters on a line, the first of these parts its cells and the rest are mere space. */
const DELIMITERS = [";", ",", "|", "│", "\t"];

/** Replaces the delimiters by the empty cells that they enclose. */
function withEmptyCells(tokens: readonly Token[]): readonly Token[] {
  if (!tokens.some(({ kind }) => kind === "delimiter")) return tokens;
  const delimiter = DELIMITERS.find((mark) => tokens.some(({ text }) => text === mark));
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

/** The rows on one line of text: several if slashes part them. */
export function rowsOf(line: number, lineTokens: readonly Token[]): Row[] {
  const tokens = withEmptyCells(lineTokens);
  if (!tokens.some(({ kind }) => kind === "slash")) return [{ line, tokens, closed: false }];
  const rows: Token[][] = [[]];
  for (const token of tokens.slice(firstFilled(tokens), filledLength(tokens))) {
    if (token.kind === "slash") rows.push([]);
    else rows[rows.length - 1].push(token);
  }
  if (rows[rows.length - 1].length === 0) rows.pop();
  return rows.map((row) => ({ line, tokens: row, closed: true }));
}

/** Drops the empty columns on either side, and a column of row numbers. */
function withoutMargins(rows: readonly (readonly Token[])[]): (readonly Token[])[] {
  let left = Math.max(0, Math.min(...rows.map(firstFilled)));
  const right = Math.max(...rows.map(filledLength));
  if (rows.length > 1 && !rows[0][left]?.tile && countsUp(rows.map((row) => row[left]))) {
    // Among tiles like 64, a bare 1 may be 01 without its zero.
    const isAmbiguous = rows.some((row) => row[left].kind !== "label" && row[left + 1]?.kind === "digits");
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
  throw faultOf([lines[0]], "01, 02, 03… could be numbering or tiles; remove it, or write tiles like 0|1");
}

function checkRectangle(rows: readonly (readonly Token[])[], lines: readonly number[]): void {
  if (rows.every((row) => row.length === rows[0].length)) return;
  const rowsAsLong = (length: number): number => rows.filter((row) => row.length === length).length;
  const usual = rows.map((row) => row.length).sort((a, b) => rowsAsLong(b) - rowsAsLong(a) || b - a)[0];
  const odd = rows.findIndex((row) => row.length !== usual);
  const { length } = rows[odd];
  const others = rowsAsLong(usual) === rows.length - 1 && rows.length > 2 ? "the others" : "another";
  const hint = length < usual ? `; write "." where there is no tile` : "";
  const cause = `row ${odd + 1} has ${length} ${length === 1 ? "tile" : "tiles"}, ${others} ${usual}${hint}`;
  throw faultOf([lines[odd]], cause);
}

export function checkSide(lines: Grid["lines"], length: number, what: string): void {
  if (length <= LIMITS.maxSide) return;
  throw faultOf(lines, `a deal has at most ${LIMITS.maxSide} ${what}, and this has ${length}`, "limit");
}

/** `upright` is how tiles must lie, where that matters to the game. */
export function boardOf(source: readonly Row[], upright: boolean | undefined): Grid {
  const lines = source.map(({ line }) => line);
  checkSide(lines, source.length, "rows");

  const rows = withoutMargins(source.map(({ tokens }) => tokens));
  checkNoPaddedNumbers(rows, lines);
  const hasPartedFaces = rows.some((row) => row.some(({ kind, tile }) => tile && kind !== "digits"));
  const whyRefused = (token: Token): string | undefined => {
    if (token.kind === "hole") return undefined;
    if (!token.tile || (token.kind === "digits" && hasPartedFaces)) return whyNoTile(token);
    if (token.upright === undefined || upright === undefined || token.upright === upright) return undefined;
    const [drawn, wayOut] = upright ? ["lies flat", "leave out"] : ["stands upright", "choose"];
    return `${quoted(token.text)} ${drawn}, which makes another game; ${wayOut} the upright rule (--upright)`;
  };

  const cells: Cell[] = [];
  rows.forEach((tokens, row) => {
    tokens.forEach((token, col) => {
      const cause = whyRefused(token);
      if (cause) throw faultAt(placeAt(lines, row, col), cause);
      cells.push(token.tile ?? null);
    });
  });
  checkRectangle(rows, lines);
  return { rows: rows.length, cols: rows[0].length, cells, lines };
}
