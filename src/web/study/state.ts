import { batch, signal } from "@preact/signals";
import { type StudyOptions, type StudyResult, study } from "../../browser.ts";
import type { Estimate } from "../../report/charts/convergence.ts";

/** Beyond this, every other estimate is dropped, so that a long study draws as quickly as a short one. */
const MOST_ESTIMATES = 400;

export const studyResult = signal<StudyResult | undefined>(undefined);
export const estimates = signal<readonly Estimate[]>([]);
export const studyError = signal<unknown>(undefined);
export const runningStudy = signal<AbortController | undefined>(undefined);

export async function runStudy(options: StudyOptions): Promise<void> {
  const controller = new AbortController();
  let spacing = 0;

  function record(result: StudyResult): void {
    const { deals, rate, interval } = result;
    let kept = estimates.value;
    if (kept.length > MOST_ESTIMATES) {
      kept = kept.filter((_, order) => order % 2 === 0);
      spacing = deals / kept.length;
    }
    const isNews = deals > (kept.at(-1)?.deals ?? 0) + spacing;
    batch(() => {
      estimates.value = isNews ? [...kept, { deals, rate, interval }] : kept;
      studyResult.value = result;
    });
  }

  batch(() => {
    runningStudy.value = controller;
    studyResult.value = undefined;
    studyError.value = undefined;
    estimates.value = [];
  });
  try {
    const result = await study({ ...options, signal: controller.signal, onProgress: record });
    spacing = 0;
    record(result);
  } catch (error) {
    studyError.value = error;
  } finally {
    runningStudy.value = undefined;
  }
}
