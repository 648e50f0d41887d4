import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, vi } from "vitest";
import { decodeStudyFile, encodeStudyFile } from "../../src/files/study-format.ts";
import { resolveSetup } from "../../src/index.ts";
import { readStudyFiles, sweep } from "../../src/node.ts";
import { blockSize } from "../../src/study/blocks.ts";
import { resolveIdentity } from "../../src/study/identity.ts";
import { Ledger } from "../../src/study/ledger.ts";
import { start } from "../cli/support.ts";

/** Gives paths in a folder that lasts as long as the test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "fichas-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return (name) => join(folder, name);
}

export const words = (text, ...more) => [...text.split(" "), ...more.map(String)];

/** Starts a command that is killed when the test ends. */
export function background(args, env = {}) {
  const run = start(args, env);
  onTestFinished(async () => {
    run.child.kill("SIGKILL");
    await run.ended;
  });
  return run;
}

export const text = (path) => readFileSync(path, "utf8");

/** A result without what depends on the clock. */
export const counts = ({ seconds: _, ...rest }) => rest;

export const until = (condition) => vi.waitUntil(condition, { timeout: 40_000, interval: 30 });

export async function saved(path) {
  return existsSync(path) ? (await readStudyFiles([path]))[0] : undefined;
}

export function expectRefusal({ status, stdout, stderr }, message, expectedStatus = 2) {
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
  expect([status, stdout]).toEqual([expectedStatus, ""]);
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

export const released = (name) =>
  fileURLToPath(new URL(`../fixtures/release/a0e09cc/files/${name}`, import.meta.url));
