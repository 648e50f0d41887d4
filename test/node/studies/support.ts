import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { resolveSetup } from "../../../src/index.ts";
import { decodeStudyFile, encodeStudyFile } from "../../../src/node/files/study-format.ts";
import { readStudyFiles, sweep } from "../../../src/node.ts";
import { blockSize } from "../../../src/solver/study/blocks.ts";
import { resolveIdentity } from "../../../src/solver/study/identity.ts";
import { Ledger } from "../../../src/solver/study/ledger.ts";

/** A result without what depends on the clock. */
export const counts = ({ seconds: _, ...rest }) => rest;

export async function saved(path) {
  return existsSync(path) ? (await readStudyFiles([path]))[0] : undefined;
}

/** The deals in a block of the study, which each solver version chooses for itself. */
export function blockOf(options) {
  return blockSize(resolveIdentity(resolveSetup(options), 0, options));
}

/** Changes each study of a file, as another version might have written it. */
export function rewrite(path, change) {
  const file = decodeStudyFile(readFileSync(path), path);
  const studies = file.studies.map((state) => ({ ...state, ...change(state) }));
  writeFileSync(path, encodeStudyFile({ ...file, studies }));
}

/** Plays a study as a version "0" whose default is `options.maxNodes`, and which therefore proves less or more. */
export async function playedByVersion0(options) {
  const results = await sweep(options);
  rewrite(options.out, () => ({ solverVersions: ["0"], defaults: ["maxNodes", "maxMemory"] }));
  return results;
}

export const stateIn = (path) => decodeStudyFile(readFileSync(path), path).studies[0];

export function changeTallies(path, change) {
  const changed = ({ tally, ...span }) => ({ ...span, tally: { ...tally, ...change(tally) } });
  rewrite(path, ({ ledger }) => ({ ledger: new Ledger(ledger.split, ledger.parts.map(changed)) }));
}

/** Drops the indices of unproved deals. */
export const asInFormat1 = (path) => changeTallies(path, ({ lines }) => ({ lines: { ...lines, open: [] } }));
