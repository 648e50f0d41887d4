import { readFileSync } from "node:fs";
import { type RareResult, study } from "../src/index.ts";
import { counted, duration, percent } from "../src/wording/numbers.ts";
import { type Board, FIVE_BY_THREE } from "../test/support/exact-rate.ts";
import { Disagreement } from "./agreement.ts";
import { type Benchmark, type Settings, scaled } from "./settings.ts";

/** `error` is relative, at 95%. */
type Known = Board & { readonly rate: number; readonly error?: number };

const CASES: Known[] = JSON.parse(readFileSync("test/fixtures/cases/rare.json", "utf8"));
const SECONDS = 60;
const SEEDS = 200;
/** Twice the 95% margins: four standard errors. */
const MOST_MARGINS = 2;

function nameOf({ suits, rows, cols, columnSum }: Board): string {
  return `${suits} suits ${rows}×${cols}${columnSum ? "" : ", no column sum"}`;
}

function estimate(
  { rate: _, error: __, ...board }: Known,
  seed: number,
  precision = 0.05,
): Promise<RareResult> {
  return study({ game: "suma", ...board, seed, precision, rare: true, workers: 1, timeout: SECONDS });
}

async function race(known: Known, seed: number, precision: number): Promise<string> {
  const { rate, interval, reliable, samples, seconds } = await estimate(known, seed, precision);
  const margin = (interval[1] - interval[0]) / 2 / rate;
  const off = rate / known.rate - 1;
  const finding =
    `${nameOf(known)}: ${rate.toPrecision(4)} ±${percent(margin)} from ${counted(samples, "sample")} in ` +
    `${duration(seconds)}, ${percent(off)} from the case's ${known.rate} ±${percent(known.error ?? 0)}`;
  if (Math.abs(off) > MOST_MARGINS * Math.hypot(margin, known.error ?? 0)) throw new Disagreement(finding);
  return reliable ? finding : `${finding}, not reliable`;
}

async function coverage(known: Known, settings: Settings): Promise<string> {
  const seeds = scaled(SEEDS, settings);
  let covered = 0;
  for (let run = 0; run < seeds; run++) {
    const { interval, reliable } = await estimate(known, settings.seed + run);
    covered += Number(reliable && interval[0] <= known.rate && known.rate <= interval[1]);
  }
  const source = known.error ? "the case's rate" : "the exact rate";
  return `${nameOf(known)}: ${covered} of ${seeds} intervals hold ${source} (${percent(covered / seeds)})`;
}

export const rareCases: Benchmark = {
  name: "rare cases",
  target: `±5% in ${SECONDS} s, agreeing with each case`,
  async run({ seed, scale }) {
    const findings: string[] = [];
    for (const precision of scale < 1 ? [0.05] : [0.05, 0.005]) {
      for (const known of CASES) findings.push(await race(known, seed, precision));
    }
    return findings;
  },
};

export const rareCoverage: Benchmark = {
  name: "rare coverage",
  target: "90% of the 95% intervals",
  async run(settings) {
    const findings: string[] = [];
    for (const known of [...FIVE_BY_THREE, ...CASES.filter(({ suits }) => suits === 7)]) {
      findings.push(await coverage(known, settings));
    }
    return findings;
  },
};
