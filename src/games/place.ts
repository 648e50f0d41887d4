import type { Language } from "./language.ts";

/** Where a fault lies. Everything counts from 1, as people count. */
export interface Place {
  readonly line?: number;
  /** With `line`, for a fault of several lines together. */
  readonly lastLine?: number;
  /** Where the line does not tell it. */
  readonly row?: number;
  readonly cell?: number;
  /** In a line of play. */
  readonly move?: number;
}

const NAMES = {
  en: { line: "line", lines: "lines", to: "to", row: "row", cell: "cell", move: "move" },
  es: { line: "línea", lines: "líneas", to: "a", row: "fila", cell: "casilla", move: "jugada" },
};

/** "line 2, cell 3" */
export function placeName(place: Place, language: Language = "en"): string {
  const names = NAMES[language];
  if (place.lastLine) return `${names.lines} ${place.line} ${names.to} ${place.lastLine}`;
  return (["line", "row", "cell", "move"] as const)
    .flatMap((part) => (place[part] ? `${names[part]} ${place[part]}` : []))
    .join(", ");
}
