// What a line of a file is. A row taken for a title would vanish and leave a different deal,
// so whatever might be a damaged row counts as a row, and is refused when its cells are read.

import { isSurelyTile, type Token } from "./tokens.ts";

export type Role = "blank" | "title" | "tiles";

/** Rules and frames, as in `-----`, `|---|---|` or `╭───╮`. */
const DECORATION = /^(?:[-=_*~:+|]{3,}|[+|[\]\u2500-\u257f]+)$/;

/** One `4x4` is a size in a title; several are more likely tiles. */
const SIZE = /^\d+[x×]\d+$/i;

/** What a numeral or a label counts, with `a` as 1. */
function ordinalOf(token: Token | undefined): number {
  if (!token || (token.kind !== "label" && !/^(?:0|[1-9]\d*|[a-z])$/i.test(token.text))) return Number.NaN;
  const [, digits, letter] = /(\d+)\W*$|([a-z])\W*$/i.exec(token.text) ?? [];
  return digits ? Number(digits) : Number.parseInt(letter, 36) - 9;
}

/** Whether the tokens count up from 0, 1 or a, as the headers of columns or the labels of rows do. */
export function countsUp(tokens: readonly (Token | undefined)[]): boolean {
  const values = tokens.map(ordinalOf);
  return values[0] <= 1 && values.every((value, at) => value === values[0] + at);
}

export function roleOf(tokens: readonly Token[]): Role {
  if (tokens.some(isSurelyTile)) return "tiles";
  const content = tokens.filter(({ kind }) => kind !== "delimiter");
  if (content.every(({ text }) => DECORATION.test(text))) return "blank";

  const sizes = content.filter(({ text }) => SIZE.test(text)).length;
  const words = content.filter(({ kind }) => kind === "word").length - (sizes > 1 ? sizes : 0);
  if (words > 0) {
    const dates = content.filter(({ kind }) => kind === "date").length;
    const maybeTiles =
      content.filter(({ kind, tile }) => tile || kind === "error").length +
      (dates > 1 ? dates : 0) +
      (sizes > 1 ? sizes : 0);
    return maybeTiles > words + (content.some(({ kind }) => kind === "tile") ? 1 : 0) ? "tiles" : "title";
  }
  const isDateline = content.length === 1 && content[0].kind === "date";
  return isDateline || (content.length > 1 && countsUp(content)) ? "title" : "tiles";
}
