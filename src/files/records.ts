// A record of each deal, as text, and where that text goes.

import type { Setup } from "../games/position.ts";
import { type Records, VERDICTS } from "../study/count.ts";
import type { RecordsMark } from "./study-format.ts";

export const isJsonLines = (name: string): boolean => /\.(jsonl?|ndjson)$/i.test(name);

export const headerOf = (json: boolean): string =>
  json ? "" : "index,verdict,length,nodes,optimal,suits,rows,cols\n";

export function rowsOf(json: boolean, { suits, rows, cols }: Setup, first: number, records: Records): string {
  const { verdicts, lengths, nodes, optimal } = records;
  const endings = [false, true].map((proved) =>
    json
      ? `,"optimal":${proved},"suits":${suits},"rows":${rows},"cols":${cols}}\n`
      : `,${proved},${suits},${rows},${cols}\n`,
  );
  const middles = VERDICTS.map((verdict) => (json ? `,"verdict":"${verdict}","length":` : `,${verdict},`));
  const [opening, noLine, beforeNodes] = json ? ['{"index":', "null", ',"nodes":'] : ["", "", ","];
  let text = "";
  for (let at = 0; at < verdicts.length; at++) {
    const length = lengths[at] < 0 ? noLine : lengths[at];
    text += `${opening}${first + at}${middles[verdicts[at]]}${length}${beforeNodes}${nodes[at]}${endings[optimal[at]]}`;
  }
  return text;
}

export interface RecordsWriter {
  /** Whether it goes on from a mark. If not, it has no records yet. */
  readonly isResumed: boolean;
  append(text: string): void;
  /** Resolves when more may be appended without filling memory. */
  drained?(): Promise<void>;
  /** How far it has come, if a later run could go on from there. */
  mark?(): RecordsMark;
  /** Puts all that is appended on the disk. */
  sync?(): Promise<void>;
  close(): void | Promise<void>;
}
