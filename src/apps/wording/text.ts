// Lists and names as people read them. By hand, since loading Intl would take longer than solving a deal.

import { type DealId, escapeControls } from "../../index.ts";

/** "a, b and c" */
export function listed(items: readonly (string | number)[], conjunction = "and"): string {
  return [items.slice(0, -1).join(", "), ...items.slice(-1)]
    .filter((part) => part !== "")
    .join(` ${conjunction} `);
}

/** As `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const keys = items.map(keyOf);
  return new Map([...new Set(keys)].map((key) => [key, items.filter((_, at) => keys[at] === key)]));
}

/** As JSON, which is also safe in a terminal. */
export const quoted = (id: DealId): string => escapeControls(JSON.stringify(id));

export const fileName = (path: string): string => (path === "-" ? "standard input" : escapeControls(path));
