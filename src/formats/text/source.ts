// Where text comes from, and the loop that feeds it to a reader.

import { badOption } from "../../games/check.ts";
import { FichasError } from "../../games/errors.ts";

/** A piece of a file, cut anywhere. */
export type Chunk = string | Uint8Array;

/** One piece or many. Errors quote the `name` of a source that has one. */
export type Source<Piece = Chunk> =
  Piece | ((Iterable<Piece> | AsyncIterable<Piece> | ReadableStream<Piece>) & { readonly name?: string });

/** Before Safari 27, a stream is not iterable. */
async function* drained<Piece>(stream: ReadableStream<Piece>): AsyncGenerator<Piece> {
  const reader = stream.getReader();
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) yield read.value;
  } finally {
    await reader.cancel().catch(() => {});
    reader.releaseLock();
  }
}

export function piecesOf<Piece>(source: Source<Piece>): Iterable<Piece> | AsyncIterable<Piece> {
  if (typeof source === "string" || ArrayBuffer.isView(source)) return [source as Piece];
  const many = Object(source);
  if (typeof many.getReader === "function") return drained(many);
  if (Symbol.iterator in many || Symbol.asyncIterator in many) return many;
  throw badOption("The source", "text, bytes, or a stream or an iterable of them", source);
}

export function nameOf(source: unknown): string | undefined {
  const { name } = Object(source);
  return typeof name === "string" ? name : undefined;
}

export interface Reader<Piece, Entry> {
  /** What this piece completes. */
  push(piece: Piece): Iterable<Entry>;
  end(): Iterable<Entry>;
}

/** The entries of each piece, which must be used up before the next are asked for. */
export function batchesOf<Piece, Entry extends { readonly error?: FichasError | undefined }>(
  source: Source<Piece>,
  reader: Reader<Piece, Entry>,
): AsyncGenerator<Iterable<Entry>> {
  const [pieces, name] = [piecesOf(source), nameOf(source)];
  const named = (error: FichasError): FichasError =>
    name === undefined
      ? error
      : new FichasError(error.code, `${name}: ${error.message}`, { problem: error.problem });

  function* withName(read: () => Iterable<Entry>): Generator<Entry> {
    try {
      for (const entry of read()) yield entry.error ? { ...entry, error: named(entry.error) } : entry;
    } catch (error) {
      throw error instanceof FichasError ? named(error) : error;
    }
  }

  return (async function* (): AsyncGenerator<Iterable<Entry>> {
    for await (const piece of pieces) yield withName(() => reader.push(piece));
    yield withName(() => reader.end());
  })();
}

export async function* flattened<Entry>(batches: AsyncIterable<Iterable<Entry>>): AsyncGenerator<Entry> {
  for await (const batch of batches) for (const entry of batch) yield entry;
}
