import type { Command } from "commander";
import { type Figures, figuresOf, measure } from "../../benchmark/figures.ts";
import {
  type BenchRecord,
  checkWritable,
  type Row,
  readRecord,
  recordOf,
  writeRecord,
} from "../../benchmark/record.ts";
import { matches, nameOf, SUITE, type Workload } from "../../benchmark/suite.ts";
import { listed } from "../../games/lists.ts";
import { FichasError } from "../../index.ts";
import { compact, grouped, percent } from "../../wording/numbers.ts";
import { examples } from "../help.ts";
import { dim } from "../render/style.ts";
import { Status } from "../status.ts";
import { complain, flushOutput, note, out } from "../terminal/output.ts";
import { parseNumber } from "../values.ts";

interface BenchOptions {
  readonly filter?: string;
  readonly out?: string;
  readonly compare?: string;
  readonly failBelow?: number;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description("Measures deals and positions a second on a fixed suite, and prints the search signature.")
    .option("--filter <text>", "only the rows whose name holds this text")
    .option("--out <file>", "save the samples")
    .option("--compare <file>", "show each change from saved samples, beside its noise")
    .option(
      "--fail-below <ratio>",
      "with --compare: status 1 if a row's speed falls below this ratio",
      parseNumber,
    )
    .option("--json", "one JSON object a line, and nothing else")
    .addHelpText(
      "after",
      examples(
        ["bench --out before.json", "measure, and save the samples"],
        ["bench --filter suma --compare before.json --fail-below 0.9", "fail if Suma got a tenth slower"],
      ),
    )
    .action(async (options) => {
      process.exitCode = await runBench(options);
    });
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
async function runBench(options: BenchOptions): Promise<number> {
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
  if (options.out) await writeRecord(options.out, record, note);
  if (options.json) out.json({ ...record, rows: undefined });
  else showSummary(record, workloads.length === SUITE.length);
  if (saved && (saved.cpu !== record.cpu || saved.runtime !== record.runtime)) {
    note(`The saved samples come from another machine or runtime: ${saved.runtime}, ${saved.cpu}.`);
  }
  if (slower.length === 0) return Status.ok;
  complain(`Below ${options.failBelow} of the saved speed: ${listed(slower)}.`);
  return Status.failed;
}
