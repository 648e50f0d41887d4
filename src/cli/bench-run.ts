import {
  type BenchRecord,
  checkWritable,
  type Row,
  readRecord,
  recordOf,
  writeRecord,
} from "../benchmark/record.ts";
import { median, noiseOf, sample } from "../benchmark/samples.ts";
import { matches, nameOf, runWorkload, SUITE, type Workload } from "../benchmark/suite.ts";
import { FichasError } from "../index.ts";
import { compact, grouped, listed, percent } from "../wording/numbers.ts";
import { dim } from "./render/style.ts";
import { Status } from "./status.ts";
import { complain, flushOutput, note, out } from "./terminal/output.ts";

export interface BenchOptions {
  readonly filter?: string;
  readonly out?: string;
  readonly compare?: string;
  readonly failBelow?: number;
  readonly json?: boolean;
}

interface Figures extends Row {
  readonly dealsPerSecond: number;
  readonly nodesPerSecond: number;
  readonly noise: number;
  /** Against the saved row: the ratio of speeds, and the noise of both runs together. */
  readonly change?: { readonly ratio: number; readonly noise: number; readonly sameSearch: boolean };
}

const SAMPLING = { runs: 5, ms: 1500 };

async function measure(workload: Workload): Promise<Row> {
  // This first run also lets V8 optimise the module.
  const { deals, unknown, nodes } = await runWorkload(workload);
  return {
    name: nameOf(workload),
    deals,
    unknown,
    nodes,
    samples: await sample(() => runWorkload(workload), SAMPLING),
  };
}

function figuresOf(row: Row, saved?: Row): Figures {
  const seconds = median(row.samples);
  const dealsPerSecond = row.deals / seconds;
  const noise = noiseOf(row.samples);
  const before = saved && figuresOf(saved);
  const change = before && {
    ratio: dealsPerSecond / before.dealsPerSecond,
    noise: Math.hypot(noise, before.noise),
    sameSearch: row.nodes === before.nodes,
  };
  return { ...row, dealsPerSecond, nodesPerSecond: row.nodes / seconds, noise, ...(change && { change }) };
}

function describeChange({ change }: Figures): string {
  if (!change) return "";
  const { ratio, noise, sameSearch } = change;
  const meaning = Math.abs(ratio - 1) <= 2 * noise ? "within noise" : ratio > 1 ? "faster" : "slower";
  const amount = `${ratio < 1 ? "" : "+"}${percent(ratio - 1)} ±${percent(noise)}`;
  return `${amount} ${meaning}${sameSearch ? "" : ", and the search changed"}`;
}

/** Rows are printed as they finish, so the widths are fixed. */
function line([name, ...figures]: readonly string[], change: string): string {
  return `${name.padEnd(24)}${figures.map((figure) => figure.padStart(10)).join("")}  ${change}`.trimEnd();
}

function showRow(row: Figures): void {
  const rates = [compact(row.dealsPerSecond), compact(row.nodesPerSecond)];
  out.line(line([row.name, ...rates, `±${percent(row.noise)}`, grouped(row.unknown)], describeChange(row)));
}

function showSummary(
  { signature, solverVersion, moduleHash, runtime, cpu }: BenchRecord,
  whole: boolean,
): void {
  out.line(`\nSearch signature${whole ? "" : " of these rows"}: ${signature}`);
  out.line(dim(`Solver version ${solverVersion} · module ${moduleHash.slice(0, 12)} · ${runtime} · ${cpu}`));
}

function chooseWorkloads({ filter, compare, failBelow }: BenchOptions): Workload[] {
  if (failBelow !== undefined && !(compare && failBelow > 0)) {
    throw new FichasError("bad-option", "--fail-below takes a ratio above 0, like 0.9, and needs --compare.");
  }
  const workloads = SUITE.filter((workload) => matches(nameOf(workload), filter));
  if (workloads.length > 0) return workloads;
  throw new FichasError(
    "bad-option",
    `No row's name holds "${filter}". The rows are ${listed(SUITE.map(nameOf))}.`,
  );
}

/** Returns the exit status. */
export async function runBench(options: BenchOptions): Promise<number> {
  const workloads = chooseWorkloads(options);
  const saved = options.compare ? readRecord(options.compare) : undefined;
  const savedRow = (name: string): Row | undefined => saved?.rows.find((row) => row.name === name);
  if (saved && !workloads.some((workload) => savedRow(nameOf(workload)))) {
    throw new FichasError(
      "bad-option",
      `${options.compare} holds none of these rows. Use the same --filter.`,
    );
  }
  if (options.out) await checkWritable(options.out);

  if (!options.json)
    out.line(dim(line(["one thread", "deals/s", "nodes/s", "noise", "unknown"], saved ? "change" : "")));
  const rows: Row[] = [];
  const slower: string[] = [];
  for (const workload of workloads) {
    await flushOutput();
    const row = await measure(workload);
    const figures = figuresOf(row, savedRow(row.name));
    rows.push(row);
    if (figures.change && figures.change.ratio < (options.failBelow ?? 0)) slower.push(row.name);
    if (options.json) out.json(figures);
    else showRow(figures);
  }

  const record = recordOf(rows);
  if (options.out) await writeRecord(options.out, record);
  if (options.json) out.json({ ...record, rows: undefined });
  else showSummary(record, workloads.length === SUITE.length);
  if (saved && (saved.cpu !== record.cpu || saved.runtime !== record.runtime)) {
    note(`The saved samples come from another machine or runtime: ${saved.runtime}, ${saved.cpu}.`);
  }
  if (slower.length === 0) return Status.ok;
  complain(`Below ${options.failBelow} of the saved speed: ${listed(slower)}.`);
  return Status.failed;
}
