// The file with a record for each deal. Writes are synchronous, so that a study file can note at any moment
// how far it has come, and a slow reader holds the study back.

import * as fs from "node:fs";
import { promisify } from "node:util";
import { FichasError } from "../games/errors.ts";
import type { Setup } from "../games/position.ts";
import { type Records, VERDICTS } from "../study/count.ts";
import { fileError } from "./file-error.ts";
import { digestOf, type RecordsMark } from "./study-format.ts";
import { opensLikeStudyFile } from "./study-opening.ts";

const HEADER = "index,verdict,length,nodes,optimal,suits,rows,cols\n";
const TAIL_BYTES = 4096;

function rowsOf(json: boolean, { suits, rows, cols }: Setup, first: number, records: Records): string {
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

export class RecordsFile {
  /** Whether it goes on from a mark. If not, it is new. */
  readonly isResumed: boolean = false;
  private readonly name: string;
  private readonly json: boolean;
  private readonly fd: number = -1;
  private bytes = 0;

  /** With `isKept`, a study file will mark it; `mark` is where that file last did. */
  constructor(name: string, isKept: boolean, mark?: RecordsMark) {
    this.name = name;
    this.json = /\.(jsonl?|ndjson)$/i.test(name);
    try {
      const stats = fs.statSync(name, { throwIfNoEntry: false });
      const isPlain = stats?.isFile() ?? true;
      if (isKept && !isPlain) throw new Error("records that go with a study file need a plain file");
      this.fd = fs.openSync(name, isPlain ? "a+" : "w");
      if (isPlain && opensLikeStudyFile(this.read(0, TAIL_BYTES))) throw new Error("it is a study file");
      if (mark && stats?.size) {
        this.bytes = mark.bytes;
        this.isResumed = true;
        if (stats.size < mark.bytes || this.mark().digest !== mark.digest) throw this.mismatch();
      }
      if (isPlain) fs.ftruncateSync(this.fd, this.bytes);
    } catch (error) {
      this.close();
      throw error instanceof FichasError ? error : fileError("write", name, error);
    }
    if (!this.isResumed && !this.json) this.append(HEADER);
  }

  write(setup: Setup, first: number, records: Records): void {
    this.append(rowsOf(this.json, setup, first, records));
  }

  mark(): RecordsMark {
    const { bytes, json } = this;
    const length = Math.min(bytes, TAIL_BYTES);
    return { bytes, digest: digestOf(`${json} ${this.read(bytes - length, length)}`) };
  }

  async sync(): Promise<void> {
    await promisify(fs.fdatasync)(this.fd).catch((error) => {
      throw fileError("write", this.name, error);
    });
  }

  close(): void {
    if (this.fd >= 0) fs.closeSync(this.fd);
  }

  private read(position: number, length: number): Buffer {
    const buffer = Buffer.alloc(length);
    return buffer.subarray(0, fs.readSync(this.fd, buffer, 0, length, position));
  }

  private append(text: string): void {
    try {
      fs.writeFileSync(this.fd, text);
      this.bytes += text.length;
    } catch (error) {
      this.dropHalfRecord();
      throw fileError("write", this.name, error);
    }
  }

  private dropHalfRecord(): void {
    try {
      fs.ftruncateSync(this.fd, this.bytes);
    } catch {
      // A pipe cannot take anything back.
    }
  }

  private mismatch(): FichasError {
    return new FichasError(
      "study-mismatch",
      `${this.name} does not hold the records that the study file knows of. ` +
        "Move it away or name another file, and all the records will be written again.",
    );
  }
}
