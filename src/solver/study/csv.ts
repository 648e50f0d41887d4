import { toCsv } from "../../formats/records/writer.ts";
import { RULES } from "../../games/setup.ts";
import type { RareResult, StudyResult } from "./result.ts";

/** Scripts read these by name and by place: add to the end. */
// biome-ignore format: a list
const COLUMNS = [
  "game", "suits", "rows", "cols", ...new Set(RULES.map(({ name }) => name).sort()), "depth", "optimal", "seed", "shard",
  "requested", "complete", "deals", "won", "lost", "unknown", "rate", "low", "high", "confidence", "unproved",
  "nodes", "seconds", "maxNodes", "maxMemory", "solverVersion", "solverVersions",
  "method", "samples", "reliable", "effectiveSamples", "tail", "unknownSamples", "player", "bad",
  "meanLengthLow", "meanLengthHigh", "without",
];

/** A header, then a row for each study and depth. What does not apply, or has no limit, is empty. */
export function studiesToCsv(results: readonly (StudyResult | RareResult)[]): string {
  const rows = results.flatMap((result) =>
    (result.depths ?? [result]).map((rate, order, all) => {
      const [low, high] = rate.interval;
      // Lines are sought only at the greatest depth.
      const [meanLengthLow, meanLengthHigh] = (order === all.length - 1 && result.meanLength) || [];
      return { ...result, ...rate, low, high, meanLengthLow, meanLengthHigh };
    }),
  );
  return toCsv(COLUMNS, rows);
}
