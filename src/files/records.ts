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
const ROW_BYTES = 120 + 2 * MOST_DIGITS;

/** The end of a row, from its id on. */
function idEnding(json: boolean, id: DealId | undefined): string {
  if (!json) return `,${csvText(id)}\n`;
  return id === undefined ? "}\n" : `,"id":${quoted(id)}}\n`;
}

/** Without `labels`, the deals' indices run from `first` on. */
export function rowsOf(
  json: boolean,
  { suits, rows, cols }: Setup,
  first: number,
  records: Records,
  labels?: Labels,
): Uint8Array {
  const { verdicts, lengths, nodes, optimal } = records;
  const ids = labels?.ids?.map((id) => idEnding(json, id));
  const opening = pieceOf(json ? '{"index":' : "");
  const endings = [false, true].map((proved) => {
    const fields = json
      ? `,"optimal":${proved},"suits":${suits},"rows":${rows},"cols":${cols}`
      : `,${proved},${suits},${rows},${cols}`;
    return pieceOf(ids ? fields : `${fields}${json ? "}" : ""}\n`);
  });
  const middles: Piece[] = [];
  const middleOf = (verdict: string, length: number): Piece =>
    pieceOf(
      json
        ? `,"verdict":"${verdict}","length":${length < 0 ? null : length},"nodes":`
        : `,${verdict},${length < 0 ? "" : length},`,
    );

  const bytes = Buffer.allocUnsafe(
    verdicts.length * ROW_BYTES + Buffer.byteLength(ids?.join("") ?? "") + SLACK,
  );
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let end = 0;
  for (let at = 0; at < verdicts.length; at++) {
    const middle = (lengths[at] + 1) * VERDICTS.length + verdicts[at];
    middles[middle] ??= middleOf(VERDICTS[verdicts[at]], lengths[at]);
    end = putNumber(view, putPiece(view, end, opening), labels ? labels.indices[at] : first + at);
    end = putNumber(view, putPiece(view, end, middles[middle]), nodes[at]);
    end = putPiece(view, end, endings[optimal[at]]);
    if (ids) end += bytes.write(ids[at], end);
  }
  return bytes.subarray(0, end);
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
