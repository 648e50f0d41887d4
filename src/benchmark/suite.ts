import { resolveSetup, type StudyOptions, type StudyResult, study } from "../index.ts";

export type Workload = StudyOptions & { readonly deals: number };

/** Each row takes a few tenths of a second. Saved runs are compared by row name. */
export const SUITE: readonly Workload[] = [
  { game: "suma", deals: 200_000 },
  { game: "suma", suits: 8, rows: 4, deals: 40_000 },
  { game: "suma", suits: 12, deals: 500 },
  { game: "suma", suits: 16, deals: 20, maxNodes: 100_000 },
  { game: "suma", optimal: true, deals: 20_000 },
  { game: "carril", deals: 4000 },
  { game: "carril", suits: 10, rows: 6, cols: 7, deals: 4000 },
  { game: "carril", depth: 30, deals: 20_000 },
  { game: "carril", optimal: true, deals: 300 },
  { game: "carril", suits: 10, rows: 5, cols: 5, optimal: true, deals: 30, maxNodes: 1_000_000 },
];

/** "carril 7 4x4 depth 30": easy to type after --filter. */
export function nameOf(workload: StudyOptions): string {
  const { game, suits, rows, cols } = resolveSetup(workload);
  const depth = workload.depth ? ` depth ${workload.depth}` : "";
  return `${game} ${suits} ${rows}x${cols}${depth}${workload.optimal ? " optimal" : ""}`;
}

export function matches(name: string, filter = ""): boolean {
  const plain = (text: string): string => text.toLowerCase().replaceAll("×", "x");
  return plain(name).includes(plain(filter));
}

/** On one thread, and by default always on the same deals. */
export function runWorkload(workload: Workload): Promise<StudyResult> {
  return study({ seed: 1, workers: 1, ...workload });
}
