// What can be wrong with the text of deals, moves or records. Particulars named `text` come from `quoted`.

import { FichasError, located, refusals } from "../../games/errors.ts";
import type { Size } from "../../games/grid.ts";
import { LIMITS } from "../../games/limits.ts";

interface Quote {
  readonly text: string;
}

export interface Mismatch {
  readonly side: keyof Size;
  readonly found: number;
  readonly expected: number;
}

interface RaggedRow {
  readonly row: number;
  readonly length: number;
  readonly usual: number;
  /** Whether all the other rows agree. */
  readonly isAlone: boolean;
}

export type FileType = keyof typeof FILE_TYPES;

const FILE_TYPES = {
  zip: "a spreadsheet, document or zip archive; save it as CSV or plain text",
  office: "an Excel or Word file; save it as CSV or plain text",
  rtf: "rich text; save it as plain text",
  pdf: "a PDF; copy the deal into a text file",
  picture: "a picture; type the deal into a text file",
  compressed: "compressed; unpack it first",
  utf32: "UTF-32 text; save it as UTF-8",
  binary: "not text, or is UTF-16 without its byte-order mark; save it as UTF-8",
};

export const SIDES = { suits: "suits", rows: "rows", cols: "columns" };

const NEEDS_SLASHES = 'a deal on one line needs "/" between its rows, or after its only row';
const TO_COMMENT = 'start the line with "# " to make it a comment';

