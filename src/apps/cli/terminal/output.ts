// Standard output and error, cleaned, gathered into large writes and never far ahead of a slow reader.

import { fstatSync, writeFileSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import { escapeControls, type RecordWriter } from "../../../index.ts";
import { fileError } from "../../../node.ts";
import { escapeAllButStyles } from "../render/style.ts";
import { Status, statusOf } from "../status.ts";
import { waitForReader, windUp } from "./interrupt.ts";

const BATCH_CHARS = 1 << 16;

let beforeWrite: (() => void) | undefined;

/** Lets a progress line get out of the way of whatever is written to the terminal. */
export function onTerminalWrite(listener: () => void): void {
  beforeWrite = listener;
}

type Stream = NodeJS.WriteStream & { readonly fd: number };

class Writer {
  /** Set once nothing more can be written: the exit status that this calls for. */
  lost: number | undefined;
  private readonly stream: Stream;
  private readonly isFile: boolean;
  private pending = "";
  /** In place of `pending`: the writer whose lines are waiting. */
  private records: RecordWriter | undefined;
  private recordBytes = 0;
  private sinceRest = 0;
  private written: Promise<unknown> = Promise.resolve();

  constructor(stream: Stream) {
    this.stream = stream;
    this.isFile = fstatSync(stream.fd).isFile();
    stream.on("error", (error: NodeJS.ErrnoException) => this.fail(error));
  }

  get isFull(): boolean {
    return this.sinceRest + this.recordBytes >= BATCH_CHARS;
  }

  write(text: string): void {
    if (this.records) this.send();
    if (this.pending === "") setImmediate(() => this.send());
    this.pending += text;
    this.sinceRest += text.length;
  }

  /** A writer's lines need no cleaning. */
  record(writer: RecordWriter, record: object, more?: object): void {
    if (this.records !== writer) {
      this.send();
      this.records = writer;
      setImmediate(() => this.send());
    }
    this.recordBytes = writer.add(record, more);
  }

  line(text = ""): void {
    this.write(`${text}\n`);
  }

  json(record: object): void {
    this.line(JSON.stringify(record));
  }

  send(): void {
    if (this.pending === "" && !this.records) return;
    if (this.stream.isTTY) beforeWrite?.();
    const escaped = this === out && this.stream.isTTY ? escapeAllButStyles : escapeControls;
    const text = this.records?.take() ?? escaped(this.pending);
    this.sinceRest += this.recordBytes;
    [this.pending, this.records, this.recordBytes] = ["", undefined, 0];
    if (this.lost !== undefined) return;
    if (this.isFile) this.append(text);
    else this.written = new Promise((done) => this.stream.write(text, done));
  }

  /** Also lets the event loop turn, so that Ctrl-C and a closed pipe are noticed. */
  async flush(): Promise<void> {
    this.send();
    this.sinceRest = 0;
    if (this.lost === undefined && !(await waitForReader(this.written))) {
      this.lost = Status.ok;
      if (this === out) complain("The output was not read in time, so its end is missing.");
    }
    await nextTurn();
  }

  /** Node's own stream takes a write that a full disk cut short for a whole one. */
  private append(text: string | Uint8Array): void {
    try {
      writeFileSync(this.stream.fd, text);
    } catch (error) {
      this.fail(error as NodeJS.ErrnoException);
    }
  }

  private fail(error: NodeJS.ErrnoException): void {
    if (this === err || this.lost !== undefined) return;
    const failure = fileError("write", "the output", error, true);
    this.lost = statusOf(failure) === Status.ok ? Status.ok : Status.failed;
    if (this.lost === Status.failed) complain(failure.message);
    windUp(this.lost);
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

function tell(text: string): void {
  out.send();
  err.line(text);
  err.send();
}

/** Writes to standard error, in its place among the results, unless those are no longer wanted. */
export function note(text: string): void {
  if (out.lost === undefined) tell(text);
}

export function complain(message: string): void {
  tell(`fichas: ${message}`);
}
