// A benchmark run as --out saves it and --compare reads it.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { text as textOf } from "node:stream/consumers";
import * as v from "valibot";
import { FichasError, SOLVER_VERSION } from "../../../index.ts";
import { checkOutput, readBytes, writeOutput } from "../../../node.ts";

const positive = v.pipe(v.number(), v.gtValue(0));

const RowSchema = v.object({
  name: v.string(),
  deals: positive,
  unknown: v.number(),
  nodes: v.number(),
  /** Seconds for each run. */
  samples: v.pipe(v.array(positive), v.nonEmpty()),
  /** For each sample: processor time over wall time, and the processor seconds of the reference load around it. */
  calibration: v.optional(
    v.object({
      version: v.number(),
      busy: v.array(v.pipe(v.number(), v.minValue(0))),
      reference: v.array(positive),
    }),
  ),
});

const RecordSchema = v.object({
  format: v.literal(1),
  runtime: v.string(),
  cpu: v.string(),
  moduleHash: v.string(),
  solverVersion: v.string(),
  /** The total of the rows' nodes. */
  signature: v.number(),
  rows: v.array(RowSchema),
});

export type Row = v.InferOutput<typeof RowSchema>;
export type BenchRecord = v.InferOutput<typeof RecordSchema>;

export function withRows(origin: Omit<BenchRecord, "signature" | "rows">, rows: Row[]): BenchRecord {
  return { ...origin, signature: rows.reduce((sum, { nodes }) => sum + nodes, 0), rows };
}

export function recordOf(rows: Row[]): BenchRecord {
  // The bundled command lies beside the module.
  const core = readFileSync(new URL("./core.wasm", import.meta.url));
  const origin = {
    format: 1,
    runtime: `Node ${process.version} ${process.platform} ${process.arch}`,
    cpu: cpus()[0]?.model ?? "unknown",
    moduleHash: createHash("sha256").update(core).digest("hex"),
    solverVersion: SOLVER_VERSION,
  } as const;
  return withRows(origin, rows);
}

export async function readRecord(path: string): Promise<BenchRecord> {
  const text = await textOf(readBytes(path));
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), RecordSchema), text);
  if (parsed.success) return parsed.output;
  throw new FichasError("file", `${path} is not a saved benchmark. Make one with fichas bench --out FILE.`);
}

const replaces = /^\{\s*"format":\s*\d+,\s*"runtime":.*"moduleHash":/s;

/** Fails before the work does, and leaves what the file holds. */
export function checkWritable(path: string): Promise<void> {
  return checkOutput(path, { replaces });
}

export function writeRecord(
  path: string,
  record: BenchRecord,
  onNote: (text: string) => void,
): Promise<void> {
  return writeOutput(path, `${JSON.stringify(record, null, 2)}\n`, { replaces, onNote });
}
