// Study files on disk.

import { access, constants, open, realpath, stat } from "node:fs/promises";
import { fileError, unlessMissing } from "../disk/file-error.ts";
import { replaceFile } from "../disk/replace.ts";
import { badOption } from "../games/check.ts";
import { FichasError } from "../games/errors.ts";
import { Lock } from "./lock.ts";
import { decodeStudyFile, encodeStudyFile, opensLikeStudyFile, type StudyFile } from "./study-format.ts";

export function checkPath(option: string, path: unknown): string {
  if (typeof path === "string" && path !== "" && path !== "-" && !path.includes("\0")) return path;
  throw badOption(option, "the name of a file", path);
}

/** Only the first bytes of anything else, which may be endless. */
async function studyBytes(path: string): Promise<Uint8Array> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read();
    const start = buffer.subarray(0, bytesRead);
    return opensLikeStudyFile(start) ? Buffer.concat([start, await file.readFile()]) : start;
  } finally {
    await file.close();
  }
}

export async function readStudyFile(path: string): Promise<StudyFile> {
  const bytes = await studyBytes(path).catch((error) => {
    throw fileError("read", path, error);
  });
  return decodeStudyFile(bytes, path);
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
      const bytes = await unlessMissing(studyBytes(path));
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
