// Study files on disk.

import { createReadStream } from "node:fs";
import { access, constants, realpath, stat } from "node:fs/promises";
import { badOption } from "../games/check.ts";
import { FichasError } from "../games/errors.ts";
import { fileError, unlessMissing } from "./file-error.ts";
import { Lock } from "./lock.ts";
import { replaceFile } from "./replace.ts";
import { decodeStudyFile, encodeStudyFile, type StudyFile } from "./study-format.ts";
import { OPENING_BYTES, opensLikeStudyFile } from "./study-opening.ts";

export function checkPath(option: string, path: unknown): string {
  if (typeof path === "string" && path !== "" && path !== "-" && !path.includes("\0")) return path;
  throw badOption(option, "the name of a file", path);
}

/** Only the first bytes of anything else, which may be endless. */
async function studyBytes(source: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of source) {
    const isJudged = length >= OPENING_BYTES;
    chunks.push(chunk);
    length += chunk.length;
    if (!isJudged && length >= OPENING_BYTES && !opensLikeStudyFile(Buffer.concat(chunks))) break;
  }
  return Buffer.concat(chunks);
}

/** `-` is standard input. */
export async function readStudyFile(path: string): Promise<StudyFile> {
  const name = path === "-" ? "standard input" : checkPath("A study file", path);
  const bytes = await studyBytes(path === "-" ? process.stdin : createReadStream(path)).catch((error) => {
    throw fileError("read", name, error);
  });
  return decodeStudyFile(bytes, name);
}

/** A study file that this run alone may write, until it is closed. */
export class OpenStudyFile {
  readonly name: string;
  /** What it held, if it was there. */
  readonly found: StudyFile | undefined;
  /** Past any links, which a rename would replace. */
  private readonly path: string;
  private readonly lock: Lock;

  private constructor(name: string, path: string, lock: Lock, found: StudyFile | undefined) {
    this.name = name;
    this.path = path;
    this.lock = lock;
    this.found = found;
  }

  static async open(name: string, onNote?: (text: string) => void): Promise<OpenStudyFile> {
    let lock: Lock | undefined;
    try {
      const path = (await unlessMissing(realpath(name))) ?? name;
      const stats = await unlessMissing(stat(path));
      if (stats && !stats.isFile())
        throw new Error(`it is ${stats.isDirectory() ? "a folder" : "not a plain file"}`);
      if (stats) await access(path, constants.W_OK);
      lock = await Lock.take(path, name, onNote);
      const bytes = await unlessMissing(studyBytes(createReadStream(path)));
      return new OpenStudyFile(name, path, lock, bytes && decodeStudyFile(bytes, name));
    } catch (error) {
      await lock?.release();
      throw error instanceof FichasError ? error : fileError("write", name, error);
    }
  }

  /** Takes the content as it is at the call, and writes it once `ready` has resolved. */
  async save(content: StudyFile, ready?: () => Promise<void>): Promise<void> {
    try {
      const text = encodeStudyFile(content);
      await ready?.();
      await this.lock.confirm();
      await replaceFile(this.path, text);
    } catch (error) {
      throw error instanceof FichasError ? error : fileError("write", this.name, error);
    }
  }

  close(): Promise<void> {
    return this.lock.release();
  }
}
