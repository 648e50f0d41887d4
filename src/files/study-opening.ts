// A study file is known by its first bytes, so that no slip of the hand after --out costs weeks of study.

import { open, stat } from "node:fs/promises";
import { FichasError } from "../games/errors.ts";

export const OPENING_BYTES = 256;
const OPENING = /^\s*\{\s*"fichas"\s*:\s*"study"/;

export function opensLikeStudyFile(start: Uint8Array): boolean {
  return OPENING.test(new TextDecoder().decode(start.subarray(0, OPENING_BYTES)));
}

async function isStudyFile(path: string): Promise<boolean> {
  if (!(await stat(path)).isFile()) return false;
  const file = await open(path);
  const { buffer } = await file.read().finally(() => file.close());
  return opensLikeStudyFile(buffer);
}

export async function refuseStudyFile(path: string): Promise<void> {
  if (!(await isStudyFile(path).catch(() => false))) return;
  throw new FichasError("file", `${path} is a study file, and was left as it is. Name another after --out.`);
}
