import { dim } from "./style.ts";

/** Indented, with every column aligned on the right but the last, which may hold a bar. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = header.map((title, column) =>
    Math.max(title.length, ...rows.map((row) => row[column].length)),
  );
  const line = (cells: readonly string[]): string =>
    `  ${cells.map((cell, column) => (column < cells.length - 1 ? cell.padStart(widths[column]) : cell)).join("  ")}`.trimEnd();
  return [dim(line(header)), ...rows.map(line)].join("\n");
}
