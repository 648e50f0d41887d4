// The checker's frame: it reads a certificate once, and leaves the evidence to the game's own checker.

import { badOption } from "../../games/check.ts";
import { FichasError } from "../../games/errors.ts";
import { type Checker, type OpenChecker, Rejection } from "../../games/evidence.ts";
import { CHECKERS } from "../../games/index.ts";
import { type Chunk, piecesOf, type Source } from "../text/source.ts";
import { assertionOf, type Claim, noCertificate, parseClaim, positionOf } from "./claim.ts";
import { evidenceFor, Lines, type OnLine } from "./lines.ts";

/** Text, whole or in pieces. */
export type CertificateSource = Source;

export interface CheckResult {
  readonly accepted: boolean;
  /** The step that fails, or `null`. */
  readonly reason: string | null;
  readonly claim: Claim;
}

function openChecker(claim: Claim): Checker {
  try {
    const position = positionOf(claim);
    const open: OpenChecker = CHECKERS[position.game] as OpenChecker;
    return open(position, position.cells, assertionOf(claim, position));
  } catch (error) {
    throw error instanceof FichasError ? new Rejection(error.message.replace(/\.$/, "")) : error;
  }
}

function bytesOf(piece: Chunk): Uint8Array {
  if (typeof piece === "string") return new TextEncoder().encode(piece);
  if (piece instanceof Uint8Array) return piece;
  throw badOption("A certificate", "text or bytes, whole or in pieces", piece);
}

/** Accepts a certificate or rejects it. Throws if it is none, or is past a limit. */
export async function checkCertificate(source: CertificateSource): Promise<CheckResult> {
  let claim: Claim | undefined;
  let checker: Checker | undefined;
  let onLine: OnLine = (bytes, start, end) => {
    claim = parseClaim(bytes.subarray(start, end));
    checker = openChecker(claim);
    onLine = evidenceFor(checker);
  };
  const lines = new Lines((bytes, start, end) => onLine(bytes, start, end));
  let isRead = false;
  try {
    for await (const piece of piecesOf(source)) lines.add(bytesOf(piece));
    if (!claim) lines.add(bytesOf("\n"));
    if (lines.isInMidLine) throw new Rejection("it is cut short, or lacks the line feed that ends it");
    isRead = true;
    checker?.finish();
    return { accepted: true, reason: null, claim: claim as Claim };
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    if (!claim) throw noCertificate(error.message);
    const place = lines.number === 1 ? "the claim" : `line ${lines.number}`;
    return { accepted: false, reason: isRead ? error.message : `${place}: ${error.message}`, claim };
  }
}
