import { median } from "simple-statistics";
import { type Change, changeOf } from "./change.ts";
import type { Row } from "./record.ts";
import { noiseOf } from "./samples.ts";

export interface Figures extends Row {
  readonly dealsPerSecond: number;
  readonly nodesPerSecond: number;
  readonly noise: number;
  /** Against the saved row. */
  readonly change?: Change;
}

export function figuresOf(row: Row, saved?: Row): Figures {
  const seconds = median(row.samples);
  return {
    ...row,
    dealsPerSecond: row.deals / seconds,
    nodesPerSecond: row.nodes / seconds,
    noise: noiseOf(row.samples),
    ...(saved && { change: changeOf(saved, row) }),
  };
}
