// A record of each deal, as text, and where that text goes.

import type { DealId, Setup } from "../games/position.ts";
import { type Records, VERDICTS } from "../study/count.ts";
import type { Labels } from "../study/input.ts";
import { csvText, quoted } from "../wording/ids.ts";
import { MOST_DIGITS, type Piece, pieceOf, putNumber, putPiece, SLACK } from "./ascii.ts";
import type { RecordsMark } from "./study-format.ts";

export const isJsonLines = (name: string): boolean => /\.(jsonl?|ndjson)$/i.test(name);

export const headerOf = (json: boolean, hasIds: boolean): Uint8Array =>
  Buffer.from(json ? "" : `index,verdict,length,nodes,optimal,suits,rows,cols${hasIds ? ",id" : ""}\n`);

/** Room for all of a row but its id. */
const ROW_BYTES = 128 + 2 * MOST_DIGITS;
/** Beside a longer search, it costs little to spell its row afresh. */
const QUICK_NODES = 512;

/** Spells the records of one study. */
export class RowMaker {
  private readonly json: boolean;
  private readonly setup: Setup;
  /** What follows the index, by length, verdict and proof, and then by nodes. */
  private readonly tails: Piece[][] = [];

  constructor(json: boolean, setup: Setup) {
    this.json = json;
    this.setup = setup;
  }

  /** Without `labels`, the deals' indices run from `first` on. */
  rows(first: number, records: Records, labels?: Labels): Uint8Array {
    const { json, tails } = this;
    const { verdicts, lengths, nodes, optimal } = records;
    const ids = labels?.ids?.map((id) => this.idEnding(id));
    const opening = pieceOf('{"index":');
    const bytes = Buffer.allocUnsafe(
      nodes.length * ROW_BYTES + Buffer.byteLength(ids?.join("") ?? "") + SLACK,
    );
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    let end = 0;
    for (let at = 0; at < nodes.length; at++) {
      const outcome = 2 * ((lengths[at] + 1) * VERDICTS.length + verdicts[at]) + optimal[at];
      const known = nodes[at] < QUICK_NODES ? tails[outcome]?.[nodes[at] | 0] : undefined;
      if (json) end = putPiece(view, end, opening);
      end = putNumber(view, end, labels ? labels.indices[at] : first + at);
      end = putPiece(view, end, known ?? this.newTail(records, at, outcome, !ids));
      if (ids) end += bytes.write(ids[at], end);
    }
    return bytes.subarray(0, end);
  }

  private newTail(records: Records, at: number, outcome: number, endsRow: boolean): Piece {
    const { suits, rows, cols } = this.setup;
    const [verdict, nodes] = [VERDICTS[records.verdicts[at]], records.nodes[at]];
    const length = records.lengths[at] < 0 ? null : records.lengths[at];
    const fields = { verdict, length, nodes, optimal: records.optimal[at] > 0, suits, rows, cols };
    const text = this.json ? JSON.stringify(fields).slice(1, -1) : Object.values(fields).join(",");
    const tail = pieceOf(`,${text}${endsRow ? `${this.json ? "}" : ""}\n` : ""}`);
    if (nodes >= QUICK_NODES) return tail;
    this.tails[outcome] ??= new Array(QUICK_NODES);
    this.tails[outcome][nodes] = tail;
    return tail;
  }

  /** The end of a row, from its id on. */
  private idEnding(id: DealId | undefined): string {
    if (!this.json) return `,${csvText(id)}\n`;
    return id === undefined ? "}\n" : `,"id":${quoted(id)}}\n`;
  }
}

export interface RecordsWriter {
  /** Whether it goes on from a mark. If not, it has no records yet. */
  readonly isResumed: boolean;
  append(rows: Uint8Array): void;
  /** Resolves when more may be appended without filling memory. */
  drained?(): Promise<void>;
  /** How far it has come, if a later run could go on from there. */
  mark?(): RecordsMark;
  /** Puts all that is appended on the disk. */
  sync?(): Promise<void>;
  close(): void | Promise<void>;
}
