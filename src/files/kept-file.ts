// A file that carries work from one run to the next: locked, read once, and then replaced whole at each save.

import { createReadStream } from "node:fs";
import { basename } from "node:path";
import { Claim } from "./claim.ts";
import { isStream } from "./destination.ts";
import { unlessMissing, unwritable, writing } from "./file-error.ts";
import type { Lock } from "./lock.ts";
import { type Intent, permit } from "./permission.ts";
import { createBeside } from "./replace.ts";

/** Enough for `opensLike` to judge by. */
const OPENING_BYTES = 256;

/** JSON that opens with `{"fichas":"KIND"`, by which every other writer knows to leave it alone. */
export interface Format<Content> {
  opensLike(start: Uint8Array): boolean;
  /** Throws a `FichasError` for any other file, of which it may get only the first bytes. */
  decode(bytes: Uint8Array, name: string): Content;
  encode(content: Content): string;
}

/** Only the first bytes of another kind of file, which may be endless. */
export async function bytesOf<Content>(
  source: AsyncIterable<Uint8Array>,
  format: Format<Content>,
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of source) {
    const isJudged = length >= OPENING_BYTES;
    chunks.push(chunk);
    length += chunk.length;
    if (!isJudged && length >= OPENING_BYTES && !format.opensLike(Buffer.concat(chunks))) break;
  }
  return Buffer.concat(chunks);
}

export class KeptFile<Content> {
  readonly name: string;
  readonly lock: Lock;
  /** What it held, if it was there. */
  readonly found: Content | undefined;
  private readonly claim: Claim;
  private readonly format: Format<Content>;

  private constructor(claim: Claim, format: Format<Content>, found: Content | undefined) {
    this.name = claim.permission.name;
    this.lock = claim.lock;
    this.found = found;
    this.claim = claim;
    this.format = format;
  }

  /** Any file that the format does not read is refused, and left intact. */
  static async open<Content>(
    name: string,
    format: Format<Content>,
    { apartFrom, onNote }: Pick<Intent, "apartFrom" | "onNote"> = {},
  ): Promise<KeptFile<Content>> {
    // The format is the judge of what the file holds.
    const intent: Intent = { apartFrom, onNote, isOwn: () => true };
    const permission = await permit(name, intent);
    if (isStream(permission)) {
      const why = permission.stats?.isFile()
        ? "the command's output goes there too"
        : "it is not a plain file";
      throw unwritable(name, "not-plain", why);
    }
    const claim = await Claim.take(permission, intent);
    try {
      const bytes = await writing(name, () =>
        unlessMissing(bytesOf(createReadStream(permission.path), format)),
      );
      return new KeptFile(claim, format, bytes && format.decode(bytes, name));
    } catch (error) {
      await claim.release();
      throw error;
    }
  }

  /** Takes the content as it is at the call, and writes it once `ready` has resolved. */
  save(content: Content, ready?: () => Promise<void>): Promise<void> {
    return writing(this.name, async () => {
      const text = this.format.encode(content);
      await ready?.();
      await this.claim.replace(text);
    });
  }

  /** For when the file cannot be replaced. Returns the name of the new one. */
  saveBeside(content: Content): Promise<string> {
    return writing(this.name, async () =>
      basename(await createBeside(this.claim.permission.path, "new", this.format.encode(content))),
    );
  }

  close(): Promise<void> {
    return this.claim.release();
  }
}
