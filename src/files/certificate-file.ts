// Certificates on disk, plain or compressed.

import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { pipeline, Readable } from "node:stream";
import { constants, createGunzip, createGzip, gunzipSync } from "node:zlib";
import { FichasError } from "../games/errors.ts";
import { Rejection } from "../games/evidence.ts";
import { LIMITS } from "../games/limits.ts";
import { isStream } from "./destination.ts";
import { fileError, writing } from "./file-error.ts";
import { checkOutput, writeOutput } from "./output-file.ts";
import { type Intent, permit } from "./permission.ts";
import { moveAside } from "./replace.ts";

const OPENING = '{"certificate":';
const CHUNK_BYTES = 1 << 18;
/** So much text is read whatever it was compressed to. */
const FREE_BYTES = 2 ** 20;

type Bytes = AsyncIterable<Uint8Array>;

const isCompressed = (opening: Uint8Array): boolean => opening[0] === 0x1f && opening[1] === 0x8b;

function isCertificate(opening: Buffer): boolean {
  try {
    const text = isCompressed(opening)
      ? gunzipSync(opening, { finishFlush: constants.Z_SYNC_FLUSH })
      : opening;
    return text.toString("latin1", 0, OPENING.length) === OPENING;
  } catch {
    return false;
  }
}

async function* compressed(text: Bytes): Bytes {
  yield* pipeline(Readable.from(text), createGzip({ level: constants.Z_BEST_SPEED }), () => {});
}

/** Fails before the search does, and changes nothing. */
export function checkCertificatePath(name: string, intent: Intent): Promise<void> {
  return checkOutput(name, { ...intent, isOwn: isCertificate });
}

export function writeCertificate(name: string, text: Bytes, intent: Intent): Promise<void> {
  return writeOutput(name, /\.gz$/i.test(name) ? compressed(text) : text, {
    ...intent,
    isOwn: isCertificate,
  });
}

/** An earlier certificate must not pass for one that could not be written. */
export async function retireCertificate(name: string, intent: Intent): Promise<void> {
  const permission = await permit(name, { ...intent, isOwn: isCertificate });
  if (isStream(permission) || permission.holdsOther || !permission.stats?.size) return;
  const beside = await writing(name, () => moveAside(permission.path));
  intent.onNote?.(`${name} held an earlier certificate, which is kept beside it as ${basename(beside)}.`);
}

async function* expanded(bytes: Bytes): Bytes {
  const gunzip = createGunzip({ chunkSize: CHUNK_BYTES });
  let given = 0;
  for await (const piece of pipeline(bytes, gunzip, () => {})) {
    given += piece.length;
    if (given > FREE_BYTES + LIMITS.maxExpansion * gunzip.bytesWritten) {
      throw new FichasError("limit", `It expands by more than the limit of ${LIMITS.maxExpansion} times.`);
    }
    yield piece;
  }
}

/** The text of a file, or of standard input if the name is `-`. Its content says whether it is compressed. */
export async function* readCertificate(name: string): Bytes {
  const stream = name === "-" ? process.stdin : createReadStream(name, { highWaterMark: CHUNK_BYTES });
  try {
    const pieces: AsyncIterableIterator<Buffer> = stream[Symbol.asyncIterator]();
    const first = await pieces.next();
    if (first.done) return;
    async function* whole(): Bytes {
      yield first.value;
      yield* pieces;
    }
    yield* isCompressed(first.value) ? expanded(whole()) : whole();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code?.startsWith("Z_")) throw new Rejection(`the compressed file is damaged (${message})`);
    throw fileError("read", name, error);
  } finally {
    stream.destroy();
  }
}
