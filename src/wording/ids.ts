// Users' own names for their deals and files, written so that they stay text.

import type { DealId } from "../games/position.ts";
import { clean } from "./clean.ts";

/** What a spreadsheet takes for a formula, and the apostrophe that marks text, so that one can always be cut. */
const NEEDS_MARK = /^(?:\s*[-+=@－＋＝＠]|['\t\r\n])/;

export function csvText(value: DealId | undefined = ""): string {
  const text = clean(`${value}`).replace(NEEDS_MARK, "'$&");
  // Some spreadsheets part cells at a semicolon or a tab.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** As JSON, which is also safe in a terminal. */
export function quoted(value: DealId): string {
  return clean(JSON.stringify(value));
}

/** As one word of a shell command, and never an option. */
export function shellWord(path: string): string {
  const word = /^-./.test(path) ? `./${path}` : path;
  return /^[\w./+:@%,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

export const fileName = (path: string): string => (path === "-" ? "standard input" : clean(path));
