// Users' own names for their deals and files, written so that they stay text.

import type { DealId } from "../games/position.ts";

/** Controls other than tabs and line ends, and the marks that reorder text. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const UNSAFE = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|\r(?!\n)/g;

/** Text that cannot drive a terminal. Controls are spelled as in JSON, so a line of JSON keeps its meaning. */
export function escapeControls(text: string): string {
  return text.replace(UNSAFE, (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** What a spreadsheet takes for a formula, and the apostrophe that marks text, so that one can always be cut. */
const NEEDS_MARK = /^(?:\s*[-+=@－＋＝＠]|['\t\r\n])/;

/** Undoes the mark that `csvText` gives a cell. */
export const unmarked = (cell: string): string =>
  cell[0] === "'" && NEEDS_MARK.test(cell.slice(1)) ? cell.slice(1) : cell;

export function csvText(value: DealId | undefined = ""): string {
  const text = escapeControls(`${value}`).replace(NEEDS_MARK, "'$&");
  // Some spreadsheets part cells at a semicolon or a tab.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** As JSON, which is also safe in a terminal. */
export function quoted(value: unknown): string {
  return escapeControls(JSON.stringify(value));
}

/** As one word of a shell command, and never an option. */
export function shellWord(path: string): string {
  const word = /^-./.test(path) ? `./${path}` : path;
  return /^[\w./+:@%,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
