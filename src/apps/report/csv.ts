import { resolveSetup, type StudyResult, toCsv } from "../../index.ts";
import { rowsOf } from "./rows.ts";

const COLUMNS = ["series", "depth", "length", "count", "possible", "rate", "low", "high"] as const;

type Point = Partial<Record<(typeof COLUMNS)[number], string | number | null>>;

/** What a study's charts show, a row for each point. docs/formats.md explains the columns. */
export function chartsToCsv(result: StudyResult): string {
  const { seed, deals, curve = [], lengths = {} } = result;
  const points: Point[] = [
    ...curve.map(({ depth, sure, possible }) => ({ series: "curve", depth, count: sure, possible })),
    ...Object.entries(lengths).map(([length, count]) => ({ series: "lengths", length, count })),
    ...rowsOf(result).map(({ depth, won, unknown, interval: [low, high] }) => ({
      series: "wins",
      depth,
      count: won,
      possible: won + unknown,
      low,
      high,
    })),
  ];
  const study = { ...resolveSetup(result), seed, deals };
  const rows = points.map((point) => ({ ...study, ...point, rate: Number(point.count) / deals }));
  return toCsv([...Object.keys(study), ...COLUMNS], rows);
}
