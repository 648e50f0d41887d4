// The one way in which a file is read: by name or from standard input, compressed or not.

import * as fs from "node:fs";
import { addAbortSignal, pipeline, type Readable } from "node:stream";
import { FichasError } from "../../games/errors.ts";
import type { ReadOptions } from "../options.ts";
import { fileError } from "./file-error.ts";

/** A line that two chunks share takes the slow way, so they are large. */
const CHUNK_BYTES = 1 << 18;
const FREE_BYTES = 2 ** 20;

/** gzip's first byte, with which no text begins. */
export const isCompressed = (opening: Uint8Array): boolean => opening[0] === 0x1f;

/** A thread of Node's pool that waits for a pipe or a terminal keeps the process from ending, even on Ctrl-C. */
function openStream(path: string): Readable {
  if (path === "-") return process.stdin;
  const fd = fs.openSync(
    path,
    fs.constants.O_RDONLY | (fs.statSync(path).isFIFO() ? fs.constants.O_NONBLOCK : 0),
  );
  const stats = fs.fstatSync(fd);
  if (stats.isFIFO()) return new (process.getBuiltinModule("node:net").Socket)({ fd, writable: false });
  const tty = stats.isCharacterDevice() ? process.getBuiltinModule("node:tty") : undefined;
  if (tty?.isatty(fd)) return new tty.ReadStream(fd);
  return fs.createReadStream(path, { fd, highWaterMark: CHUNK_BYTES });
}

async function* expanded(bytes: AsyncIterable<Uint8Array>, most: number): AsyncGenerator<Uint8Array> {
  const gunzip = process.getBuiltinModule("node:zlib").createGunzip({ chunkSize: CHUNK_BYTES });
  let given = 0;
  for await (const piece of pipeline(bytes, gunzip, () => {})) {
    given += piece.length;
    if (given > FREE_BYTES + most * gunzip.bytesWritten)
      throw new FichasError("limit", `It expands by more than the limit of ${most} times.`);
    yield piece;
  }
}

/** `-` is standard input. The content says whether it is gzipped. The file is opened by the first `next`. */
export async function* readBytes(
  path: string,
  { signal, maxExpansion = Infinity }: ReadOptions = {},
): AsyncGenerator<Uint8Array> {
  let stream: Readable | undefined;
  try {
    stream = openStream(path);
    const pieces: AsyncIterableIterator<Uint8Array> = (signal ? addAbortSignal(signal, stream) : stream)[
      Symbol.asyncIterator
    ]();
    const first = await pieces.next();
    if (first.done) return;
    async function* whole(): AsyncGenerator<Uint8Array> {
      yield first.value;
      yield* pieces;
    }
    yield* isCompressed(first.value) ? expanded(whole(), maxExpansion) : whole();
  } catch (error) {
    throw fileError("read", path === "-" ? "standard input" : path, error);
  } finally {
    stream?.destroy();
  }
}
