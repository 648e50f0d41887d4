// What a line of a file is. A row taken for a title would vanish and leave a different deal,
// so whatever might be a damaged row counts as a row, and is refused when its cells are read.

import { isSurelyTile, type Token } from "./tokens.ts";

export type Role = "blank" | "title" | "tiles";

/** Rules and frames, as in `-----`, `|---|---|` or `╭───╮`. */
const DECORATION = /^(?:[-=_*~:+|]{3,}|[+|[\]\u2500-\u257f]+)$/;

/** Whether the tokens count up from 0 or 1, as the headers of columns or the labels of rows do. */
export function countsUp(tokens: readonly (Token | undefined)[]): boolean {
  const values = tokens.map((token) => {
    const isNumeral = token && (token.kind === "label" || /^(0|[1-9]\d*)$/.test(token.text));
    return isNumeral ? Number(token.text.replace(/\D/g, "")) : Number.NaN;
  });
  return values[0] <= 1 && values.every((value, at) => value === values[0] + at);
}

export function roleOf(tokens: readonly Token[]): Role {
  if (tokens.some(isSurelyTile)) return "tiles";
  const content = tokens.filter(({ kind }) => kind !== "delimiter");
  if (content.every(({ text }) => DECORATION.test(text))) return "blank";

  const words = content.filter(({ kind }) => kind === "word").length;
  if (words > 0) {
    const maybeTiles = content.filter(({ kind, tile }) => tile || kind === "date").length;
    return maybeTiles >= 2 && maybeTiles > words + 1 ? "tiles" : "title";
  }
  const isDateline = content.length === 1 && content[0].kind === "date";
  return isDateline || countsUp(content) ? "title" : "tiles";
}
