// Records in a plain file. Writes are synchronous, so that a study file can note at any moment how far they
// have come. Each names its position, since Windows cannot truncate a file that is open for appending.

import * as fs from "node:fs";
import { basename } from "node:path";
import { promisify } from "node:util";
import { FichasError } from "../games/errors.ts";
import { Claim } from "./claim.ts";
import { fileError, writing } from "./file-error.ts";
import type { Lock } from "./lock.ts";
import type { Intent, Permission } from "./permission.ts";
import { isJsonLines, type RecordsWriter } from "./records.ts";
import { createBeside, replaceFile } from "./replace.ts";
import { digestOf, type RecordsMark } from "./study-format.ts";

const TAIL_BYTES = 4096;

/** The study file that records go with, and where it last marked them. */
export interface Partner {
  readonly lock: Lock;
  readonly mark: RecordsMark | undefined;
}

function markAt(fd: number, bytes: number, name: string): RecordsMark {
  const tail = Buffer.alloc(Math.min(bytes, TAIL_BYTES));
  const length = fs.readSync(fd, tail, 0, tail.length, bytes - tail.length);
  return { bytes, digest: digestOf(`${isJsonLines(name)} ${tail.subarray(0, length)}`) };
}

function checkMark({ name, path, stats }: Permission, { bytes, digest }: RecordsMark): void {
  const fd = fs.openSync(path, "r");
  try {
    if (Number(stats?.size) >= bytes && markAt(fd, bytes, name).digest === digest) return;
  } finally {
    fs.closeSync(fd);
  }
  throw new FichasError(
    "study-mismatch",
    `${name} does not hold the records that the study file knows of. ` +
      "Move it away or name another file, and all the records will be written again.",
  );
}

async function* bytesFrom(path: string, start: number): AsyncGenerator<Uint8Array> {
  yield* fs.createReadStream(path, { start });
}

/** What follows the mark is about to be cut. Only a killed run of the same study file is known to have made it. */
async function keepTail(claim: Claim, from: number, { onNote }: Intent): Promise<void> {
  const { name, path, stats } = claim.permission;
  if (Number(stats?.size) === from || claim.lock.succeedsPartnersRun) return;
  const beside = basename(await createBeside(path, "old", bytesFrom(path, from)));
  onNote?.(`${name} goes on past the study file's last save. That part is kept beside it, as ${beside}.`);
}

/** A file with a second name is another's too, so this run takes a copy of its own. */
async function unshare({ permission: { path }, lock }: Claim): Promise<void> {
  const links = fs.statSync(path, { throwIfNoEntry: false })?.nlink ?? 0;
  if (links > 1) await replaceFile(path, lock.draft, bytesFrom(path, 0), () => lock.confirm());
}

export class RecordsFile implements RecordsWriter {
  readonly isResumed: boolean;
  private readonly claim: Claim;
  private readonly name: string;
  private readonly fd: number;
  private bytes: number;

  private constructor(claim: Claim, mark: RecordsMark | undefined) {
    const { name, path, stats } = claim.permission;
    this.isResumed = mark !== undefined;
    this.claim = claim;
    this.name = name;
    this.bytes = mark?.bytes ?? 0;
    this.fd = fs.openSync(path, fs.constants.O_RDWR | fs.constants.O_CREAT, stats && Number(stats.mode));
    fs.ftruncateSync(this.fd, this.bytes);
  }

  static async open(permission: Permission, intent: Intent, partner?: Partner): Promise<RecordsFile> {
    const claim = await Claim.take(permission, intent, partner?.lock);
    try {
      const mark = claim.permission.stats?.size ? partner?.mark : undefined;
      if (mark) {
        checkMark(claim.permission, mark);
        await keepTail(claim, mark.bytes, intent);
      } else {
        await claim.vacate();
      }
      await unshare(claim);
      return new RecordsFile(claim, mark);
    } catch (error) {
      await claim.release();
      throw fileError("write", permission.name, error);
    }
  }

  append(data: Uint8Array): void {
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

  mark(): RecordsMark {
    return markAt(this.fd, this.bytes, this.name);
  }

  sync(): Promise<void> {
    return writing(this.name, async () => {
      await this.claim.lock.confirm();
      await promisify(fs.fdatasync)(this.fd);
    });
  }

  async close(): Promise<void> {
    fs.closeSync(this.fd);
    await this.claim.release();
  }

  private dropHalfRecord(): void {
    try {
      fs.ftruncateSync(this.fd, this.bytes);
    } catch {
      // The failed write is the news, and a resume cuts the rest off.
    }
  }
}
