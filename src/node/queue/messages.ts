// All that coordinators and workers tell each other. Neither trusts what it reads.

import * as v from "valibot";
import { blankRecords, VERDICTS } from "../../formats/records/batch.ts";
import { FichasError } from "../../games/errors.ts";
import { LIMITS } from "../../games/limits.ts";
import type { Position } from "../../games/position.ts";
import { unpack } from "../../games/tile.ts";
import { trusted } from "../../games/trust.ts";
import { SOLVER_VERSION } from "../../solver/engine/search.ts";
import { winningLine } from "../../solver/shared-search/saved.ts";
import type { Step, StepReport } from "../../solver/shared-search/step.ts";
import * as schema from "../../solver/study/schema.ts";
import type { Assignment, Played } from "../../solver/study/tasks.ts";

/** Raise it when jobs, results or keys change. A `Lease` and a `Member` may only gain fields. */
const PROTOCOL = 3;
const MOST_TEXT = 500;

const { whole, wholes } = schema;
const releaseEntries = { protocol: whole(), solverVersion: schema.version };

export interface Release {
  readonly protocol: number;
  readonly solverVersion: string;
}

export const RELEASE: Release = { protocol: PROTOCOL, solverVersion: SOLVER_VERSION };

/** How another release differs from this one, if they cannot work together. */
export function mismatch({ protocol, solverVersion }: Release): string | undefined {
  if (solverVersion !== SOLVER_VERSION) return `solver version ${solverVersion}, not ${SOLVER_VERSION}`;
  return protocol === PROTOCOL ? undefined : `queue protocol ${protocol}, not ${PROTOCOL}`;
}

/** Another process's words, made safe for a terminal. */
export function printable(text: string): string {
  return String(text).slice(0, MOST_TEXT).replace(/\p{C}/gu, " ");
}

/** A coordinator's sign of life. `owner` is the same for every run on one machine and one file. */
const leaseSchema = v.object({
  ...releaseEntries,
  owner: v.string(),
  kind: v.optional(v.picklist(["study", "proof"]), "study"),
  maxMemory: v.optional(whole(1)),
});
export type Lease = v.InferOutput<typeof leaseSchema>;

/** A worker's sign of life. `beat` changes each time, so no two clocks need agree. */
const memberSchema = v.object({
  ...releaseEntries,
  name: v.pipe(v.string(), v.transform(printable)),
  threads: whole(1, LIMITS.maxWorkers),
  beat: whole(),
});
export type Member = v.InferOutput<typeof memberSchema>;

function fromJson<T>(shape: v.GenericSchema<unknown, T>, text: string | null): T | undefined {
  try {
    return v.parse(shape, JSON.parse(text ?? ""));
  } catch {
    return undefined;
  }
}

export const readLease = (text: string | null): Lease | undefined => fromJson(leaseSchema, text);
export const readMember = (text: string): Member | undefined => fromJson(memberSchema, text);

const toBase64 = ({ buffer, byteOffset, byteLength }: ArrayBufferView): string =>
  Buffer.from(buffer, byteOffset, byteLength).toString("base64");

const base64 = v.pipe(
  v.string(),
  v.transform((text) => new Uint8Array(Buffer.from(text, "base64"))),
);

/** A study of files brings its deals, and each must be a possible position. */
function hasSoundCells({ identity: { setup, input }, range, cells }: Assignment): boolean {
  if (!input || !cells) return !input && !cells;
  const size = setup.rows * setup.cols;
  if (cells.length !== range.count * size) return false;
  try {
    for (let at = 0; at < cells.length; at += size)
      trusted({ ...setup, cells: Array.from(cells.subarray(at, at + size), unpack) });
    return true;
  } catch {
    return false;
  }
}

export function jobMessage({ cells, ...rest }: Assignment): object {
  return { ...rest, cells: cells && toBase64(cells) };
}

const assignmentSchema = v.pipe(
  v.object({
    identity: v.object({ ...schema.identityEntries, solverVersion: v.literal(SOLVER_VERSION) }),
    range: v.object({ first: whole(), count: whole(1, schema.MOST_IN_BLOCK) }),
    indices: v.optional(wholes()),
    cells: v.optional(
      v.pipe(
        base64,
        v.transform(({ buffer, length }) => new Uint16Array(buffer, 0, length >> 1)),
      ),
    ),
    withRecords: v.optional(v.boolean()),
    withStats: v.optional(v.boolean()),
  }),
  v.check(
    ({ identity, range, indices }) =>
      schema.isSoundIdentity(identity) && range.count <= (indices?.length ?? LIMITS.maxInteger) - range.first,
  ),
  v.check((assignment) => hasSoundCells(assignment)),
);

