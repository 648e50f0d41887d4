// Every comparison is a race: runs differ by less than a shared machine drifts, so the contenders take turns.

import { median, quantile, sum } from "simple-statistics";
import { timed } from "../src/apps/cli/benchmark/samples.ts";
import { duration } from "../src/apps/wording/numbers.ts";
import { type Build, OWN } from "./builds.ts";
import type { Settings } from "./settings.ts";

export interface Contender<Result> {
  readonly name: string;
  run(round: number): Result | Promise<Result>;
}

/** What a contender did in each round. */
export interface Laps<Result> {
  readonly name: string;
  readonly results: Result[];
  readonly seconds: number[];
}

/** Each way of doing a job, by its name, on this build; then the first way on the rival, if there is one. */
export function contenders<Way, Result>(
  ways: Readonly<Record<string, Way>>,
  { rival }: Settings,
  run: (build: Build, way: Way, round: number) => Result | Promise<Result>,
): Contender<Result>[] {
  const entrants = Object.entries(ways).map(([name, way]) => ({ name, build: OWN, way }));
  if (rival) entrants.push({ ...entrants[0], name: rival.name, build: rival });
  return entrants.map(({ name, build, way }) => ({ name, run: (round) => run(build, way, round) }));
}

/** Every other round runs backwards, so that a drift favours none. */
export async function race<Result>(
  rounds: number,
  field: readonly Contender<Result>[],
): Promise<Laps<Result>[]> {
  const laps = field.map(({ name }): Laps<Result> => ({ name, results: [], seconds: [] }));
  const forwards = [...field.keys()];
  for (let round = 0; round < rounds; round++) {
    for (const at of round % 2 === 0 ? forwards : forwards.toReversed()) {
      const { result, wall } = await timed(() => field[at].run(round));
      laps[at].results.push(result);
      laps[at].seconds.push(wall);
    }
  }
  return laps;
}

export function times(ratio: number): string {
  return `${Number(ratio.toPrecision(3))}×`;
}

function speedAgainst(ours: Laps<unknown>, theirs: Laps<unknown>): string {
  const ratios = ours.seconds.map((seconds, round) => theirs.seconds[round] / seconds);
  const middleHalf = quantile(ratios, [0.25, 0.75]).map(times).join(" to ");
  const byRound =
    ratios.length > 1 ? `; by round, median ${times(median(ratios))}, middle half ${middleHalf}` : "";
  return `${times(sum(theirs.seconds) / sum(ours.seconds))} the speed of ${theirs.name}${byRound}`;
}

/** A line for each contender, then the first one's speed against each of the others. */
export function standings<Result>(
  laps: readonly Laps<Result>[],
  describe: (laps: Laps<Result>) => string,
): string[] {
  return [
    ...laps.map((each) => `${each.name}: ${describe(each)}, in ${duration(sum(each.seconds))}`),
    ...laps.slice(1).map((theirs) => speedAgainst(laps[0], theirs)),
  ];
}
