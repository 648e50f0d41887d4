// The hard deals: Carril's longest proofs on one thread, on two and in instalments, and Suma's beside a SAT solver.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median } from "../src/benchmark/samples.ts";
import { formatDeal, LIMITS, type Position, type SolveResult, solve } from "../src/index.ts";
import { duration } from "../src/wording/numbers.ts";
import { checkAgreement } from "./agreement.ts";
import { type Case, readCases } from "./cases.ts";
import { type Benchmark, times } from "./settings.ts";
import { inTurns } from "./turns.ts";

const UNLIMITED = { optimal: true, maxNodes: LIMITS.maxInteger };
const OPEN_SECONDS = 60;
const INSTALMENT_SECONDS = 3;
/** Of the proof that is made in instalments. */
const WHOLE_SECONDS = 15;
const SATISFIABLE = 10;

async function timed<Result>(
  run: () => Result | Promise<Result>,
): Promise<{ result: Result; seconds: number }> {
  const began = performance.now();
  return { result: await run(), seconds: (performance.now() - began) / 1000 };
}

const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** Each solver's seconds on each case. They take turns deal by deal, and every answer is checked. */
async function raceOn(
  cases: readonly Case[],
  solvers: readonly ((position: Position) => Promise<SolveResult>)[],
): Promise<number[][]> {
  const jobs = solvers.map((solver) => {
    let next = 0;
    return async () => {
      const known = cases[next++];
      const { result, seconds } = await timed(() => solver(known.position));
      checkAgreement(result, known, "case file");
      if (result.reason) throw new Error(`A search ran out of ${result.reason}: ${result.deal}`);
      return seconds;
    };
  });
  const rounds = await inTurns(cases.length, jobs);
  return solvers.map((_, solver) => rounds.map((round) => round[solver]));
}

function against(ours: readonly number[], theirs: readonly number[], other: string): string {
  const ratios = ours.map((seconds, at) => theirs[at] / seconds);
  const byDeal = `by deal ${times(Math.min(...ratios))} to ${times(Math.max(...ratios))}, median ${times(median(ratios))}`;
  return `${times(total(theirs) / total(ours))} ${other}: ${duration(total(ours))} against ${duration(total(theirs))}; ${byDeal}`;
}

const provedTail: Benchmark = {
  name: "carril tail proved",
  target: "2× a0e09cc; two threads 1.6× one",
  async run(settings) {
    const { rival } = settings;
    const cases = readCases("carril", "carril-tail", settings).filter(({ shortest }) => shortest !== null);
    const [one, two, theirs] = await raceOn(cases, [
      (position) => solve(position, UNLIMITED),
      (position) => solve(position, { ...UNLIMITED, threads: 2 }),
      ...(rival ? [(position: Position) => rival.library.solve(position, UNLIMITED)] : []),
    ]);
    return [
      `${cases.length} deals, all with their known lengths`,
      ...(rival ? [against(one, theirs, rival.name)] : []),
      `two threads: ${against(two, one, "one thread")}`,
    ];
  },
};

const openTail: Benchmark = {
  name: "carril tail open",
  target: "half of them proved",
  async run(settings) {
    const findings: string[] = [];
    const timeout = OPEN_SECONDS * settings.patience;
    for (const { position, shortest } of readCases("carril", "carril-tail", settings)) {
      if (shortest !== null) continue;
      const { result, seconds } = await timed(() => solve(position, { optimal: true, threads: 2, timeout }));
      const { suits, rows, cols, length, lowerBound, optimal } = result;
      const answer = optimal ? `proved ${length}` : `between ${lowerBound} and ${length}`;
      findings.push(`${suits} suits ${rows}×${cols}: ${answer} in ${duration(seconds)}`);
    }
    return findings;
  },
};

/** How many runs of the command it takes, or nothing if they take ten times as long as one would. */
function instalments(position: Position, length: number | null): number | undefined {
  const folder = mkdtempSync(join(tmpdir(), "fichas-bench-"));
  const limits = ["--timeout", `${INSTALMENT_SECONDS}`, "--out", join(folder, "search.json")];
  const args = ["dist/cli.cjs", "solve", "carril", "-", "--optimal", "--json", ...limits];
  try {
    for (let runs = 1; runs * INSTALMENT_SECONDS <= 10 * WHOLE_SECONDS; runs++) {
      const output = execFileSync(process.execPath, args, {
        input: `${formatDeal(position)}\n`,
        stdio: "pipe",
      });
      const result: SolveResult = JSON.parse(String(output));
      checkAgreement(result, { verdict: "won", shortest: length }, "unbroken run");
      if (result.optimal) return runs;
    }
    return undefined;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const chain: Benchmark = {
  name: "carril tail in instalments",
  target: "3× the time of one run",
  async run(settings) {
    // The first case that takes about the time wanted.
    for (const { position } of readCases("carril", "carril-tail", settings)) {
      const whole = await timed(() => solve(position, { optimal: true, timeout: 1.5 * WHOLE_SECONDS }));
      if (!whole.result.optimal || whole.seconds < WHOLE_SECONDS / 2) continue;
      const { result: runs, seconds } = await timed(() => instalments(position, whole.result.length));
      const chained = `${runs ?? "unproved after many"} runs of ${INSTALMENT_SECONDS} s`;
      return [`${chained}: ${times(seconds / whole.seconds)} the ${duration(whole.seconds)} of one run`];
    }
    return [`No case takes about ${WHOLE_SECONDS} s.`];
  },
};

const sumaTail: Benchmark = {
  name: "suma tail",
  target: "all decided, sooner than CaDiCaL",
  async run(settings) {
    const cases = readCases("suma", "suma-tail", settings);
    const [ours] = await raceOn(cases, [(position) => solve(position)]);
    const decided = `${cases.length} deals decided with the default budget in ${duration(total(ours))}`;
    if (spawnSync("cadical", ["--version"]).error) return [decided, "Install cadical to race it."];
    const theirs: number[] = [];
    for (const { position, verdict } of cases) {
      const input = execFileSync(process.execPath, ["bench/yardstick/suma-cnf.mjs"], {
        input: formatDeal(position),
        maxBuffer: Infinity,
      });
      const { result, seconds } = await timed(() => spawnSync("cadical", ["-q", "-n"], { input }));
      if ((result.status === SATISFIABLE) !== (verdict === "won"))
        throw new Error("CaDiCaL contradicts the case file.");
      theirs.push(seconds);
    }
    return [decided, against(ours, theirs, "CaDiCaL")];
  },
};

export const TAILS: readonly Benchmark[] = [provedTail, openTail, chain, sumaTail];
