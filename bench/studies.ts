// Studies, in this process: beside another build, or beside the native yardstick.

import { sum } from "simple-statistics";
import type { Workload } from "../src/apps/cli/benchmark/suite.ts";
import { compact, grouped } from "../src/apps/wording/numbers.ts";
import { resolveSetup, type SolveOptions, type StudyOptions, solveMany, study } from "../src/index.ts";
import { type Counts, checkAgreement, checkTotals } from "./agreement.ts";
import { contenders, type Laps, race, standings } from "./race.ts";
import { type Benchmark, positionsOf, type Settings, scaled } from "./settings.ts";
import { prepareYardstick } from "./yardstick.ts";

const PARTS = 20;
const WARM_UP_SECONDS = 0.3;
/** The yardstick runs again while a run takes less than this. */
const NATIVE = { rounds: 3, seconds: 3 };
/** Beyond so many deals, only the totals are compared. */
const MOST_CHECKED = 20_000;

type Totals = Counts & { readonly deals: number; readonly nodes: number; readonly unproved?: number };

function describe({ results, seconds }: Laps<Totals>): string {
  const total = (field: keyof Totals): number => sum(results.map((result) => result[field] ?? 0));
  const rate = (field: keyof Totals): string => `${compact(total(field) / sum(seconds))} ${field}/s`;
  const unproved = "unproved" in results[0] ? `, ${grouped(total("unproved"))} unproved` : "";
  const counts = `${grouped(total("deals"))} deals, ${grouped(total("unknown"))} unknown${unproved}`;
  return `${rate("deals")}, ${rate("nodes")}, ${counts}`;
}

/** The sample is cut into parts with consecutive seeds, a round each. `ways` gives the workers of each contender. */
export function studyRace(
  { options, deals }: Workload,
  ways: Readonly<Record<string, number>> = { fichas: 1 },
  mostParts = PARTS,
): Benchmark["run"] {
  return async (settings) => {
    const parts = Math.min(mostParts, scaled(deals, settings));
    const part = { ...options, deals: scaled(deals / parts, settings) };
    const field = (more: Partial<StudyOptions>) =>
      contenders(ways, settings, ({ library }, workers, round) =>
        library.study({ ...part, ...more, workers, seed: settings.seed + round }),
      );
    // So that V8 has optimised each build, and the workers have started.
    await race(1, field({ deals, timeout: WARM_UP_SECONDS }));
    const laps = await race(parts, field({}));
    for (const { name, results } of laps.slice(1)) {
      for (const [round, theirs] of results.entries()) checkTotals(laps[0].results[round], theirs, name);
    }
    return standings(laps, describe);
  };
}

/** On the first deals alone, since the yardstick is too slow for all. Each side's time is by its own clock. */
export async function yardstickRace(
  { options, native = 0 }: Workload,
  settings: Settings,
): Promise<string[]> {
  const sample = { ...options, seed: settings.seed, deals: scaled(native, settings), workers: 1 };
  const positions = (count: number) => positionsOf(resolveSetup(options), sample.seed, count);
  const yardstick = prepareYardstick(options, positions(sample.deals));
  if (!yardstick) return ["No C++ compiler (c++, or $CXX) was found, so the yardstick is left out."];

  const theirs = [yardstick()];
  const ours = [await study(sample)];
  while (ours.length < NATIVE.rounds && theirs[0].seconds < NATIVE.seconds) {
    theirs.push(yardstick());
    ours.push(await study(sample));
  }

  checkTotals(ours[0], theirs[0], "yardstick");
  const { optimal, depth } = options as SolveOptions;
  const checked = positions(Math.min(sample.deals, MOST_CHECKED));
  let index = 0;
  for await (const result of solveMany(checked, { optimal, depth, workers: 1 })) {
    checkAgreement(result, theirs[0].claims[index++], "yardstick");
  }

  const laps = Object.entries({ fichas: ours, "the yardstick": theirs }).map(([name, results]) => ({
    name,
    results,
    seconds: results.map(({ seconds }) => seconds),
  }));
  return standings<Totals>(laps, ({ results: [{ deals, unknown }], seconds }) => {
    const rate = compact((deals * seconds.length) / sum(seconds));
    return `${rate} deals/s on the first ${grouped(deals)}, ${grouped(unknown)} unknown`;
  });
}
