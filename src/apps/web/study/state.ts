import { signal } from "@preact/signals";
import { type GameName, type StudyOptions, type StudyResult, study } from "../../../browser.ts";
import type { Estimate } from "../../report/charts/convergence.ts";

/** Beyond this, every other estimate is dropped, so that a long study draws as quickly as a short one. */
const MOST_ESTIMATES = 400;

export interface StudyRun {
  /** Once a deal is counted. */
  readonly result?: StudyResult;
  readonly estimates: readonly Estimate[];
  readonly error?: unknown;
  /** While it runs. */
  readonly stop?: (() => void) | undefined;
}

/** Each game's latest, which waits or goes on while another game is shown. */
export const studyRuns = signal<Partial<Record<GameName, StudyRun>>>({});

export async function runStudy(options: StudyOptions): Promise<void> {
  const controller = new AbortController();
  let run: StudyRun = { estimates: [], stop };
  let spacing = 0;

  function update(news: Partial<StudyRun>): void {
    if (!run.stop) return;
    run = { ...run, ...news };
    studyRuns.value = { ...studyRuns.value, [options.game]: run };
  }

  function stop(): void {
    controller.abort();
    // There is nothing to wait for, and the solver may not even have loaded.
    if (!run.result) update({ stop: undefined });
  }

  function record(result: StudyResult): void {
    const { deals, rate, interval } = result;
    if (deals === 0) return;
    let kept = run.estimates;
    if (kept.length > MOST_ESTIMATES) {
      kept = kept.filter((_, order) => order % 2 === 0);
      spacing = deals / kept.length;
    }
    const isNews = deals > (kept.at(-1)?.deals ?? 0) + spacing;
    update({ result, estimates: isNews ? [...kept, { deals, rate, interval }] : kept });
  }

  update({});
  try {
    const result = await study({ ...options, signal: controller.signal, onProgress: record });
    spacing = 0;
    record(result);
  } catch (error) {
    update({ error });
  } finally {
    update({ stop: undefined });
  }
}
