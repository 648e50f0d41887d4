import { median } from "../src/benchmark/samples.ts";
import { nameOf, type Workload } from "../src/benchmark/suite.ts";
import { type Position, type SolveResult, solveMany, winnableDeals } from "../src/index.ts";
import { counted, duration, percent } from "../src/wording/numbers.ts";
import { checkAgreement } from "./agreement.ts";
import { readCases } from "./cases.ts";
import type { DeadlineRow } from "./rows.ts";
import { type Benchmark, type Settings, scaled } from "./settings.ts";
import type { Claim } from "./yardstick.ts";

const MAX_MEMORY = 2 ** 30;
/** Shared out as one deal on both, or one on each. */
const CORES = 2;

const countProved = (results: readonly SolveResult[]): number =>
  results.filter(({ optimal }) => optimal).length;

function describe(results: readonly SolveResult[], timeout: number, threads: number): string {
  const won = results.filter(({ verdict }) => verdict === "won");
  const unknown = results.filter(({ verdict }) => verdict === "unknown").length;
  const gap = median(won.map(({ length, lowerBound }) => Number(length) / Number(lowerBound)));
  const proved = `${countProved(won)} of ${won.length} won proved (${percent(countProved(won) / won.length)})`;
  return `${results.length} deals, ${duration(timeout)} each on ${counted(threads, "thread")}: ${proved}, median length ÷ bound ${gap.toFixed(3)}, ${unknown} unknown`;
}

function compare(results: readonly SolveResult[], claims: readonly Claim[], other: string): string {
  for (const [index, claim] of claims.entries()) checkAgreement(results[index], claim, other);
  const known = [...claims.keys()].filter((index) => claims[index].shortest !== null);
  const matched = known.filter((index) => results[index].length === claims[index].shortest).length;
  const proved = countProved(results.slice(0, claims.length));
  return `the first ${claims.length}: ${proved} proved, against ${known.length} by the ${other}, whose lengths match in ${matched}`;
}

async function winnable(
  { game, suits, rows, cols }: Workload,
  seed: number,
  count: number,
): Promise<Position[]> {
  const positions: Position[] = [];
  for await (const { position } of winnableDeals({ game, suits, rows, cols, seed, count }))
    positions.push(position);
  return positions;
}

export function deadline({ workload, seconds, cases, prefix, threads = 1, target }: DeadlineRow): Benchmark {
  async function run(settings: Settings): Promise<string[]> {
    const count = scaled(workload.deals, settings);
    const known = cases === undefined ? undefined : readCases(workload.game, cases, settings);
    const positions =
      known?.map(({ position }) => position) ?? (await winnable(workload, settings.seed, count));
    const timeout = seconds * settings.patience;
    const results: SolveResult[] = [];
    for await (const result of solveMany(positions, {
      optimal: true,
      timeout,
      maxMemory: MAX_MEMORY,
      threads,
      workers: CORES / threads,
    })) {
      results.push(result);
    }
    const findings = [describe(results, timeout, threads)];
    if (known) findings.push(compare(results, known, "case file"));
    if (prefix && settings.yardstick) {
      const { claims } = settings.yardstick(workload, positions.slice(0, scaled(prefix, settings)))();
      findings.push(compare(results, claims, "yardstick"));
    }
    return findings;
  }
  return { name: `${nameOf(workload)}${cases ? " cases" : ""}`, target, run };
}
