// `fichas/node`: the part of the library that needs files or the network.
// What only studies need is loaded on first use.

import type { Certified, FileCheck, SaveCertificateOptions } from "./node/certificates.ts";
import type { ExportEntry, SaveExportOptions } from "./node/export.ts";
import type { FileSource } from "./node/files/deal-file.ts";
import type { MergeOptions, ReadStudyOptions } from "./node/files/merge.ts";
import type { Content, OutputOptions, QueueWorkerOptions, ReadOptions } from "./node/options.ts";
import type { KeptSolveOptions } from "./node/solve.ts";
import type { SweepOptions } from "./node/sweep.ts";
import type { Position } from "./portable.ts";
import type { SolveResult } from "./solver/solve-task.ts";
import type { SweepProgress } from "./solver/study/pipeline.ts";
import type { StudyResult } from "./solver/study/result.ts";

export { fileSource, readDealFile } from "./node/files/deal-file.ts";
export { fileError } from "./node/files/file-error.ts";
export { readBytes } from "./node/files/read.ts";
export type { BadLine } from "./node/files/study-input.ts";
export type { Skipped } from "./solver/study/sizes.ts";
export type {
  Certified,
  Content,
  ExportEntry,
  FileCheck,
  FileSource,
  KeptSolveOptions,
  MergeOptions,
  OutputOptions,
  QueueWorkerOptions,
  ReadOptions,
  ReadStudyOptions,
  SaveCertificateOptions,
  SaveExportOptions,
  SweepOptions,
  SweepProgress,
};

/** The library's `solve`, which with `out` keeps its search in that file and goes on from it, and with `certificate` writes one. */
export async function solve(
  position: Position,
  options?: KeptSolveOptions,
): Promise<SolveResult & Partial<Certified>> {
  return (await import("./node/solve.ts")).solve(position, options);
}

/** Writes the certificate of a result, such as one of `solveMany`'s, or says why there is none. */
export async function saveCertificate(
  result: SolveResult,
  file: string,
  options?: SaveCertificateOptions,
): Promise<Certified> {
  return (await import("./node/certificates.ts")).saveCertificate(result, file, options);
}

/** Throws what `saveCertificate` would for that file, before the search is run. It changes nothing. */
export async function prepareCertificate(file: string, options?: SaveCertificateOptions): Promise<void> {
  return (await import("./node/certificates.ts")).prepareCertificate(file, options);
}

/** `checkCertificate` for a file, compressed or not, or for standard input if the path is `-`. */
export async function check(file: string): Promise<FileCheck> {
  return (await import("./node/certificates.ts")).check(file);
}

/**
 * `exportDeal` on disk. One deal's file is `out`, and its several files go in the folder `out`. With more deals, that
 * folder gets a file or a folder for each, named by its id or else its place from 0. Resolves to the number written.
 */
export async function saveExports(
  deals: Iterable<ExportEntry> | AsyncIterable<ExportEntry>,
  out: string,
  options?: SaveExportOptions,
): Promise<number> {
  return (await import("./node/export.ts")).saveExports(deals, out, options);
}

/** `study` for each of several sizes, or for the deals in `files`, with study files, records and shards. */
export async function sweep(options: SweepOptions): Promise<StudyResult[]> {
  return (await import("./node/sweep.ts")).sweep(options);
}

/** A result for each study in the files, of any solver version. Shards and copies of one study are merged. */
export async function readStudyFiles(
  paths: readonly (string | FileSource)[],
  options?: ReadStudyOptions,
): Promise<StudyResult[]> {
  return (await import("./node/files/merge.ts")).readStudyFiles(paths, options);
}

/** As `readStudyFiles`, for files that must hold the same study or sweep. It can save the outcome. */
export async function mergeStudyFiles(
  paths: readonly string[],
  options?: MergeOptions,
): Promise<StudyResult[]> {
  return (await import("./node/files/merge.ts")).mergeStudyFiles(paths, options);
}

/** Plays blocks for every study on a Redis server. Resolves once `signal` has ended it. */
export async function runWorker(options: QueueWorkerOptions): Promise<void> {
  return (await import("./node/queue/worker.ts")).runWorker(options);
}

/**
 * Writes a file as the command does: whole or not at all, gzipped if its name ends in `.gz`, and destroying nothing
 * that `replaces` does not match. Pieces are asked for no faster than they are written.
 */
export async function writeOutput(name: string, content: Content, options?: OutputOptions): Promise<void> {
  return (await import("./node/files/safe-file.ts")).writeOutput(name, content, options);
}

/** Throws what `writeOutput` would, before long work. It changes nothing. */
export async function checkOutput(name: string, options?: OutputOptions): Promise<void> {
  return (await import("./node/files/safe-file.ts")).checkOutput(name, options);
}

/**
 * For several outputs in a folder, where `pathOf` gives their paths: in one whose name ends in `.gz`, theirs do too.
 * A folder that was made for them goes again if they leave it empty.
 */
export async function usingFolder<Result>(
  name: string,
  use: (pathOf: (file: string) => string) => Promise<Result>,
): Promise<Result> {
  return (await import("./node/files/safe-file.ts")).usingFolder(name, use);
}
