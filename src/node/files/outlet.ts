// Writing to a pipe, a device or a descriptor. No call waits for a reader: that would deafen this thread to
// signals and timers, and in Node's pool of threads it would keep the process from ending.

import { closeSync, constants, openSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import type { Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { OutputOptions } from "../options.ts";
import type { Destination } from "./destination.ts";
import { fileError } from "./file-error.ts";

/** How long a run that has been stopped waits for a reader. */
const GRACE_MS = 1500;
const LOOK_MS = 50;
/** A pipe takes so much whole or not at all, so a reader that is given up on never gets half a line. */
const PIECE_BYTES = 4096;

const ignore = (): void => {};

function* piecesOf(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length; ) {
    const most = bytes.subarray(start, start + PIECE_BYTES);
    const piece = most.subarray(0, most.lastIndexOf("\n") + 1 || most.length);
    yield piece;
    start += piece.length;
  }
}

export class Outlet {
  private readonly destination: Destination;
  private readonly abandon = new AbortController();
  /** A descriptor if writing to it never waits. Nothing while a named pipe has no reader. */
  private port: Writable | number | undefined;
  private sent: Promise<void> = Promise.resolve();
  private readonly waiting = new Set<() => void>();

  private readonly options: OutputOptions;
  private grace: NodeJS.Timeout | undefined;

  /** A slow reader holds the writer back, but not for long after the signal. */
  constructor(destination: Destination, options: OutputOptions) {
    this.destination = destination;
    this.options = options;
    try {
      this.port = this.open();
    } catch (error) {
      throw fileError("write", destination.name, error);
    }
    // Each write hears of its own failure.
    if (typeof this.port === "object") this.port.on("error", ignore);
    if (options.signal?.aborted) this.startGrace();
    else options.signal?.addEventListener("abort", this.startGrace, { signal: this.abandon.signal });
  }

  /** Asks for pieces no faster than they are written, and closes. */
  async pour(pieces: AsyncIterable<string | Uint8Array>): Promise<void> {
    try {
      for await (const piece of pieces) {
        this.write(piece);
        await this.drained();
        if (this.abandon.signal.aborted) break;
      }
    } finally {
      this.close();
    }
  }

  /** Returns at once. The caller keeps memory flat by awaiting `drained`. */
  write(data: string | Uint8Array): void {
    if (this.abandon.signal.aborted) return;
    this.sent = this.sent.then(() => this.send(Buffer.from(data)));
    this.sent.catch(ignore);
  }

  /** Resolves once everything is written, or the outlet is closed. Rejects if a write has failed. */
  drained(): Promise<void> {
    if (this.abandon.signal.aborted) return Promise.resolve();
    const { name, descriptor } = this.destination;
    return new Promise((resolve, reject) => {
      this.waiting.add(resolve);
      this.sent
        .then(resolve, (error) => reject(fileError("write", name, error, descriptor === 1)))
        .finally(() => this.waiting.delete(resolve));
    });
  }

  /** Drops whatever is not yet written. */
  close(): void {
    const { port, abandon } = this;
    if (abandon.signal.aborted) return;
    abandon.abort();
    clearInterval(this.grace);
    for (const resolve of this.waiting) resolve();
    if (this.destination.descriptor !== undefined) {
      if (typeof port === "object") port.off("error", ignore);
    } else if (typeof port === "number") closeSync(port);
    else port?.destroy();
  }

  private readonly startGrace = (): void => {
    this.grace = setInterval(() => {
      if (this.waiting.size === 0) return;
      this.options.onNote?.(`The reader of ${this.destination.name} has not kept up, so it lacks the end.`);
      this.close();
    }, GRACE_MS);
  };

  private open(): Writable | number | undefined {
    const { path, stats, descriptor } = this.destination;
    if (descriptor !== undefined) {
      if (stats?.isFile()) return descriptor;
      return descriptor === 1 ? process.stdout : process.stderr;
    }
    if (!stats?.isFIFO()) return openSync(path, "w");
    try {
      return new Socket({ fd: openSync(path, constants.O_WRONLY | constants.O_NONBLOCK), readable: false });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENXIO") return undefined;
      throw error;
    }
  }

  private async send(bytes: Buffer): Promise<void> {
    const { signal } = this.abandon;
    while (this.port === undefined) {
      await sleep(LOOK_MS);
      signal.throwIfAborted();
      this.port = (this.open() as Writable | undefined)?.on("error", ignore);
    }
    const { port } = this;
    signal.throwIfAborted();
    if (typeof port === "number") return writeFileSync(port, bytes);
    for (const piece of piecesOf(bytes)) {
      await new Promise<void>((done, fail) => port.write(piece, (error) => (error ? fail(error) : done())));
      signal.throwIfAborted();
    }
  }
}
