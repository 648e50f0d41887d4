// A file that carries work from one run to the next: locked, read once, and then replaced whole at each save.

import { constants } from "node:buffer";
import type { FichasError } from "../../games/errors.ts";
import type { Notes, OutputOptions } from "../options.ts";
import { type FileSource, fileSource } from "./deal-file.ts";
import { isStream, permit } from "./destination.ts";
import { failedRun, HELD_OPEN, hasReason, unwritable, writing } from "./file-error.ts";
import type { Lock } from "./lock.ts";
import { encodedFor, SafeFile } from "./safe-file.ts";

/** Enough for `opensLike` to judge by. */
const OPENING_BYTES = 256;
const SAVE_MS = 2000;
/** A file that is large, or a disk that is slow, is saved less often: in one part in so many of the time. */
const PATIENCE = 100;
const LONGEST_WAIT_MS = 60_000;

/** JSON that opens with `{"fichas":"KIND"`, by which every other writer knows to leave it alone. */
export interface Format<Content> {
  opensLike(start: Uint8Array): boolean;
  /** Throws a `FichasError` for any other file, of which it may get only the first bytes. */
  decode(bytes: Uint8Array, name: string): Content;
  encode(content: Content): string;
}

export interface Keeping<Content> extends Notes {
  /** The work as it stands. */
  snapshot(): Content;
  /** Awaited between taking a snapshot and writing it, to flush whatever the snapshot points at. */
  readonly ready?: (() => Promise<void>) | undefined;
  /** Should stop the work, which can no longer be kept. */
  onFailure(): void;
}

/** Reads only the first bytes of another kind of file, which may be endless. `-` is standard input. */
export async function readKept<Content>(
  file: string | FileSource,
  format: Format<Content>,
): Promise<Content> {
  const source = typeof file === "string" ? fileSource(file) : file;
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of source) {
    const isJudged = length >= OPENING_BYTES;
    chunks.push(chunk);
    length += chunk.length;
    if (length > constants.MAX_STRING_LENGTH) break;
    if (!isJudged && length >= OPENING_BYTES && !format.opensLike(Buffer.concat(chunks))) break;
  }
  return format.decode(Buffer.concat(chunks), source.name);
}

export class KeptFile<Content> {
  readonly name: string;
  readonly lock: Lock;
  /** What it held, if it was there. */
  readonly found: Content | undefined;
  private readonly file: SafeFile;
  private readonly format: Format<Content>;

  private constructor(file: SafeFile, format: Format<Content>, found: Content | undefined) {
    this.name = file.permission.name;
    this.lock = file.lock;
    this.found = found;
    this.file = file;
    this.format = format;
  }

  /** Any file that the format does not read is refused, and left intact. */
  static async open<Content>(
    name: string,
    format: Format<Content>,
    { apartFrom, onNote }: OutputOptions = {},
  ): Promise<KeptFile<Content>> {
    // The format is the judge of what the file holds.
    const intent = { apartFrom, onNote, replaces: /^/ };
    const permission = await permit(name, intent);
    if (isStream(permission)) {
      const why = permission.stats?.isFile()
        ? "the command's output goes there too"
        : "it is not a plain file";
      throw unwritable(name, "not-plain", why);
    }
    const file = await SafeFile.open(permission, intent);
    try {
      return new KeptFile(file, format, file.permission.stats && (await readKept(name, format)));
    } catch (error) {
      await file.close();
      throw error;
    }
  }

  /** Takes the content as it is at the call, and writes it once `ready` has resolved. */
  save(content: Content, ready?: () => Promise<void>): Promise<void> {
    return writing(this.name, async () => {
      const text = this.format.encode(content);
      await ready?.();
      await this.file.replace(encodedFor(this.name, text));
    });
  }

  /** Saves before the work, so that a bad path fails at once; every few seconds during it; and however it ends. */
  async keepWhile<Result>(keeping: Keeping<Content>, work: () => Promise<Result>): Promise<Result> {
    const save = (): Promise<void> => this.save(keeping.snapshot(), keeping.ready);
    let timer: NodeJS.Timeout | undefined;
    let saving: Promise<void> | undefined;
    let failure: FichasError | undefined;
    let [isHeldOpen, isOver] = [false, false];

    const fail = (cause: FichasError): void => {
      const advice = ` ${this.name} holds its last good save, and the same command resumes it.`;
      failure ??= failedRun(cause, cause.code === "file" ? advice : "");
    };

    async function saveAgain(): Promise<void> {
      const began = performance.now();
      const saved = save();
      // Only the encoding holds this thread.
      const wait = Math.min(Math.max(SAVE_MS, (performance.now() - began) * PATIENCE), LONGEST_WAIT_MS);
      const error: FichasError | undefined = await saved.catch((caught) => caught);
      // A look at the file in an editor must not end weeks of work.
      if (error && !hasReason(error, HELD_OPEN)) {
        fail(error);
        return keeping.onFailure();
      }
      if (error && !isHeldOpen) keeping.onNote?.(`${error.message} The run goes on, and keeps trying.`);
      isHeldOpen = error !== undefined;
      schedule(wait);
    }

    function schedule(ms: number): void {
      if (!isOver) timer = setTimeout(() => (saving = saveAgain()), ms);
    }

    // The last save may succeed after a failure, which is thrown all the same.
    const finish = async (): Promise<void> => {
      isOver = true;
      clearTimeout(timer);
      await saving;
      await save().catch(async (error) => {
        if (!hasReason(error, HELD_OPEN)) return fail(error);
        const beside = await this.file.writeBeside("new", this.format.encode(keeping.snapshot()));
        throw failedRun(error, ` The last save is beside it, as ${beside}: rename that to go on from it.`);
      });
      if (failure) throw failure;
    };

    await save();
    schedule(SAVE_MS);
    return work().finally(finish);
  }

  close(): Promise<void> {
    return this.file.close();
  }
}
