import { styleText } from "node:util";
import { escapeControls } from "../../../index.ts";

/** `hasColors` honours NO_COLOR and TERM. */
const hasColour = Boolean(process.stdout.isTTY) && process.stdout.hasColors();

export type Style = (text: string) => string;

const style =
  (format: Parameters<typeof styleText>[0]): Style =>
  (text) =>
    hasColour ? styleText(format, text) : text;

export const plain: Style = (text) => text;
export const bold = style("bold");
export const dim = style("dim");
export const good = style(["bold", "green"]);
export const bad = style(["bold", "red"]);
export const unsure = style(["bold", "yellow"]);
export const accent = style("cyan");

/** The columns that output may fill. */
export function width(): number {
  return process.stdout.columns || 80;
}

/** Breaks plain prose at spaces. */
export function wrapped(text: string): string {
  const line = new RegExp(`(.{1,${Math.min(width(), 100) - 1}})(?: |$)`, "g");
  return text.replace(line, "$1\n").trimEnd();
}

/** Blocks of text with a blank line between them. Those that are missing are left out. */
export function paragraphs(...blocks: readonly (string | false | undefined)[]): string {
  return blocks.filter(Boolean).join("\n\n");
}

/** The weights and colours above. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they begin with an escape
const STYLE = /(\x1b\[(?:[12]|22|3[1-69])m)/;

/** For a terminal: our styles pass, and no other control does. */
export function escapeAllButStyles(text: string): string {
  return text
    .split(STYLE)
    .map((part, at) => (at % 2 ? part : escapeControls(part)))
    .join("");
}

const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/** A bar over a share of `columns`. Only a share of nothing is invisible. */
export function bar(share: number | null, columns: number): string {
  const eighths = share ? Math.max(1, Math.round(Math.min(share, 1) * columns * 8)) : 0;
  return "█".repeat(eighths >> 3) + EIGHTHS[eighths & 7];
}

/** Indented, with every column aligned on the right but the last, which may hold a bar. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = header.map((title, column) =>
    Math.max(title.length, ...rows.map((row) => row[column].length)),
  );
  const line = (cells: readonly string[]): string =>
    `  ${cells.map((cell, column) => (column < cells.length - 1 ? cell.padStart(widths[column]) : cell)).join("  ")}`.trimEnd();
  return [dim(line(header)), ...rows.map(line)].join("\n");
}
