// Results from study files.

import { badOption, checkFunction, checkKeys } from "../games/check.ts";
import { FichasError } from "../games/errors.ts";
import { nodePlatform } from "../runtime/node/platform.ts";
import { bySize, difference, sizeName, sweepDifference, sweepKey } from "../study/compare.ts";
import { sampleFor } from "../study/kinds.ts";
import { mergeStates } from "../study/merge.ts";
import { type StudyResult, studyResult } from "../study/result.ts";
import { type Executor, localExecutor, runWork, type Work } from "../study/runner.ts";
import { checkConfidence } from "../study/sample.ts";
import { shardName } from "../study/split.ts";
import type { StudyState } from "../study/state.ts";
import { counted } from "../wording/numbers.ts";
import { checkPath, OpenStudyFile, readStudyFile } from "./study-file.ts";
import type { StudyFile } from "./study-format.ts";

export interface ReadStudyOptions {
  /** Of the intervals; by default, what each study was run with. */
  readonly confidence?: number | undefined;
  /** Gets news for a person, such as that deals have to be played again. */
  readonly onNote?: ((text: string) => void) | undefined;
}

export interface MergeOptions extends ReadStudyOptions {
  /** A study file for the merged studies. If it exists, what it holds is merged too. */
  readonly out?: string | undefined;
}

interface Source {
  readonly name: string;
  readonly studies: readonly StudyState[];
}

async function readSources(
  paths: readonly string[],
  { confidence, onNote }: ReadStudyOptions,
): Promise<Source[]> {
  if (!Array.isArray(paths) || paths.length === 0)
    throw badOption("The files", "a list of one name or more", paths);
  if (confidence !== undefined) checkConfidence(confidence);
  checkFunction("onNote", onNote);
  const sources: Source[] = [];
  for (const name of paths) sources.push({ name, ...(await readStudyFile(name)) });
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
    const deals = counted(work.size - work.doneBefore, "deal");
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
  paths: readonly string[],
  options: ReadStudyOptions = {},
): Promise<StudyResult[]> {
  checkKeys(options, ["confidence", "onNote"]);
  const studies = await mergeAlike(await readSources(paths, options), options);
  return studies.map((state) => studyResult(state));
}

export async function mergeStudyFiles(
  paths: readonly string[],
  options: MergeOptions = {},
): Promise<StudyResult[]> {
  checkKeys(options, ["out", "confidence", "onNote"]);
  const sources = await readSources(paths, options);
  const file =
    options.out === undefined ? undefined : await OpenStudyFile.open(checkPath("out", options.out));
  try {
    if (file?.found) sources.push({ name: file.name, ...file.found });
    checkSameStudy(sources);
    const own = file?.found && keepsItsShard(file.found, sources) ? file.found : undefined;
    const studies = await mergeAlike(sources, options, own?.studies);
    await file?.save({ studies, each: own?.each });
    return studies.map((state) => studyResult({ ...state, shard: undefined }));
  } finally {
    await file?.close();
  }
}
