// The records of `study --each`, which come by the million and in columns.

import type { DealId, Setup } from "../../games/position.ts";
import { MOST_DIGITS, type Piece, pieceOf, putNumber, putPiece, SLACK } from "./ascii.ts";
import { type DealRecord, type RecordRequest, recordColumns } from "./record.ts";
import { csvWriter, jsonWriter, type RecordWriter } from "./writer.ts";

export const VERDICTS = ["won", "lost", "unknown"] as const;

/** A column for each field of the deals' records. A length of -1 is no line. */
export interface Records {
  /** Places in `VERDICTS`. */
  readonly verdicts: Uint8Array;
  readonly lengths: Int32Array;
  readonly optimal: Uint8Array;
  readonly nodes: Float64Array;
  /** With `stats`: the rest of each record. */
  readonly details?: readonly DealRecord[] | undefined;
}

/** How the user knows the deals of a file. */
export interface Labels {
  readonly indices: ArrayLike<number>;
  /** Only if the input has any. */
  readonly ids: readonly (DealId | undefined)[] | undefined;
}

export function blankRecords(count: number): Records {
  const [verdicts, optimal] = [new Uint8Array(count), new Uint8Array(count)];
  return { verdicts, lengths: new Int32Array(count), optimal, nodes: new Float64Array(count) };
}

export function sliceRecords(
  { verdicts, lengths, optimal, nodes, details }: Records,
  from: number,
  to: number,
): Records {
  return {
    verdicts: verdicts.subarray(from, to),
    lengths: lengths.subarray(from, to),
    optimal: optimal.subarray(from, to),
    nodes: nodes.subarray(from, to),
    details: details?.slice(from, to),
  };
}

function recordAt(records: Records, at: number, { suits, rows, cols }: Setup, index: number): DealRecord {
  const [verdict, nodes] = [VERDICTS[records.verdicts[at]], records.nodes[at]];
  const length = records.lengths[at] < 0 ? null : records.lengths[at];
  return { index, verdict, length, nodes, optimal: records.optimal[at] > 0, suits, rows, cols };
}

/** open-rows.ts finds rows by these, so they come first and in this order. */
const COLUMNS = Object.keys(recordAt(blankRecords(1), 0, {} as Setup, 0));
/** No row of a study has these, and only some have an id. */
const NOT_DETAILS = [...COLUMNS, "file", "line", "error", "id"];
/** Room for all of a row but its id. */
const ROW_BYTES = 128 + 2 * MOST_DIGITS;
/** Beside a longer search, it costs little to spell its row afresh. */
const QUICK_NODES = 512;

const encoder = new TextEncoder();

/** Quick deals have few outcomes, so each is spelled once, and a row is its index between two known pieces. */
export class BatchWriter {
  readonly header: Uint8Array;
  private readonly writer: RecordWriter;
  private readonly idWriter: RecordWriter;
  private readonly opening: Piece;
  private readonly hasIds: boolean;
  /** What follows the index, by length, verdict and proof, and then by nodes. */
  private tails: Piece[][] = [];
  private setup: Setup | undefined;

  /** With `stats` in the request, the records have their details. */
  constructor(format: "csv" | "json", hasIds: boolean, request?: RecordRequest) {
    const details = request?.stats
      ? recordColumns(request).filter((name) => !NOT_DETAILS.includes(name))
      : [];
    const writerOf = format === "json" ? jsonWriter : csvWriter;
    this.writer = writerOf([...COLUMNS, ...(hasIds ? ["id"] : []), ...details]);
    this.idWriter = writerOf(["index", "id"]);
    this.header = encoder.encode(this.writer.header);
    this.opening = pieceOf(this.writer.line({ index: 0 }).split("0")[0]);
    this.hasIds = hasIds;
  }

  /** Without `labels`, the deals' indices run from `first` on. */
  rows(setup: Setup, first: number, records: Records, labels?: Labels): Uint8Array {
    if (records.details) {
      const lines = records.details.map((details, at) => {
        const brief = recordAt(records, at, setup, labels ? labels.indices[at] : first + at);
        // The brief fields come first, and have the last word.
        return this.writer.line({ ...brief, id: labels?.ids?.[at], ...details, ...brief });
      });
      return encoder.encode(lines.join(""));
    }
    if (setup !== this.setup) [this.setup, this.tails] = [setup, []];
    const { opening, tails } = this;
    const { verdicts, lengths, nodes, optimal } = records;
    const endings = labels?.ids?.map((id) => this.ending(id));
    const bytes = new Uint8Array(nodes.length * ROW_BYTES + 3 * (endings?.join("").length ?? 0) + SLACK);
    const view = new DataView(bytes.buffer);
    let end = 0;
    for (let at = 0; at < nodes.length; at++) {
      const outcome = 2 * ((lengths[at] + 1) * VERDICTS.length + verdicts[at]) + optimal[at];
      const known = nodes[at] < QUICK_NODES ? tails[outcome]?.[nodes[at] | 0] : undefined;
      end = putPiece(view, end, opening);
      end = putNumber(view, end, labels ? labels.indices[at] : first + at);
      end = putPiece(view, end, known ?? this.newTail(recordAt(records, at, setup, 0), outcome));
      if (endings) end += encoder.encodeInto(endings[at], bytes.subarray(end)).written;
    }
    return bytes.subarray(0, end);
  }

  private newTail(record: DealRecord, outcome: number): Piece {
    const line = this.writer.line(record).slice(this.opening.length + 1);
    const tail = pieceOf(this.hasIds ? line.slice(0, -this.ending(undefined).length) : line);
    const nodes = record.nodes as number;
    if (nodes >= QUICK_NODES) return tail;
    this.tails[outcome] ??= new Array(QUICK_NODES);
    this.tails[outcome][nodes] = tail;
    return tail;
  }

  /** The end of a row, from its id on. */
  private ending(id: DealId | undefined): string {
    return this.idWriter.line({ index: 0, id }).slice(this.opening.length + 1);
  }
}
