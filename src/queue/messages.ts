// All that coordinators and workers tell each other. Neither trusts what it reads.

import * as v from "valibot";
import { SOLVER_VERSION } from "../engine/search.ts";
import { FichasError } from "../games/errors.ts";
import { LIMITS } from "../games/limits.ts";
import { unpack } from "../games/packed.ts";
import { trusted } from "../games/trust.ts";
import { blankRecords, type Records, VERDICTS } from "../study/count.ts";
import * as schema from "../study/schema.ts";
import type { Assignment, Played } from "../study/tasks.ts";

/** Raise it when jobs, results or keys change. A `Lease` and a `Member` may only gain fields. */
const PROTOCOL = 2;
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

/** A coordinator's sign of life. `owner` is the same for every run on one machine and one study file. */
const leaseSchema = v.object({ ...releaseEntries, owner: v.string() });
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

function fromBase64(text: string): Uint16Array {
  const bytes = Uint8Array.from(Buffer.from(text, "base64"));
  return new Uint16Array(bytes.buffer, 0, bytes.length >> 1);
}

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
  return {
    ...rest,
    cells: cells && Buffer.from(cells.buffer, cells.byteOffset, cells.byteLength).toString("base64"),
  };
}

const assignmentSchema = v.pipe(
  v.object({
    identity: v.object({ ...schema.identityEntries, solverVersion: v.literal(SOLVER_VERSION) }),
    range: v.object({ first: whole(), count: whole(1, schema.MOST_IN_BLOCK) }),
    indices: v.optional(wholes()),
    cells: v.optional(v.pipe(v.string(), v.transform(fromBase64))),
    withRecords: v.optional(v.boolean()),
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
});

export function resultMessage({ tally, records }: Played): object {
  const columns = records && Object.entries(records).map(([name, column]) => [name, Array.from(column)]);
  return { solverVersion: SOLVER_VERSION, tally, records: columns && Object.fromEntries(columns) };
}

/** Throws unless the data is a result for every deal of the assignment. */
export function readResult(
  data: unknown,
  { identity, range, indices, withRecords = false }: Assignment,
): Played {
  const refuse = invalid("A worker's result");
  const { tally, records } = schema.validated(resultSchema, data, refuse);
  const holds = (index: number): boolean =>
    indices ? indices.includes(index) : index >= range.first && index - range.first < range.count;
  if (!schema.isSoundTally(tally, identity, range.count, holds) || tally.retries.length > 0)
    throw refuse("tally");
  const isWhole = records && Object.values(records).every((column) => column.length === range.count);
  if (!withRecords) return { tally };
  if (!isWhole) throw refuse("records");
  const columns = blankRecords(range.count);
  for (const [name, column] of Object.entries(columns)) column.set(records[name as keyof Records]);
  return { tally, records: columns };
}