export const TEXT_PROBLEMS = {
  "not-text": ({ type }: { type: FileType }): string => `This is ${FILE_TYPES[type]}`,
  "no-deal": (): string => "there is no deal in the file",
  "second-deal": (): string => "a second deal, where only one was expected",
  "second-board": (): string =>
    'a second board starts here; give each board its own file, or write one deal a line with "/" between its rows',
  "other-game": ({ game, asked }: { game: string; asked: string }): string =>
    `this is a deal of ${game}, not of ${asked}`,
  "in-boxes": (): string => "these tiles are drawn in boxes; write each on one line, like 6|5",
  "cut-short": ({ text }: Quote): string =>
    `the text stops at ${text}, as if the deal were cut short; complete it, or remove that`,

  "long-line": (): string => `a line has at most ${LIMITS.maxLineBytes / 2 ** 10} KB; write one deal a line`,
  "long-id": (): string => `an id has at most ${LIMITS.maxIdLength} characters`,
  "long-json": (): string =>
    `a JSON document has at most ${LIMITS.maxJsonBytes / 2 ** 20} MB; write one deal a line, as JSON or as text`,
  "long-side": ({ side, found }: Omit<Mismatch, "expected">): string =>
    `a deal has at most ${LIMITS.maxSide} ${SIDES[side]}, and this has ${found}`,
  "endless-rows": (): string => `a deal has at most ${LIMITS.maxSide} rows; ${NEEDS_SLASHES}`,

  "broken-json": (): string => "the JSON that starts here is broken; check its quotes, commas and brackets",
  unclosed: (): string =>
    "the JSON or list that starts here is broken or cut short: its brackets never close",
  "json-without-deal": (): string => 'this JSON holds no deal; give it a field "deal" or "cells"',
  "broken-quotes": (): string => "a quote in this row is never closed, or stands inside a cell",
  "ragged-record": ({ found, expected }: Omit<Mismatch, "side">): string =>
    `this row has ${found} ${found === 1 ? "cell" : "cells"}, and the header ${expected}` +
    (found > expected ? "; put quotes around a cell that holds the delimiter" : "; it may be cut short"),
  "empty-deal": (): string => "this record has no deal",
  "bad-field": ({ name, text, example }: Quote & { name: string; example: string }): string =>
    `${text} cannot be read as "${name}"; write it like ${example}`,
  "error-record": ({ text }: Quote): string => `this record holds an error in place of an answer: ${text}`,
  "not-a-record": ({ text }: Quote): string => `${text} is not a record; ${TO_COMMENT}`,
  "no-record": (): string =>
    'there are no records here: JSON lines, or CSV with a header that names a "deal" or a "verdict"',

  "not-a-deal": ({ text }: Quote): string => `${text} is not a deal; ${TO_COMMENT}`,
  "between-rows": ({ text }: Quote): string => `${text} stands between the rows of a deal; ${TO_COMMENT}`,
  "maybe-row": ({ text }: Quote): string =>
    `${text} could be a title or a damaged row; write its tiles like 6|5, or ${TO_COMMENT}`,
  "one-row": (): string => `this is only one row; ${NEEDS_SLASHES}`,
  "ragged-row": ({ row, length, usual, isAlone }: RaggedRow): string =>
    `row ${row} has ${length} ${length === 1 ? "tile" : "tiles"}, ${isAlone ? "the others" : "another"} ${usual}` +
    (length < usual ? '; write "." where there is no tile' : ""),
  "maybe-numbering": (): string =>
    "01, 02, 03… could be numbering or tiles; remove it, or write tiles like 0|1",

  "not-a-tile": ({ text }: Quote): string => `${text} is not a tile; write tiles like 6|5`,
  "not-utf8": ({ text }: Quote): string => `${text} has bytes that are not UTF-8; save the file as UTF-8`,
  "unordered-faces": ({ text }: Quote): string =>
    `${text} does not say which way the tile lies; write its faces in order, like [6, 5]`,
  "date-cell": ({ text }: Quote): string =>
    `${text} is a date or a time: a spreadsheet made it of a tile. ` +
    "Format the cells as text and type it again, or write tiles like 6|5",
  "error-cell": ({ text }: Quote): string =>
    `${text} is not a tile but a spreadsheet's error; mend that cell and save it again`,
  "maybe-number": ({ text }: Quote): string =>
    `${text} could be a number or a tile, since other tiles have their faces apart; write it like them`,
  "number-cell": ({ text }: Quote): string =>
    `${text} is a number, not a tile (spreadsheets drop the zero of 06); write both faces, like 0|6`,
  "lies-flat": ({ text }: Quote): string =>
    `${text} lies flat, which makes another game; leave out the upright rule (--upright)`,
  "stands-upright": ({ text }: Quote): string =>
    `${text} stands upright, which makes another game; choose the upright rule (--upright)`,

  "not-as-asked": ({ option, asked }: { option: string; asked: unknown }): string =>
    `this deal's ${option} is not ${asked}, as was asked`,
  "two-rules": (): string => "this deal gives one rule as both on and off",
  "size-not-as-asked": ({ side, found, expected }: Mismatch): string =>
    `this deal has ${found} ${SIDES[side]}, not ${expected}; leave that option out`,
  "size-not-as-stated": ({ side, found, expected }: Mismatch): string =>
    `this deal has ${found} ${SIDES[side]}, but its text says ${expected}; a part may be missing`,

  "moves-not-text": (): string => "Moves must be given as a string",
  "long-moves": (): string => `The text of a line of play has at most ${LIMITS.maxJsonBytes / 2 ** 20} MB`,
  "no-moves": (): string => "The input that should hold the moves is empty",
  "no-answer": (): string => "The solver found no plan or model, so there is no line to replay",
  "missing-tile": ({ text }: Quote): string => `a tile is missing after ${text}`,
  misnumbered: ({ text }: Quote): string =>
    `${text} does not fit the count of the moves; one may be missing or damaged`,
  "misshapen-move": ({ text, game, example }: Quote & { game: string; example: string }): string =>
    `${text} is not a ${game} move; write it like ${example}`,
  "two-directions": ({ move, ways }: { move: string; ways: readonly string[] }): string =>
    `${move} has two directions, ${ways[0]} and ${ways[1]}`,
};

export const badDeal = refusals("bad-deal", TEXT_PROBLEMS);
export const badMove = refusals("bad-move", TEXT_PROBLEMS);
export const contradiction = refusals("bad-option", TEXT_PROBLEMS);
export const pastLimit = refusals("limit", TEXT_PROBLEMS);

/** Why there is nothing where a deal or a record should be. Lines count from 1. */
export interface Refusal {
  readonly line: number;
  readonly error: FichasError;
}

/** An error without a place is put at `line`. Anything but a `FichasError` is thrown again. */
export function refused(line: number, error: unknown): Refusal {
  if (!(error instanceof FichasError)) throw error;
  return { line: error.problem?.place?.line ?? line, error: located(error, { line }) };
}

export function refusedLine(
  kind: "between-rows" | "cut-short" | "maybe-row" | "not-a-deal" | "not-a-record",
  { line, text }: Quote & { readonly line: number },
): Refusal {
  return refused(line, badDeal(kind, { text: quoted(text) }));
}

/** Text from a file, made safe and short enough for a message. */
export function quoted(text: string): string {
  const shown = Array.from(text.trim().slice(0, 50).replaceAll("\t", " ").replace(/\p{C}/gu, "�"));
  return `"${shown.slice(0, 24).join("")}${shown.length > 24 ? "…" : ""}"`;
}
