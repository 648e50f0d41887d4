// Hard deals, one by one and against the clock.

import { median } from "simple-statistics";
import type { Workload } from "../src/apps/cli/benchmark/suite.ts";
import { compact, duration } from "../src/apps/wording/numbers.ts";
import {
  type Position,
  resolveSetup,
  type SavedSearch,
  type SolveOptions,
  type SolveResult,
  winnableDeals,
} from "../src/index.ts";
import { checkAgreement, claimOf } from "./agreement.ts";
import type { Build } from "./builds.ts";
import { attempt, cadical } from "./peers/solvers.ts";
import { contenders, race, standings } from "./race.ts";
import { type Benchmark, type Case, type Settings, scaled } from "./settings.ts";

const MAX_MEMORY = 2 ** 30;
const INSTALMENT_SECONDS = 3;

type Limited = SolveOptions & { readonly timeout: number };
type Way = (build: Build, position: Position, options: Limited) => Promise<SolveResult>;

export function solving(more: SolveOptions): Way {
  return ({ library }, position, options) => library.solve(position, { ...options, ...more });
}

/** Short runs, each going on from the search that the last one saved. */
export const inInstalments: Way = async ({ library }, position, { timeout, ...options }) => {
  let resume: SavedSearch | undefined;
  const onSave = (saved: SavedSearch): void => {
    resume = saved;
  };
  for (let left = timeout; ; left -= INSTALMENT_SECONDS) {
    const run = { ...options, optimal: true, timeout: Math.min(left, INSTALMENT_SECONDS), resume, onSave };
    const result = await library.solve(position, run);
    if (!result.reason || left <= INSTALMENT_SECONDS) return result;
  }
};

export interface ProofRow {
  cases(settings: Settings): Case[] | Promise<Case[]>;
  /** For each deal. */
  readonly seconds: number;
  readonly ways: Readonly<Record<string, Way>>;
  /** Whether to race CaDiCaL too, on the product's own export. */
  readonly sat?: true;
}

export function winnableRow({ options, deals, seconds = 0, threads = 1 }: Workload): ProofRow {
  async function cases(settings: Settings): Promise<Case[]> {
    const found: Case[] = [];
    const request = { ...resolveSetup(options), seed: settings.seed, count: scaled(deals, settings) };
    for await (const { position } of winnableDeals(request))
      found.push({ position, verdict: "won", shortest: null });
    return found;
  }
  return { cases, seconds, ways: { fichas: solving({ optimal: options.optimal, threads }) } };
}

/** What it costs to count the shortest lines, beside the proof that comes first. */
export function countingRace(count: number): Benchmark["run"] {
  return async (settings) => {
    const request = { game: "carril", seed: settings.seed, count: scaled(count, settings) } as const;
    const positions: Position[] = [];
    for await (const { position } of winnableDeals(request)) positions.push(position);
    const ways = { "proof and count": { countLines: true }, proof: { optimal: true } };
    const field = contenders(ways, { ...settings, rival: undefined }, async ({ library }, options) => {
      let nodes = 0;
      for await (const result of library.solveMany(positions, { ...options, workers: 1 }))
        nodes += result.nodes;
      return nodes;
    });
    return standings(
      await race(3, field),
      ({ seconds, results }) =>
        `${duration(median(seconds))} and ${compact(results[0])} nodes for ${positions.length} deals`,
    );
  };
}

function describe(results: readonly SolveResult[], timeout: number): string {
  const open = results.filter(({ reason }) => reason);
  const gaps = open.flatMap(({ length, lowerBound }) => (length && lowerBound ? length / lowerBound : []));
  const gap = gaps.length > 0 ? ` (the others' median length ÷ bound is ${median(gaps).toFixed(3)})` : "";
  return `${results.length - open.length} of ${results.length} proved within ${duration(timeout)} each${gap}`;
}

/** Writing the formula is not timed. */
async function satSeconds(
  results: readonly SolveResult[],
  cases: readonly Case[],
  limit: number,
): Promise<number[]> {
  const seconds: number[] = [];
  for (const [at, { position }] of cases.entries()) {
    const run = await attempt(cadical, cadical.files(position), limit);
    checkAgreement(results[at], claimOf(run.answer), cadical.name);
    seconds.push(run.seconds);
  }
  return seconds;
}

/** A round for each deal. Every answer is checked against what is known, and against the others. */
export function proofRace(row: ProofRow): Benchmark["run"] {
  return async (settings) => {
    const cases = await row.cases(settings);
    const timeout = settings.limit(row.seconds);
    const field = contenders(row.ways, settings, (build, way, round) =>
      way(build, cases[round].position, { timeout, maxMemory: MAX_MEMORY }),
    );
    const laps = await race(cases.length, field);
    for (const [at, known] of cases.entries()) {
      for (const { results } of laps) {
        checkAgreement(results[at], known, "known");
        for (const other of laps) checkAgreement(results[at], claimOf(other.results[at]), other.name);
      }
    }
    const findings = standings(laps, ({ results }) => describe(results, timeout));
    if (laps.length > 1 && laps.some(({ results }) => results.some(({ reason }) => reason))) {
      findings.push("An unproved deal counts only the time that it was given.");
    }
    if (!row.sat || settings.rival) return findings;
    if (!cadical.find()) return [...findings, `CaDiCaL is left out. ${cadical.install}`];
    const seconds = await satSeconds(laps[0].results, cases, timeout);
    const beside = standings([laps[0], { name: cadical.name, results: [], seconds }], () => "the same deals");
    return [...findings, ...beside.slice(1)];
  };
}
