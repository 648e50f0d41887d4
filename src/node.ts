// `fichas/node`: the part of the library that needs files or the network.
// What only studies need is loaded on first use.

import type { MergeOptions, ReadStudyOptions } from "./files/merge.ts";
import type { Certified, FileCheck, SaveCertificateOptions } from "./library/certificates.ts";
import type { KeptSolveOptions } from "./library/kept-solve.ts";
import type { Position } from "./library/portable.ts";
import type { SweepOptions } from "./library/sweep.ts";
import type { QueueWorkerOptions } from "./queue/options.ts";
import type { SolveResult } from "./runtime/solve-task.ts";
import type { SweepProgress } from "./study/pipeline.ts";
import type { StudyResult } from "./study/result.ts";

export { readDealFile } from "./files/deal-file.ts";
export type { BadLine } from "./files/study-input.ts";
export type { Skipped } from "./study/sizes.ts";
export type {
  Certified,
  FileCheck,
  KeptSolveOptions,
  MergeOptions,
  QueueWorkerOptions,
  ReadStudyOptions,
  SaveCertificateOptions,
  SweepOptions,
  SweepProgress,
};

/** The library's `solve`, which with `out` keeps its search in that file and goes on from it, and with `certificate` writes one. */
export async function solve(
  position: Position,
  options?: KeptSolveOptions,
): Promise<SolveResult & Partial<Certified>> {
  return (await import("./library/kept-solve.ts")).solve(position, options);
}

/** Writes the certificate of a result, such as one of `solveMany`'s, or says why there is none. */
export async function saveCertificate(
  result: SolveResult,
  file: string,
  options?: SaveCertificateOptions,
): Promise<Certified> {
  return (await import("./library/certificates.ts")).saveCertificate(result, file, options);
}

/** `checkCertificate` for a file, compressed or not, or for standard input if the path is `-`. */
export async function check(file: string): Promise<FileCheck> {
  return (await import("./library/certificates.ts")).check(file);
}

/** `study` for each of several sizes, or for the deals in `files`, with study files, records and shards. */
export async function sweep(options: SweepOptions): Promise<StudyResult[]> {
  return (await import("./library/sweep.ts")).sweep(options);
}

/** A result for each study in the files, of any solver version. Shards and copies of one study are merged. */
export async function readStudyFiles(
  paths: readonly string[],
  options?: ReadStudyOptions,
): Promise<StudyResult[]> {
  return (await import("./files/merge.ts")).readStudyFiles(paths, options);
}

/** As `readStudyFiles`, for files that must hold the same study or sweep. It can save the outcome. */
export async function mergeStudyFiles(
  paths: readonly string[],
  options?: MergeOptions,
): Promise<StudyResult[]> {
  return (await import("./files/merge.ts")).mergeStudyFiles(paths, options);
}

/** Plays blocks for every study on a Redis server. Resolves once `signal` has ended it. */
export async function runWorker(options: QueueWorkerOptions): Promise<void> {
  return (await import("./queue/worker.ts")).runWorker(options);
}
