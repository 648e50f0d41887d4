import { type DeclaredRule, RULES } from "../games/setup.ts";
import { playedIn, type RareResult, type StudyResult } from "./result.ts";

/** Scripts read these by name and by place: add to the end. */
// biome-ignore format: a list
const COLUMNS = [
  "game", "suits", "rows", "cols", "depth", "optimal", "seed", "shard",
  "requested", "complete", "deals", "won", "lost", "unknown", "rate", "low", "high", "confidence", "unproved",
  "nodes", "seconds", "maxNodes", "maxMemory", "solverVersion", "solverVersions",
  "method", "samples", "reliable", "effectiveSamples", "tail", "unknownSamples", "player", "bad",
];

const placeOf = ({ column = Number.MAX_SAFE_INTEGER }: DeclaredRule): number => column;
for (const rule of RULES.toSorted((a, b) => placeOf(a) - placeOf(b))) {
  if (!COLUMNS.includes(rule.name)) COLUMNS.splice(placeOf(rule), 0, rule.name);
}

/** A header, then a row for each study and depth. What does not apply, or has no limit, is empty. */
export function studiesToCsv(results: readonly (StudyResult | RareResult)[]): string {
  const rows = results.flatMap((result) =>
    (result.depths ?? [result]).map((rate) => {
      const [low, high] = rate.interval;
      const row: Record<string, unknown> = { ...result, ...rate, low, high };
      row.solverVersions = result.solverVersions?.join(" ");
      if (playedIn(result) === 0) row.rate = undefined;
      return COLUMNS.map((column) => row[column]);
    }),
  );
  return [COLUMNS, ...rows].map((cells) => `${cells.join(",")}\n`).join("");
}
