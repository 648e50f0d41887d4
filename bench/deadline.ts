import { readFileSync } from "node:fs";
import { median } from "../src/benchmark/samples.ts";
import { nameOf } from "../src/benchmark/suite.ts";
import { parseDeal, type SolveResult, solveMany } from "../src/index.ts";
import { duration, percent } from "../src/wording/numbers.ts";
import { checkAgreement } from "./agreement.ts";
import type { DeadlineRow } from "./rows.ts";
import { type Benchmark, positionsOf, type Settings, scaled } from "./settings.ts";
import type { Claim } from "./yardstick.ts";

const MAX_MEMORY = 2 ** 30;
/** Each deal has a thread to itself, and two at a time halve the wait. */
const WORKERS = 2;

function readCases(path: string, count: number): (Claim & { readonly deal: string })[] {
  const lines = readFileSync(path, "utf8").trim().split("\n");
  return lines.slice(0, count).map((line) => JSON.parse(line));
}

const countProved = (results: readonly SolveResult[]): number =>
  results.filter(({ optimal }) => optimal).length;

function describe(results: readonly SolveResult[], timeout: number): string {
  const won = results.filter(({ verdict }) => verdict === "won");
  const unknown = results.filter(({ verdict }) => verdict === "unknown").length;
  const gap = median(won.map(({ length, lowerBound }) => Number(length) / Number(lowerBound)));
  const proved = `${countProved(won)} of ${won.length} won proved (${percent(countProved(won) / won.length)})`;
  return `${results.length} deals, ${duration(timeout)} each: ${proved}, median length ÷ bound ${gap.toFixed(3)}, ${unknown} unknown`;
}

function compare(results: readonly SolveResult[], claims: readonly Claim[], other: string): string {
  for (const [index, claim] of claims.entries()) checkAgreement(results[index], claim, other);
  const known = [...claims.keys()].filter((index) => claims[index].shortest !== null);
  const matched = known.filter((index) => results[index].length === claims[index].shortest).length;
  const proved = countProved(results.slice(0, claims.length));
  return `the first ${claims.length}: ${proved} proved, against ${known.length} by the ${other}, whose lengths match in ${matched}`;
}

export function deadline({ workload, seconds, cases, prefix, target }: DeadlineRow): Benchmark {
  async function run(settings: Settings): Promise<string[]> {
    const count = scaled(workload.deals, settings);
    const known = cases === undefined ? undefined : readCases(cases, count);
    const positions = known?.map(({ deal }) => parseDeal("carril", deal)) ?? [
      ...positionsOf(workload, settings.seed, count),
    ];
    const timeout = seconds * settings.patience;
    const results: SolveResult[] = [];
    for await (const result of solveMany(positions, {
      optimal: true,
      timeout,
      maxMemory: MAX_MEMORY,
      workers: WORKERS,
    })) {
      results.push(result);
    }
    const findings = [describe(results, timeout)];
    if (known) findings.push(compare(results, known, "case file"));
    if (prefix && settings.yardstick) {
      const { claims } = settings.yardstick(workload, positions.slice(0, scaled(prefix, settings)))();
      findings.push(compare(results, claims, "yardstick"));
    }
    return findings;
  }
  return { name: `${nameOf(workload)}${cases ? " cases" : ""}`, target, run };
}
