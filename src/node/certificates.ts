// Certificates with what Node adds to them: files.

import { type CheckResult, checkCertificate } from "../formats/certificates/check.ts";
import { CERTIFICATE_FORMAT } from "../formats/certificates/claim.ts";
import { FichasError } from "../games/errors.ts";
import { Rejection } from "../games/evidence.ts";
import { LIMITS } from "../games/limits.ts";
import { type CertifyOptions, certify } from "../solver/certify.ts";
import type { Reason } from "../solver/engine/engine.ts";
import { file as fileName } from "../solver/options/values.ts";
import type { SolveResult } from "../solver/solve-task.ts";
import { isStream, permit } from "./files/destination.ts";
import { hasReason } from "./files/file-error.ts";
import { readBytes } from "./files/read.ts";
import { checkOutput, SafeFile, writeOutput } from "./files/safe-file.ts";
import type { OutputOptions } from "./options.ts";
import { nodePlatform } from "./platform.ts";

/** What a result gains when a certificate is asked for. */
export interface Certified {
  /** The format's version, or `null` if there is no certificate. */
  readonly certificate: number | null;
  /** The budget that ran out, if there is none. */
  readonly certificateReason?: Reason;
}

export interface SaveCertificateOptions extends CertifyOptions, Pick<OutputOptions, "apartFrom" | "onNote"> {}

export type FileCheck = { readonly file: string } & CheckResult;

const replaces = /^\{"certificate":/;

export function prepareCertificate(file: string, options: SaveCertificateOptions = {}): Promise<void> {
  return checkOutput(file, { ...options, replaces });
}

/** An earlier certificate must not pass for one that could not be written. */
async function retire(name: string, options: OutputOptions): Promise<void> {
  const permission = await permit(name, options);
  if (isStream(permission) || permission.holdsOther || !permission.stats?.size) return;
  const file = await SafeFile.open(permission, options);
  await file.moveAside("held an earlier certificate, which").finally(() => file.close());
}

export async function saveCertificate(
  result: SolveResult,
  file: string,
  { apartFrom, onNote, ...budgets }: SaveCertificateOptions = {},
): Promise<Certified> {
  const name = fileName.check("certificate", file);
  const output = { apartFrom, onNote, replaces, signal: budgets.signal };
  try {
    await writeOutput(name, certify(nodePlatform, result, budgets), output);
    return { certificate: CERTIFICATE_FORMAT };
  } catch (error) {
    if (!(error instanceof FichasError && error.code === "no-certificate")) throw error;
    await retire(name, output);
    return { certificate: null, certificateReason: error.problem?.reason as Reason };
  }
}

async function* certificateText(name: string): AsyncGenerator<Uint8Array> {
  try {
    yield* readBytes(name, { maxExpansion: LIMITS.maxExpansion });
  } catch (error) {
    if (!hasReason(error as FichasError, "Z_DATA_ERROR", "Z_BUF_ERROR")) throw error;
    throw new Rejection(`the compressed file is damaged (${((error as Error).cause as Error).message})`);
  }
}

export async function check(file: string): Promise<FileCheck> {
  if (file !== "-") fileName.check("file", file);
  try {
    return { file, ...(await checkCertificate(certificateText(file))) };
  } catch (error) {
    if (!(error instanceof FichasError) || error.code === "file" || error.code === "bad-option") throw error;
    throw new FichasError(error.code, `${file === "-" ? "standard input" : file}: ${error.message}`);
  }
}
