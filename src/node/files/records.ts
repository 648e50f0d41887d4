// Records in a plain file, which a later run can go on with.

import * as fs from "node:fs";
import { promisify } from "node:util";
import { FichasError } from "../../games/errors.ts";
import type { Intent, Permission } from "./destination.ts";
import { fileError, writing } from "./file-error.ts";
import type { Lock } from "./lock.ts";
import { readBytes } from "./read.ts";
import { GZIP, SafeFile } from "./safe-file.ts";
import { digestOf, type RecordsMark } from "./study-format.ts";

const TAIL_BYTES = 4096;

/** How records are written. */
export class Spelling {
  readonly format: "csv" | "json";
  readonly withStats: boolean;
  private readonly isCompressed: boolean;

  constructor(name: string, isCompressed: boolean, withStats: boolean) {
    this.withStats = withStats;
    this.format = /\.(jsonl?|ndjson)$/i.test(isCompressed ? name.slice(0, -".gz".length) : name)
      ? "json"
      : "csv";
    this.isCompressed = isCompressed;
  }

  /** Each piece is a gzip member of its own, so the file can be cut after any. */
  pack(rows: Uint8Array): Uint8Array {
    return this.isCompressed ? process.getBuiltinModule("node:zlib").gzipSync(rows, GZIP) : rows;
  }

  async *packAll(pieces: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const rows of pieces) yield this.pack(rows);
  }
}

type Form = Pick<Spelling, "format" | "withStats">;

/** The study file that records go with, and where it last marked them. */
export interface Partner {
  readonly lock: Lock;
  readonly mark: RecordsMark | undefined;
}

function markAt(fd: number, bytes: number, { format, withStats }: Form): RecordsMark {
  const tail = Buffer.alloc(Math.min(bytes, TAIL_BYTES));
  const length = fs.readSync(fd, tail, 0, tail.length, bytes - tail.length);
  return {
    bytes,
    digest: digestOf(`${withStats ? "stats " : ""}${format === "json"} ${tail.subarray(0, length)}`),
  };
}

function hasMark({ path, stats }: Permission, { bytes, digest }: RecordsMark, spelling: Form): boolean {
  const fd = fs.openSync(path, "r");
  try {
    return Number(stats?.size) >= bytes && markAt(fd, bytes, spelling).digest === digest;
  } finally {
    fs.closeSync(fd);
  }
}

async function* bytesFrom(path: string, start: number): AsyncGenerator<Uint8Array> {
  yield* fs.createReadStream(path, { start });
}

/** Readies the file to be cut at the mark. False if it must be begun again. */
async function goBackTo(
  mark: RecordsMark,
  file: SafeFile,
  spelling: Spelling,
  { onNote }: Intent,
): Promise<boolean> {
  const { name, path, stats } = file.permission;
  // A killed run of the same study file may have written past its last save, or just have amended the records.
  const wasKilled = file.lock.succeedsPartnersRun;
  if (!hasMark(file.permission, mark, spelling)) {
    if (hasMark(file.permission, mark, { format: spelling.format, withStats: !spelling.withStats })) {
      const how = `${spelling.withStats ? "without" : "with"} --stats`;
      throw new FichasError(
        "study-mismatch",
        `${name} holds records ${how}. Go on ${how}, or name another file.`,
      );
    }
    if (wasKilled) return false;
    throw new FichasError(
      "study-mismatch",
      `${name} does not hold the records that the study file knows of. ` +
        "Move it away or name another file, and all the records will be written again.",
    );
  }
  if (Number(stats?.size) > mark.bytes && !wasKilled) {
    const beside = await file.writeBeside("old", bytesFrom(path, mark.bytes));
    onNote?.(`${name} goes on past the study file's last save. That part is kept beside it, as ${beside}.`);
  }
  file.adopt();
  return true;
}

/**
 * Writes are synchronous, so that a study file can note at any moment how far they have come. Each names its
 * position, since Windows cannot truncate a file that is open for appending.
 */
export class RecordsFile {
  /** Whether it goes on from a mark. If not, it has no records yet. */
  readonly isResumed: boolean;
  readonly spelling: Spelling;
  private readonly file: SafeFile;
  private readonly name: string;
  private fd: number;
  private bytes: number;

  private constructor(file: SafeFile, spelling: Spelling, mark: RecordsMark | undefined) {
    this.isResumed = mark !== undefined;
    this.spelling = spelling;
    this.file = file;
    this.name = file.permission.name;
    this.bytes = mark?.bytes ?? 0;
    this.fd = this.openInPlace();
    fs.ftruncateSync(this.fd, this.bytes);
  }

  /** `fresh` is the spelling, unless the records that are resumed have another. */
  static async open(
    permission: Permission,
    fresh: Spelling,
    intent: Intent,
    partner?: Partner,
  ): Promise<RecordsFile> {
    const file = await SafeFile.open(permission, intent, partner?.lock);
    try {
      const { name, path, stats, holdsOther, holdsCompressed } = file.permission;
      const held = new Spelling(name, holdsCompressed, fresh.withStats);
      const mark = stats?.size ? partner?.mark : undefined;
      const resumes = mark && (await goBackTo(mark, file, held, intent));
      if (!resumes && holdsOther) await file.moveAside();
      // A file with a second name is another's too, so this run takes a copy of its own.
      else if (stats && stats.nlink > 1) await file.replace(bytesFrom(path, 0));
      return resumes ? new RecordsFile(file, held, mark) : new RecordsFile(file, fresh, undefined);
    } catch (error) {
      await file.close();
      throw fileError("write", permission.name, error);
    }
  }

  append(rows: Uint8Array): void {
    const data = this.spelling.pack(rows);
    try {
      for (let done = 0; done < data.length; ) {
        done += fs.writeSync(this.fd, data, done, data.length - done, this.bytes + done);
      }
      this.bytes += data.length;
    } catch (error) {
      this.dropHalfRecord();
      throw fileError("write", this.name, error);
    }
  }

  /** All that has been appended, as it was given. */
  read(): AsyncGenerator<Uint8Array> {
    return readBytes(this.file.permission.path);
  }

  async replace(rows: AsyncIterable<Uint8Array>): Promise<void> {
    // Windows renames no file that is open.
    fs.closeSync(this.fd);
    await this.file.replace(this.spelling.packAll(rows)).finally(() => {
      this.fd = this.openInPlace();
    });
    this.bytes = fs.fstatSync(this.fd).size;
  }

  /** How far it has come. */
  mark(): RecordsMark {
    return markAt(this.fd, this.bytes, this.spelling);
  }

  /** Puts all that is appended on the disk. */
  sync(): Promise<void> {
    return writing(this.name, async () => {
      await this.file.lock.confirm();
      await promisify(fs.fdatasync)(this.fd);
    });
  }

  async close(): Promise<void> {
    fs.closeSync(this.fd);
    await this.file.close();
  }

  private openInPlace(): number {
    const { path, stats } = this.file.permission;
    return fs.openSync(path, fs.constants.O_RDWR | fs.constants.O_CREAT, stats && Number(stats.mode));
  }

  private dropHalfRecord(): void {
    try {
      fs.ftruncateSync(this.fd, this.bytes);
    } catch {
      // The failed write is the news, and a resume cuts the rest off.
    }
  }
}
