// What a line of a file is. A row taken for a title would vanish and leave a different deal,
// so whatever might be a damaged row counts as a row, and is refused when its cells are read.

import { LIMITS } from "../../games/limits.ts";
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

/** What the rows have in common. */
export interface RowShape {
  readonly cols: number;
  readonly delimiter: string | undefined;
  readonly tileKinds: ReadonlySet<Token["kind"]>;
}

/** Faces in words. A language that is not here still shows by its pairs and its repetitions. */
const FACE = [
  "blank|double|zero|one|two|three|four|five|six|seven|eight|nine",
  "blanc[ao]?|doble|cero|pito|uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve",
  "zéro|un|deux|trois|quatre|cinq|due|tre|quattro|cinque|sei|um|dois|três|quatro",
  "null?|eins|zwei|drei|vier|fünf|sechs|een|twee|drie|vijf|zes",
  "ноль|один|два|три|четыре|пять|шесть|[零〇一二三四五六七八九]",
].join("|");
const ONE_FACE = new RegExp(`^(?:${FACE})$`);
const GLUED_FACES = new RegExp(`^(${FACE})(${FACE})$`);

const isNumber = (word: string): boolean => /^\d/.test(word);
const isFace = (word: string): boolean =>
  isNumber(word) ? `${Number(word)}` === word && Number(word) < LIMITS.maxSuits : ONE_FACE.test(word);

/** The words and numbers, but for a title's size and date. */
function wordsIn(text: string): string[] {
  const plain = text.toLowerCase().replace(/\d+ ?[x×] ?\d+|\d+([-/.])\d+\1\d+/, " ");
  const words = plain.match(/[\p{L}\p{M}]+|\d+/gu) ?? [];
  return words.flatMap((word) => GLUED_FACES.exec(word)?.slice(1) ?? word);
}

function cellsIn(text: string, delimiter: string | undefined): string[] {
  const space = /\S\s{2,}\S.*\s{2,}\S/.test(text) ? /\s{2,}/ : /\s/;
  return text
    .split(delimiter && text.includes(delimiter) ? delimiter : space)
    .filter((cell) => /[^\s"]/.test(cell));
}

const timesIn = (words: readonly string[], word: string): number =>
  words.filter((each) => each === word).length;

/** One name for each column, with or without a stem that all share: `A B C`, `Col 1, Col 2, Col 3`. */
function namesColumns(words: readonly string[], cols: number): boolean {
  const names = words.filter((word) => isFace(word) || timesIn(words, word) < cols);
  return new Set(names).size === names.length && [cols, cols + 1].includes(names.length);
}

/** `uno-cuatro`, `3 y 6` */
function isPair(cell: string): boolean {
  const words = wordsIn(cell);
  const ends = [words[0], words[words.length - 1]];
  return [2, 3].includes(words.length) && (ends.every(isFace) || !ends.some(isNumber));
}

/** A row draws its words from a few faces, where a title seldom says one twice. */
function repeatsItself(words: readonly string[], cols: number): boolean {
  if (words.length % cols !== 0) return false;
  const repeated = new Set(words.filter((word) => !isNumber(word) && timesIn(words, word) > 1));
  return repeated.size > 1 || (repeated.size === 1 && 2 * new Set(words).size <= words.length);
}

/** `cinco-cero`, `five two up` */
export function couldBeMove(text: string): boolean {
  const words = wordsIn(text);
  const faces = words.filter(isFace);
  return faces.length > 1 && 2 * faces.length >= words.length && !faces.every(isNumber);
}

/** Whether a title beside a deal could be one of its rows, without which the rest might still be a possible board. */
export function couldBeRow(
  { text, tokens }: { readonly text: string; readonly tokens: readonly Token[] },
  { cols, delimiter, tileKinds }: RowShape,
  side: "above" | "below",
): boolean {
  const cells = cellsIn(text, delimiter);
  const words = wordsIn(text);
  const hasTile =
    tokens.some(({ kind, text }) => tileKinds.has(kind) || (kind === "error" && /\p{L}/u.test(text))) &&
    tokens.some(({ kind }) => kind === "word");
  if (hasTile && cells.length === cols) return true;
  // Headers stand above; below, only letters or numbers mark the columns.
  const fillsCells = delimiter !== undefined && text.includes(delimiter) && cells.length >= cols;
  if (side === "below" && fillsCells && words.some((word) => word.length > 2)) return true;
  if (words.length > 4 * cols || namesColumns(words, cols)) return false;
  const faces = words.filter(isFace).length;
  const pairs = cells.filter(isPair).length;
  return (
    (faces > cols && 2 * faces > words.length) ||
    (pairs >= Math.max(2, cols - 1) && 2 * pairs > cells.length) ||
    repeatsItself(words, cols)
  );
}

/** Whether the text is how one of the rows begins, but for its own numbers and label. */
export function beginsLikeRow(text: string, rows: readonly string[]): boolean {
  const shapeOf = (line: string): string =>
    line
      .trim()
      .replace(/\d+/g, "0")
      .replace(/\b[a-z]\b/gi, "a");
  const shape = shapeOf(text);
  return shape !== "" && rows.some((row) => row.startsWith(text) || shapeOf(row).startsWith(shape));
}
