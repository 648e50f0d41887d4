// Study files on disk.

import { createReadStream } from "node:fs";
import { badOption } from "../games/check.ts";
import { fileError } from "./file-error.ts";
import { bytesOf, type Format, KeptFile } from "./kept-file.ts";
import { decodeStudyFile, encodeStudyFile, type StudyFile } from "./study-format.ts";
import { opensLikeStudyFile } from "./study-opening.ts";

const STUDY_FORMAT: Format<StudyFile> = {
  opensLike: opensLikeStudyFile,
  decode: decodeStudyFile,
  encode: encodeStudyFile,
};

export function checkPath(option: string, path: unknown): string {
  if (typeof path === "string" && path !== "" && path !== "-" && !path.includes("\0")) return path;
  throw badOption(option, "the name of a file", path);
}

/** `-` is standard input. */
export async function readStudyFile(path: string): Promise<StudyFile> {
  const name = path === "-" ? "standard input" : checkPath("A study file", path);
  const source = path === "-" ? process.stdin : createReadStream(path);
  const bytes = await bytesOf(source, STUDY_FORMAT).catch((error) => {
    throw fileError("read", name, error);
  });
  return decodeStudyFile(bytes, name);
}

/** A study file that this run alone may write, until it is closed. */
export type OpenStudyFile = KeptFile<StudyFile>;

export const OpenStudyFile = {
  open: (name: string, onNote?: (text: string) => void, apartFrom?: string[]): Promise<OpenStudyFile> =>
    KeptFile.open(name, STUDY_FORMAT, { onNote, apartFrom }),
};
