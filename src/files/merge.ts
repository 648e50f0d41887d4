// Results from study files.

import { badOption, checkKeys } from "../games/check.ts";
import { FichasError } from "../games/errors.ts";
import { difference, sweepDifference } from "../study/compare.ts";
import { mergeStates } from "../study/merge.ts";
import { type StudyResult, studyResult } from "../study/result.ts";
import { checkConfidence, resolveSample, type StudyState } from "../study/state.ts";
import { checkPath, OpenStudyFile, readStudyFile } from "./study-file.ts";

export interface ReadStudyOptions {
  /** Of the intervals; by default, what each study was run with. */
  readonly confidence?: number | undefined;
}

export interface MergeOptions extends ReadStudyOptions {
  /** A study file for the merged studies. If it exists, what it holds is merged too. */
  readonly out?: string | undefined;
}

interface Source {
  readonly name: string;
  readonly studies: readonly StudyState[];
}

async function readSources(paths: readonly string[], { confidence }: ReadStudyOptions): Promise<Source[]> {
  if (!Array.isArray(paths) || paths.length === 0)
    throw badOption("The files", "a list of one name or more", paths);
  if (confidence !== undefined) checkConfidence(confidence);
  const sources: Source[] = [];
  for (const name of paths) sources.push({ name, ...(await readStudyFile(name)) });
  return sources;
}

function mergeAlike(sources: readonly Source[], { confidence }: ReadStudyOptions): StudyState[] {
  const groups: StudyState[][] = [];
  for (const state of sources.flatMap(({ studies }) => studies)) {
    const group = groups.find(([other]) => !difference(other, state));
    if (group) group.push(state);
    else groups.push([state]);
  }
  return groups
    .map(mergeStates)
    .map((state) => ({ ...state, sample: resolveSample({ confidence }, state.sample) }));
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
  checkKeys(options, ["confidence"]);
  return mergeAlike(await readSources(paths, options), options).map((state) => studyResult(state));
}

export async function mergeStudyFiles(
  paths: readonly string[],
  options: MergeOptions = {},
): Promise<StudyResult[]> {
  checkKeys(options, ["out", "confidence"]);
  const sources = await readSources(paths, options);
  const file =
    options.out === undefined ? undefined : await OpenStudyFile.open(checkPath("out", options.out));
  try {
    if (file?.found) sources.push({ name: file.name, ...file.found });
    checkSameStudy(sources);
    const studies = mergeAlike(sources, options);
    await file?.save({ studies });
    return studies.map((state) => studyResult(state));
  } finally {
    await file?.close();
  }
}
