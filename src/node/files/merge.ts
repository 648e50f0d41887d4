// Results from study files.

import { badOption } from "../../games/check.ts";
import { FichasError } from "../../games/errors.ts";
import { checkOptions, type OptionsOf } from "../../solver/options/check.ts";
import { file as fileName } from "../../solver/options/values.ts";
import { bySize, difference, sizeName, sweepDifference, sweepKey } from "../../solver/study/compare.ts";
import { sampleFor } from "../../solver/study/kinds.ts";
import { mergeStates } from "../../solver/study/merge.ts";
import { type StudyResult, studyResult } from "../../solver/study/result.ts";
import { type Executor, localExecutor, runWork, type Work } from "../../solver/study/runner.ts";
import { shardName } from "../../solver/study/split.ts";
import type { StudyState } from "../../solver/study/state.ts";
import type { Notes } from "../options.ts";
import { nodePlatform } from "../platform.ts";
import type { FileSource } from "./deal-file.ts";
import { KeptFile, readKept } from "./kept-file.ts";
import { watchRecordsLag } from "./records-lag.ts";
import { STUDY_FORMAT, type StudyFile } from "./study-format.ts";

export interface ReadStudyOptions extends OptionsOf<"readStudyFiles">, Notes {}

export interface MergeOptions extends ReadStudyOptions, OptionsOf<"mergeStudyFiles"> {}

interface Source {
  readonly name: string;
  readonly studies: readonly StudyState[];
}

async function readSources(paths: readonly (string | FileSource)[]): Promise<Source[]> {
  if (!Array.isArray(paths) || paths.length === 0)
    throw badOption("The files", "a list of one name or more", paths);
  const sources: Source[] = [];
  for (const file of paths) {
    if (file !== "-" && !(Symbol.asyncIterator in Object(file))) fileName.check("A study file", file);
    sources.push({
      name: typeof file === "string" ? file : file.name,
      ...(await readKept(file, STUDY_FORMAT)),
    });
  }
  return sources;
}

/** The states of each study, in the order in which the studies first come. */
function alike(states: readonly StudyState[]): StudyState[][] {
  const groups: StudyState[][] = [];
  const ofSize = new Map<string, StudyState[][]>();
  for (const state of states) {
    const size = sizeName(state.identity.setup);
    const others = ofSize.get(size) ?? [];
    if (others.find(([other]) => !difference(other, state))?.push(state)) continue;
    const group = [state];
    groups.push(group);
    ofSize.set(size, [...others, group]);
  }
  return groups;
}

/** `own` are the states that the outcome replaces. */
async function mergeAlike(
  sources: readonly Source[],
  { confidence, onNote }: ReadStudyOptions,
  own: readonly StudyState[] = [],
): Promise<StudyState[]> {
  const ownSizes = bySize(own);
  let executor: Executor | undefined;
  function perform(state: StudyState, work: Work): Promise<boolean> {
    // `runWork` refuses a study of files, whose deals are not at hand.
    const count = work.size - work.doneBefore;
    const deals = `${count.toLocaleString("en")} deal${count === 1 ? "" : "s"}`;
    if (!state.source)
      onNote?.(
        `The files overlap in ${sizeName(state.identity.setup)}. Playing ${deals} again, so that nothing is lost.`,
      );
    executor ??= localExecutor(nodePlatform, {}, new AbortController().signal);
    return runWork(state, work, executor);
  }
  try {
    const merged: StudyState[] = [];
    for (const states of alike(sources.flatMap(({ studies }) => studies))) {
      const state = await mergeStates(states, {
        shard: own[0]?.shard,
        own: ownSizes.get(sweepKey(states[0].identity)),
        perform,
      });
      merged.push({ ...state, sample: sampleFor(state.identity, { confidence }, state.sample) });
    }
    return merged;
  } finally {
    await executor?.close();
  }
}

/** A file's records are those of its shard, so it keeps its hold on them unless it grows past that shard. */
function keepsItsShard({ studies: [{ shard }] }: StudyFile, sources: readonly Source[]): boolean {
  return (
    !shard ||
    sources.every(({ studies: [other] }) => other.shard && shardName(other.shard) === shardName(shard))
  );
}

function checkSameStudy(sources: readonly Source[]): void {
  const widest = sources.reduce((a, b) => (b.studies.length > a.studies.length ? b : a));
  for (const source of sources) {
    const other = sweepDifference(source.studies, widest.studies);
    if (!other) continue;
    throw new FichasError(
      "study-mismatch",
      `${source.name} holds another study than ${widest.name} (${other}), so they cannot be merged. ` +
        "`fichas report` shows different studies side by side.",
    );
  }
}

export async function readStudyFiles(
  paths: readonly (string | FileSource)[],
  options: ReadStudyOptions = {},
): Promise<StudyResult[]> {
  checkOptions("readStudyFiles", options, ["onNote"]);
  const studies = await mergeAlike(await readSources(paths), options);
  return studies.map((state) => studyResult(state));
}

export async function mergeStudyFiles(
  paths: readonly string[],
  options: MergeOptions = {},
): Promise<StudyResult[]> {
  checkOptions("mergeStudyFiles", options, ["onNote"]);
  const sources = await readSources(paths);
  const file = options.out === undefined ? undefined : await KeptFile.open(options.out, STUDY_FORMAT);
  try {
    if (file?.found) sources.push({ name: file.name, ...file.found });
    checkSameStudy(sources);
    const own = file?.found && keepsItsShard(file.found, sources) ? file.found : undefined;
    const noteLag = file && watchRecordsLag(file.name, file.found, options);
    const studies = await mergeAlike(sources, options, own?.studies);
    await file?.save({ studies, each: own?.each });
    noteLag?.(studies);
    return studies.map((state) => studyResult({ ...state, shard: undefined }));
  } finally {
    await file?.close();
  }
}
