// The small words that messages are made of, in each language.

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

export type Language = "en" | "es";

/** "a, b and c". By hand, since loading Intl would take longer than solving a deal. */
export function listed(items: readonly (string | number)[], conjunction = "and"): string {
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** As `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** `no-column-sum`: the flag that turns an option or a rule on or off, without its dashes. */
export function flagWord(name: string, isOn = true): string {
  return `${isOn ? "" : "no-"}${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}
