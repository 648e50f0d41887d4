import { median, sample } from "../src/benchmark/samples.ts";
import { nameOf, runWorkload, type Workload } from "../src/benchmark/suite.ts";
import { type StudyResult, solveMany, study } from "../src/index.ts";
import { compact, grouped, percent } from "../src/wording/numbers.ts";
import { truthOf } from "../test/support/reference.ts";
import { checkAgreement, checkTotals } from "./agreement.ts";
import type { Rival } from "./rival.ts";
import type { RaceRow } from "./rows.ts";
import { type Benchmark, positionsOf, type Settings, scaled, times } from "./settings.ts";
import { inTurns, withSpread } from "./turns.ts";
import type { Claim, Yardstick } from "./yardstick.ts";

/** Beyond so many deals, only the totals are compared. */
const MOST_CHECKED = 20_000;
const RIVAL_PARTS = 20;
const WARM_UP_SECONDS = 0.5;

type Seeded = Workload & { readonly seed: number };

async function checkClaims(workload: Seeded, claims: readonly Claim[], other: string): Promise<void> {
  const positions = positionsOf(workload, workload.seed, Math.min(claims.length, MOST_CHECKED));
  const { optimal, depth } = workload as Workload & { depth?: number };
  let index = 0;
  for await (const result of solveMany(positions, { optimal, depth, workers: 1 })) {
    checkAgreement(result, claims[index++], other);
  }
}

const SUMMED = ["deals", "seconds", "nodes", "won", "unknown", "unproved"] as const;
type Totals = Pick<StudyResult, (typeof SUMMED)[number]>;

function totalOf(parts: readonly Totals[]): Totals {
  const keys = SUMMED.filter((key) => key in parts[0]);
  return Object.fromEntries(
    keys.map((key) => [key, parts.reduce((sum, part) => sum + Number(part[key]), 0)]),
  ) as Totals;
}

function describe({ deals, seconds, nodes, won, unknown, unproved }: Totals): string {
  const rates = `${compact(deals / seconds)} deals/s, ${compact(nodes / seconds)} nodes/s`;
  const proved =
    unproved === undefined ? "" : `, ${percent(1 - unproved / won, 2)} of ${grouped(won)} won proved`;
  return `${grouped(deals)} deals: ${rates}, ${grouped(unknown)} unknown (${percent(unknown / deals, 3)})${proved}`;
}

async function beside(yardstick: Yardstick, workload: Seeded, rounds: number): Promise<string> {
  const runTheirs = yardstick(workload, positionsOf(workload, workload.seed, workload.deals));
  const runs = [];
  for (let round = 0; round < rounds; round++)
    runs.push({ theirs: runTheirs(), ours: await runWorkload(workload) });
  const { ours, theirs } = runs[0];
  await checkClaims(workload, theirs.claims, "yardstick");
  checkTotals(ours, theirs, "yardstick");
  const ourSeconds = median(runs.map((run) => run.ours.seconds));
  const theirSeconds = median(runs.map((run) => run.theirs.seconds));
  const rates = `${compact(ours.deals / ourSeconds)} against ${compact(ours.deals / theirSeconds)} deals/s`;
  const unknown = `unknown ${ours.unknown} against ${theirs.unknown}`;
  return `${times(theirSeconds / ourSeconds)} the yardstick on the first ${grouped(ours.deals)}: ${rates}, ${unknown}`;
}

/** The sample in parts, each with a seed of its own, so that both builds meet the machine's drift alike. */
async function besideRival({ name, library }: Rival, workload: Seeded): Promise<string[]> {
  const parts = Math.min(RIVAL_PARTS, workload.deals);
  const builds = [study, library.study].map((play) => {
    let part = 0;
    return () =>
      play({
        ...workload,
        workers: 1,
        seed: workload.seed + part++,
        deals: Math.ceil(workload.deals / parts),
      });
  });
  // So that V8 has optimised both.
  const opening = { ...workload, workers: 1, timeout: WARM_UP_SECONDS };
  for (const play of [study, library.study]) await play(opening);
  const pairs = await inTurns(parts, builds);
  for (const [ours, theirs] of pairs) checkTotals(ours, theirs, name);
  const [ours, theirs] = builds.map((_, build) => totalOf(pairs.map((pair) => pair[build])));
  const ratios = pairs.map(([our, their]) => their.seconds / our.seconds);
  return [
    describe(ours),
    `${name}: ${describe(theirs)}`,
    `${times(theirs.seconds / ours.seconds)} ${name} in all, and ${withSpread(ratios, times)} by parts`,
  ];
}

async function besideReference(workload: Seeded, ourRate: number): Promise<string> {
  const positions = [...positionsOf(workload, workload.seed, workload.deals)];
  const depth = Number(workload.depth ?? Infinity);
  let claims: Claim[] = [];
  const solveAll = (): void => {
    claims = positions.map((position) => {
      const truth = truthOf(position, Infinity, depth);
      return { verdict: truth?.verdict ?? "unknown", shortest: null };
    });
  };
  const rate = positions.length / median(await sample(solveAll, { runs: 3 }));
  await checkClaims(workload, claims, "reference");
  return `${times(ourRate / rate)} the plain reference: ${compact(rate)} deals/s on the first ${grouped(positions.length)}`;
}

export function race({
  workload,
  prefix = workload.deals,
  rounds = 3,
  reference,
  target,
}: RaceRow): Benchmark {
  async function run(settings: Settings): Promise<string[]> {
    const first = (deals: number): Seeded => ({
      ...workload,
      seed: settings.seed,
      deals: scaled(deals, settings),
    });
    if (settings.rival) return besideRival(settings.rival, first(workload.deals));
    // The whole sample goes first, and warms the module for the race.
    const whole = await runWorkload(first(workload.deals));
    const findings = [describe(whole)];
    if (settings.yardstick) findings.push(await beside(settings.yardstick, first(prefix), rounds));
    if (reference) findings.push(await besideReference(first(reference), whole.deals / whole.seconds));
    return findings;
  }
  return { name: nameOf(workload), target, run };
}
