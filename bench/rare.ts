import { readFileSync } from "node:fs";
import { counted, duration, percent } from "../src/apps/wording/numbers.ts";
import { type RareResult, study } from "../src/index.ts";
import { type Board, FIVE_BY_THREE } from "../test/support/exact-rate.ts";
import { Disagreement } from "./agreement.ts";
import { type Settings, scaled } from "./settings.ts";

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
  if (rate === null) return `${nameOf(known)}: no samples`;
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

export async function rareCases({ seed, scale }: Settings): Promise<string[]> {
  const findings: string[] = [];
  for (const precision of scale < 1 ? [0.05] : [0.05, 0.005]) {
    for (const known of CASES) findings.push(await race(known, seed, precision));
  }
  return findings;
}

export async function rareCoverage(settings: Settings): Promise<string[]> {
  const findings: string[] = [];
  for (const known of [...FIVE_BY_THREE, ...CASES.filter(({ suits }) => suits === 7)]) {
    findings.push(await coverage(known, settings));
  }
  return findings;
}

/** The boards whose rates nothing else can give. */
const WIDE: readonly Board[] = [
  { suits: 15, rows: 12, cols: 10, columnSum: true },
  { suits: 19, rows: 19, cols: 10, columnSum: true },
];
const WIDE_SEEDS = 20;
const FEWEST_WIDE_SAMPLES = 4096;

/** To ±10%, or in a smoke run a few samples. */
function estimateWide(board: Board, seed: number, { scale }: Settings): Promise<RareResult> {
  const sample = scale < 1 ? { deals: Math.ceil(FEWEST_WIDE_SAMPLES * scale) } : { precision: 0.1 };
  return study({ game: "suma", ...board, seed, rare: true, ...sample });
}

export async function rareWide(settings: Settings): Promise<string[]> {
  const findings: string[] = [];
  for (const board of WIDE) {
    const { rate, interval, reliable, samples, seconds } = await estimateWide(board, settings.seed, settings);
    const margin = reliable && rate ? `±${percent((interval[1] - rate) / rate)}` : "(not reliable)";
    findings.push(
      `${nameOf(board)}: ${rate?.toPrecision(3)} ${margin} from ${counted(samples, "sample")} in ${duration(seconds)}`,
    );
  }
  return findings;
}

/** With no known rate, each seed's interval is held to the mean of all. */
export async function rareAgreement(settings: Settings): Promise<string[]> {
  const results: RareResult[] = [];
  for (let run = 0; run < scaled(WIDE_SEEDS, settings); run++) {
    results.push(await estimateWide(WIDE[0], settings.seed + run, settings));
  }
  const mean = results.reduce((sum, { rate }) => sum + (rate ?? 0), 0) / results.length;
  const held = results.filter(
    ({ reliable, interval }) => reliable && interval[0] <= mean && mean <= interval[1],
  );
  return [
    `${nameOf(WIDE[0])}: ${held.length} of ${results.length} intervals hold their mean, ${mean.toPrecision(3)}`,
  ];
}
