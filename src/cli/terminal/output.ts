// Standard output and error, gathered into large writes and never far ahead of a slow reader.

import { setImmediate as nextTurn } from "node:timers/promises";
import { Status } from "../status.ts";

const BATCH_CHARS = 1 << 16;

let beforeWrite: (() => void) | undefined;

/** Lets a progress line get out of the way of whatever is written to the terminal. */
export function onTerminalWrite(listener: () => void): void {
  beforeWrite = listener;
}

class Writer {
  private readonly stream: NodeJS.WriteStream;
  private pending = "";
  private sinceRest = 0;
  private written: Promise<unknown> = Promise.resolve();

  constructor(stream: NodeJS.WriteStream) {
    this.stream = stream;
    stream.on("error", (error: NodeJS.ErrnoException) => this.fail(error));
  }

  get isFull(): boolean {
    return this.sinceRest >= BATCH_CHARS;
  }

  write(text: string): void {
    if (this.pending === "") setImmediate(() => this.send());
    this.pending += text;
    this.sinceRest += text.length;
  }

  line(text = ""): void {
    this.write(`${text}\n`);
  }

  json(record: object): void {
    this.line(JSON.stringify(record));
  }

  send(): void {
    if (this.pending === "") return;
    if (this.stream.isTTY) beforeWrite?.();
    const text = this.pending;
    this.pending = "";
    this.written = new Promise((done) => this.stream.write(text, done));
  }

  /** Also lets the event loop turn, so that Ctrl-C and a closed pipe are noticed. */
  async flush(): Promise<void> {
    this.send();
    this.sinceRest = 0;
    await this.written;
    await nextTurn();
  }

  private fail({ code, message }: NodeJS.ErrnoException): void {
    if (this.stream === process.stderr) return;
    if (code === "EPIPE" || code === "ECONNRESET") process.exit(Status.ok);
    process.stderr.write(
      `fichas: Cannot write the output: ${code === "ENOSPC" ? "the disk is full" : message}.\n`,
    );
    process.exit(Status.failed);
  }
}

export const out = new Writer(process.stdout);
export const err = new Writer(process.stderr);

export async function flushOutput(): Promise<void> {
  await out.flush();
  await err.flush();
}

/** To be awaited in any loop that writes. */
export function outputReady(): Promise<void> | undefined {
  return out.isFull || err.isFull ? flushOutput() : undefined;
}

/** Writes to standard error, in its place among the results. */
export function note(text: string): void {
  out.send();
  err.line(text);
  err.send();
}

export function complain(message: string): void {
  note(`fichas: ${message}`);
}