const invalid =
  (what: string) =>
  (where: string): FichasError =>
    new FichasError("run-failed", `${what} is not valid: ${where} is wrong.`);

export function readAssignment(data: unknown): Assignment {
  return schema.validated(assignmentSchema, data, invalid("The job"));
}

const resultSchema = v.object({
  solverVersion: v.literal(SOLVER_VERSION),
  tally: schema.tallySchema,
  records: v.optional(
    v.object({
      verdicts: wholes(0, VERDICTS.length - 1),
      lengths: wholes(-1, 2 ** 31 - 1),
      optimal: wholes(0, 1),
      nodes: wholes(),
    }),
  ),
  details: v.optional(v.array(v.record(v.string(), v.unknown()))),
});

export function resultMessage({ tally, records }: Played): object {
  if (!records) return { solverVersion: SOLVER_VERSION, tally };
  const { details, ...columns } = records;
  const lists = Object.entries(columns).map(([name, column]) => [name, Array.from(column)]);
  return { solverVersion: SOLVER_VERSION, tally, records: Object.fromEntries(lists), details };
}

/** Throws unless the data is a result for every deal of the assignment. */
export function readResult(
  data: unknown,
  { identity, range, indices, withRecords = false, withStats }: Assignment,
): Played {
  const refuse = invalid("A worker's result");
  const { tally, records, details } = schema.validated(resultSchema, data, refuse);
  const holds = (index: number): boolean =>
    indices ? indices.includes(index) : index >= range.first && index - range.first < range.count;
  if (!schema.isSoundTally(tally, identity, range.count, holds) || tally.retries.length > 0)
    throw refuse("tally");
  const isWhole = records && Object.values(records).every((column) => column.length === range.count);
  if (!withRecords) return { tally };
  if (!isWhole || (withStats && details?.length !== range.count)) throw refuse("records");
  const columns = blankRecords(range.count);
  for (const [name, column] of Object.entries(columns)) column.set(records[name as keyof typeof records]);
  return { tally, records: withStats ? { ...columns, details } : columns };
}

/** A step of a proof, for one of a worker's threads. `turn` counts the steps of its engine, from 0. */
export interface StepJob {
  readonly thread: number;
  readonly turn: number;
  readonly step: Step;
}

/** Only the core can read a branch or a nogood, and it judges them. */
const stepSchema = v.object({
  thread: whole(),
  turn: whole(),
  step: v.looseObject({
    id: whole(1),
    position: v.pipe(v.custom<Position>(Boolean), v.transform(trusted)),
    search: v.looseObject(schema.search.entries),
    headStart: v.looseObject({ lowerBound: whole() }),
    branch: v.optional(base64),
    wanted: whole(),
    ms: v.number(),
    nogoods: v.array(base64),
  }),
});

export function stepMessage({ step, ...place }: StepJob): object {
  const { branch, nogoods } = step;
  return { ...place, step: { ...step, branch: branch && toBase64(branch), nogoods: nogoods.map(toBase64) } };
}

export function readStep(data: unknown): StepJob {
  return schema.validated(stepSchema, data, invalid("The job")) as unknown as StepJob;
}

const reportSchema = v.object({
  ms: schema.amount,
  report: v.looseObject({
    lowerBound: whole(),
    nodes: whole(),
    effort: whole(),
    branch: v.optional(base64),
    gifts: v.array(base64),
    waits: v.boolean(),
    exported: base64,
    reason: v.picklist(["none", "nodes", "memory"]),
    news: v.optional(v.looseObject({ verdict: v.picklist(["won", "lost"]), moves: v.array(v.string()) })),
  }),
});

/** `ms` is the time that the step took on the worker. */
export function reportMessage(report: StepReport, ms: number): object {
  const { branch, gifts, exported } = report;
  const bytes = {
    branch: branch && toBase64(branch),
    gifts: gifts.map(toBase64),
    exported: toBase64(exported),
  };
  return { ms, report: { ...report, ...bytes } };
}

/** A new line is replayed. The rest cannot be checked without searching again. */
export function readReport(data: unknown, { position }: Step): { report: StepReport; ms: number } {
  const { report, ms } = schema.validated(reportSchema, data, invalid("A worker's result"));
  if (report.news?.verdict === "won") winningLine(position, report.news.moves);
  return { report: report as unknown as StepReport, ms };
}
