// What certificates cost. Every one is checked, and one that is rejected ends the run.

import { max, median, sum } from "simple-statistics";
import {
  certify,
  checkCertificate,
  FichasError,
  type Position,
  type SetupOptions,
  type SolveOptions,
  type SolveResult,
  solve,
} from "../src/index.ts";
import { Disagreement } from "./agreement.ts";
import { readInstances } from "./instances/files.ts";
import { times } from "./race.ts";
import { type Benchmark, positionsOf, readCases, type Settings, scaled } from "./settings.ts";

interface Row {
  readonly name: string;
  /** The answers that it is about. */
  readonly verdict: "won" | "lost";
  positions(settings: Settings): Iterable<Position>;
  /** It ends after so many such answers. */
  readonly answers?: number;
  readonly options?: SolveOptions;
}

/** Milliseconds of processor time, and bytes of plain text. */
interface Cost {
  solving: number;
  writing: number;
  checking: number;
  bytes: number;
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function dealt(setup: SetupOptions, count?: number): Row["positions"] {
  return (settings) => positionsOf(setup, settings.seed, count ? scaled(count, settings) : 2 ** 32);
}

/** The text goes straight from the search to the checker. Nothing, if a budget runs out. */
async function costOf(result: SolveResult, solving: number): Promise<Cost | undefined> {
  const cost = { solving, writing: 0, checking: 0, bytes: 0 };
  async function* metered(): AsyncGenerator<Uint8Array> {
    cost.writing -= cpuMs();
    for await (const piece of certify(result)) {
      cost.writing += cpuMs();
      cost.bytes += piece.length;
      yield piece;
      cost.writing -= cpuMs();
    }
    cost.writing += cpuMs();
  }
  const began = cpuMs();
  try {
    const { accepted, reason } = await checkCertificate(metered());
    if (!accepted) throw new Disagreement(`${result.deal}\n  its certificate is rejected: ${reason}`);
  } catch (error) {
    if (error instanceof FichasError && ["no-certificate", "limit"].includes(error.code)) return undefined;
    throw error;
  }
  return { ...cost, checking: cpuMs() - began - cost.writing };
}

function spread(values: number[], show: (value: number) => string): string {
  return `median ${show(median(values))}, worst ${show(max(values))}`;
}

const rounded = (value: number): number => Number(value.toPrecision(3));
const ms = (value: number): string => `${rounded(value)} ms`;
const size = (bytes: number): string =>
  bytes < 1e6 ? `${rounded(bytes / 1e3)} kB` : `${rounded(bytes / 1e6)} MB`;

function findings(costs: readonly Cost[]): string[] {
  const each = (field: keyof Cost): number[] => costs.map((cost) => cost[field]);
  const total = (field: keyof Cost): number => sum(each(field));
  const ratios = costs.map(
    ({ solving, writing, checking }) => (writing + checking) / Math.max(solving, 0.001),
  );
  const overall = times((total("writing") + total("checking")) / total("solving"));
  return [
    ...(["solving", "writing", "checking"] as const).map(
      (field) => `${field}: ${spread(each(field), ms)}, in all ${ms(total(field))}`,
    ),
    `writing and checking against solving: ${spread(ratios, times)}, in all ${overall}`,
    `size: ${spread(each("bytes"), size)}`,
  ];
}

function certificates({ name, verdict, positions, answers = Infinity, options }: Row): Benchmark {
  return {
    name: `Certificates: ${name}`,
    async run(settings) {
      const costs: Cost[] = [];
      let [found, unproved, unknown] = [0, 0, 0];
      for (const position of positions(settings)) {
        const began = cpuMs();
        const result = await solve(position, options);
        if (result.verdict === "unknown") unknown++;
        if (result.verdict !== verdict) continue;
        if (result.reason) unproved++;
        const cost = await costOf(result, cpuMs() - began);
        if (cost) costs.push(cost);
        if (++found >= scaled(answers, settings)) break;
      }
      const open = `${unproved} of them unproved by the solver; ${unknown} more unknown`;
      const count = `${costs.length} of ${found} ${verdict} deals certified and accepted (${open})`;
      return [count, ...(costs.length > 0 ? findings(costs) : [])];
    },
  };
}

const CARRIL: SetupOptions = { game: "carril", suits: 7, rows: 4, cols: 4 };
const SUMA: SetupOptions = { game: "suma", suits: 7, rows: 4, cols: 7 };
const SHORTEST = { verdict: "won", options: { optimal: true } } as const;
const standardSuma = (): Position[] => readInstances("suma").map(({ position }) => position);
const MOST_PAIRS = { ...SHORTEST, verdict: "lost" } as const;

// biome-ignore format: a table
const ROWS: readonly Row[] = [
  { name: "Carril lost, 10,000 default deals", verdict: "lost", positions: dealt(CARRIL, 10_000) },
  { name: "Carril lost, the hard cases", verdict: "lost",
    positions: () => readCases("carril", "carril-hard").map(({ position }) => position), answers: 200 },
  { name: "Carril lost within 30 moves, 1,000 default deals", verdict: "lost", positions: dealt(CARRIL, 1000), options: { depth: 30 } },
  { name: "Carril shortest, 7 suits 4×4", ...SHORTEST, positions: dealt(CARRIL), answers: 200 },
  { name: "Carril shortest, 10 suits 5×5", ...SHORTEST, positions: dealt({ ...CARRIL, suits: 10, rows: 5, cols: 5 }), answers: 50 },
  { name: "Carril shortest, 10 suits 6×7, within 20M positions", verdict: "won", options: { optimal: true, maxNodes: 20_000_000 },
    positions: dealt({ ...CARRIL, suits: 10, rows: 6, cols: 7 }), answers: 20 },
  { name: "Suma lost, 10,000 default deals", verdict: "lost", positions: dealt(SUMA, 10_000) },
  { name: "Suma lost, 12 suits 6×13", verdict: "lost", positions: dealt({ ...SUMA, suits: 12, rows: 6, cols: 13 }), answers: 100 },
  { name: "Suma lost, 16 suits 8×17", verdict: "lost", positions: dealt({ ...SUMA, suits: 16, rows: 8, cols: 17 }), answers: 100 },
  { name: "Suma lost, 13 suits 7×13, leave one, no column sum", verdict: "lost",
    positions: dealt({ ...SUMA, suits: 13, rows: 7, cols: 13, leaveOne: true, columnSum: false }), answers: 100 },
  { name: "Suma lost, the tail", verdict: "lost", positions: () => readCases("suma", "suma-tail").map(({ position }) => position), answers: 8 },
  { name: "Suma lost, the standard instances", verdict: "lost", positions: standardSuma, answers: 58 },
  { name: "Suma most pairs, 10,000 default deals", ...MOST_PAIRS, positions: dealt(SUMA, 10_000) },
  { name: "Suma most pairs, 12 suits 6×13", ...MOST_PAIRS, positions: dealt({ ...SUMA, suits: 12, rows: 6, cols: 13 }), answers: 100 },
  { name: "Suma most pairs, the standard instances", ...MOST_PAIRS, positions: standardSuma, answers: 58 },
];

export const CERTIFICATE_ROWS = ROWS.map(certificates);
