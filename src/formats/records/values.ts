// The record in the fields of an object, which was read from JSON or a table.

import { badField, type Fields, isObject, type Labels, labelsIn, statedIn, truthOf } from "../text/fields.ts";
import { badDeal, quoted } from "../text/problems.ts";
import type { DealRecord } from "./record.ts";

type Known = "game" | "suits" | "rows" | "cols" | "deal" | "length" | "optimal" | "lowerBound" | "upperBound";

/** A record as it was read, with its rules beside these. A field without a value is left out. */
export type ReadRecord = Labels & {
  readonly [Name in Known | "depth" | "reason" | "nodes" | "seconds"]?: NonNullable<DealRecord[Name]>;
} & {
  readonly verdict?: "won" | "lost" | "unknown";
  /** As they were written. */
  readonly moves?: string | readonly string[];
  /** Whose game it was, if not a search's. */
  readonly player?: string;
};

const VERDICTS = new Map(
  Object.entries({
    won: ["win", "sat", "satisfiable", "solved", "solvable"],
    lost: ["loss", "unsat", "unsatisfiable", "unsolvable"],
    unknown: ["timeout", "indeterminate"],
  }).flatMap(([verdict, others]) => [verdict, ...others].map((word) => [word, verdict])),
);

function countOf(value: unknown): number | undefined {
  // 23.000 may be 23, or thousands.
  const isClear =
    typeof value === "number" ||
    (typeof value === "string" && /^\s*\d+(?:\.0|\.\d+e\+?\d+|e\+?\d+)?\s*$/i.test(value));
  return isClear && Number.isInteger(Number(value)) && Number(value) >= 0 ? Number(value) : undefined;
}

function secondsOf(value: unknown): number | undefined {
  const seconds = typeof value === "string" ? Number(value.replace(",", ".")) : value;
  return Number.isFinite(seconds) && (seconds as number) >= 0 ? (seconds as number) : undefined;
}

const textOf = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

/** A list may hold pairs of faces, or a model's literals. */
function movesOf(value: unknown): ReadRecord["moves"] {
  if (!Array.isArray(value)) return textOf(value);
  const isText = (item: unknown): boolean => typeof item === "string" && item !== "";
  return value.every(isText)
    ? value
    : value.map((item) => (isText(item) ? item : JSON.stringify(item) || "?"));
}

/** How each field is read, and an example for when it cannot be. */
export const READERS = new Map<string, readonly [read: (value: unknown) => unknown, example: string]>([
  ["deal", [textOf, '"1|0 . / 3|3 2|1"']],
  [
    "verdict",
    [
      (value) => VERDICTS.get(value as string) ?? VERDICTS.get(`${value}`.trim().toLowerCase()),
      "won, lost or unknown",
    ],
  ],
  ["moves", [movesOf, '"5|0 3|6"']],
  ["optimal", [truthOf, "true or false"]],
  ["seconds", [secondsOf, "0.25"]],
  ["player", [textOf, "greedy"]],
  ["reason", [(value) => `${value}`, "timeout"]],
  ...["suits", "rows", "cols", "length", "lowerBound", "upperBound", "depth", "nodes"].map(
    (name) => [name, [countOf, "12"]] as const,
  ),
]);

/** Unlike a row of totals, or the summary of a study. */
export const isOfDeal = (record: Fields): boolean =>
  (record.verdict ?? record.deal ?? record.id ?? record.index) !== undefined;

export function recordIn(fields: Fields): ReadRecord {
  if (fields.error !== undefined && fields.verdict === undefined) {
    const { error } = fields;
    throw badDeal("error-record", { text: quoted(`${isObject(error) ? error.message : error}`) });
  }
  const record: Fields = Object.assign(statedIn(fields), labelsIn(fields));
  for (const name in fields) {
    const reader = READERS.get(name);
    if (!reader) continue;
    record[name] = reader[0](fields[name]);
    if (record[name] === undefined) throw badField(name, fields[name], reader[1]);
  }
  if (!isOfDeal(record)) throw badDeal("empty-deal", {});
  return record;
}
