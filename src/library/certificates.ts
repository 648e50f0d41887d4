// Certificates with what Node adds to them: files.

import type { Reason } from "../engine/engine.ts";
import { readCertificate, retireCertificate, writeCertificate } from "../files/certificate-file.ts";
import { checkPath } from "../files/study-file.ts";
import { FichasError } from "../games/errors.ts";
import { type CheckResult, checkCertificate } from "../proof/check.ts";
import { CERTIFICATE_FORMAT } from "../proof/claim.ts";
import { type CertifyOptions, certify } from "../runtime/certify.ts";
import { nodePlatform } from "../runtime/node/platform.ts";
import type { SolveResult } from "../runtime/solve-task.ts";

/** What a result gains when a certificate is asked for. */
export interface Certified {
  /** The format's version, or `null` if there is no certificate. */
  readonly certificate: number | null;
  /** The budget that ran out, if there is none. */
  readonly certificateReason?: Reason;
}

export interface SaveCertificateOptions extends CertifyOptions {
  /** Files that the certificate must not replace, such as the one that the deal came from. */
  readonly apartFrom?: readonly string[] | undefined;
  /** Gets news for a person, such as where an old file went. */
  readonly onNote?: ((text: string) => void) | undefined;
}

export type FileCheck = { readonly file: string } & CheckResult;

export async function saveCertificate(
  result: SolveResult,
  file: string,
  { apartFrom, onNote, ...budgets }: SaveCertificateOptions = {},
): Promise<Certified> {
  const name = checkPath("certificate", file);
  try {
    await writeCertificate(name, certify(nodePlatform, result, budgets), { apartFrom, onNote });
    return { certificate: CERTIFICATE_FORMAT };
  } catch (error) {
    if (!(error instanceof FichasError && error.code === "no-certificate")) throw error;
    await retireCertificate(name, { apartFrom, onNote });
    return { certificate: null, certificateReason: error.problem?.reason as Reason };
  }
}

export async function check(file: string): Promise<FileCheck> {
  try {
    return {
      file,
      ...(await checkCertificate(readCertificate(file === "-" ? file : checkPath("file", file)))),
    };
  } catch (error) {
    if (!(error instanceof FichasError) || error.code === "file" || error.code === "bad-option") throw error;
    throw new FichasError(error.code, `${file === "-" ? "standard input" : file}: ${error.message}`);
  }
}
