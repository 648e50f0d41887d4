// A record is what is known of one deal: a line of `solve --json`, or a row of `solve --csv` or of `--each`.
// A row of `FIELDS` gives a field its type and its place among the columns. JSON has whatever a result has.

import type { DealId, GameName, RuleName } from "../../games/position.ts";
import { gameOf, RULES } from "../../games/setup.ts";

/** The options that decide which columns a table has. */
export interface RecordRequest {
  readonly game: GameName;
  readonly optimal?: boolean | undefined;
  readonly stats?: boolean | undefined;
  readonly without?: readonly string[] | undefined;
  readonly countLines?: boolean | undefined;
  readonly allLines?: boolean | undefined;
  readonly grade?: boolean | undefined;
  readonly player?: string | undefined;
}

export interface Field<Value = unknown> {
  /** Whether a table has its column. Without this, every table does. */
  when?(request: RecordRequest): unknown;
  /** For an object that is a column for each of these keys, named like `stages.probe`. */
  keys?(request: RecordRequest): readonly string[];
  /** For any other object: what its cell says. */
  cell?(value: Value): string;
}

const field = <Value>(how: Field<Value> = {}): Field<Value> => how;
const isCounted = ({ countLines, allLines }: RecordRequest): unknown => countLines || allLines;
const hasLowerBound = (request: RecordRequest): boolean => gameOf(request).objective.hasLowerBound;

/** In the order of the columns, which scripts read by name and by place: add to the end. */
export const FIELDS = {
  file: field<string>(),
  line: field<number>(),
  id: field<DealId>(),
  seed: field<number>(),
  index: field<number>(),
  verdict: field<string>(),
  length: field<number>(),
  optimal: field<boolean>(),
  lowerBound: field<number>(),
  nodes: field<number>(),
  proof: field<string>(),
  reason: field<string>(),
  deal: field<string>(),
  moves: field<readonly string[]>(),
  error: field<{ readonly code: string; readonly message: string }>({ cell: ({ message }) => message }),
  depth: field<number>(),
  maxNodes: field<number>(),
  maxMemory: field<number>(),
  solverVersion: field<string>(),
  game: field<GameName>(),
  suits: field<number>(),
  rows: field<number>(),
  cols: field<number>(),
  ...(Object.fromEntries(RULES.map(({ name }) => [name, field()])) as Record<RuleName, Field<boolean>>),
  upperBound: field<number>({ when: (request) => request.optimal && gameOf(request).objective.mostMoves }),
  without: field<readonly string[]>({ when: ({ without }) => without?.length }),
  seconds: field<number>({ when: ({ stats }) => stats }),
  stages: field<Readonly<Record<string, number>>>({
    when: ({ stats }) => stats,
    keys: (request) => [...gameOf(request).parts.stages, ...(isCounted(request) ? ["counting"] : [])],
  }),
  passes: field<readonly { readonly bound: number; readonly nodes: number }[]>({
    when: (request) => request.stats && (request.optimal || isCounted(request)) && hasLowerBound(request),
    cell: (passes) => passes.map(({ bound, nodes }) => `${bound}:${nodes}`).join(" "),
  }),
  lineCount: field<number>({ when: isCounted }),
  leastLineCount: field<number>({ when: isCounted }),
  lines: field<readonly (readonly string[])[]>({
    when: ({ allLines }) => allLines,
    cell: (lines) => lines.map((line) => line.join(" ")).join("; "),
  }),
  grade: field<object>({ when: ({ grade }) => grade, keys: () => ["difficulty", "wins", "games"] }),
  player: field<string>({ when: ({ player }) => player }),
};

type ValueOf<Of> = Of extends Field<infer Value> ? Value : never;

export type DealRecord = {
  readonly [name in keyof typeof FIELDS]?: ValueOf<(typeof FIELDS)[name]> | null | undefined;
};

/** The columns of `solve --csv`. */
export function recordColumns(request: RecordRequest): string[] {
  return Object.entries<Field>(FIELDS)
    .filter(([, { when }]) => !when || when(request))
    .flatMap(([name, { keys }]) => keys?.(request).map((key) => `${name}.${key}`) ?? [name]);
}
