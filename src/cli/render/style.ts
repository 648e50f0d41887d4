import { styleText } from "node:util";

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
