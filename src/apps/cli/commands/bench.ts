import type { Command } from "commander";
import { FichasError } from "../../../index.ts";
import { compact, grouped, percent } from "../../wording/numbers.ts";
import { listed } from "../../wording/text.ts";
import { fallsBelow } from "../benchmark/change.ts";
import { type Figures, figuresOf } from "../benchmark/figures.ts";
import { measure } from "../benchmark/measure.ts";
import {
  type BenchRecord,
  checkWritable,
  readRecord,
  recordOf,
  withRows,
  writeRecord,
} from "../benchmark/record.ts";
import { matches, nameOf, SUITE } from "../benchmark/suite.ts";
import { examples } from "../options.ts";
import { dim } from "../render/style.ts";
import { Status } from "../status.ts";
import { complain, flushOutput, note, out } from "../terminal/output.ts";
import { Progress } from "../terminal/progress.ts";
import { parseNumber } from "../values.ts";

interface BenchOptions {
  readonly filter?: string;
  readonly out?: string;
  readonly compare?: readonly string[];
  readonly failBelow?: number;
  readonly json?: boolean;
}

export function define(command: Command): void {
  command
    .description("Measures deals and positions a second on a fixed suite, and prints the search signature.")
    .option("--filter <text>", "only the rows whose name holds this text")
    .option("--out <file>", "save the samples")
    .option(
      "--compare <files...>",
      "show each change from saved samples; with a second file, from the first to that",
    )
    .option(
      "--fail-below <ratio>",
      "with --compare: status 1 if a row's speed falls below this ratio, and not by noise",
      parseNumber,
    )
    .option("--json", "one JSON object a line, and nothing else")
    .addHelpText(
      "after",
      examples(
        ["bench --out before.json", "measure, and save the samples"],
        ["bench --filter suma --compare before.json --fail-below 0.8", "fail if Suma got a fifth slower"],
        ["bench --compare before.json after.json", "compare two saved runs, and measure nothing"],
      ),
    )
    .action(async (options) => {
      process.exitCode = await runBench(options);
    });
}

function describeChange({ change }: Figures): string {
  if (!change) return "";
  const signed = (ratio: number): string => `${ratio < 1 ? "" : "+"}${percent(ratio - 1, 0)}`;
  const amount = `${signed(change.ratio)} (${change.interval.map(signed).join(" to ")})`;
  return `${amount} ${change.verdict}${change.sameSearch ? "" : ", and the search changed"}`;
}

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

function checkOptions({ compare = [], failBelow, out: path }: BenchOptions): void {
  if (failBelow !== undefined && !(compare.length > 0 && failBelow > 0)) {
    throw new FichasError("bad-option", "--fail-below takes a ratio above 0, like 0.9, and needs --compare.");
  }
  if (compare.length > 2) {
    throw new FichasError("bad-option", "--compare takes one file, or two: the earlier run and the later.");
  }
  if (compare.length === 2 && path) {
    throw new FichasError(
      "bad-option",
      "Comparing two files measures nothing, so --out has nothing to save.",
    );
  }
}

function chooseRows(names: readonly string[], filter: string | undefined): string[] {
  const chosen = names.filter((name) => matches(name, filter));
  if (chosen.length > 0) return chosen;
  throw new FichasError(
    "bad-option",
    `No row's name holds "${filter ?? ""}". The rows are ${listed(names)}.`,
  );
}

async function measureRows(names: readonly string[]): Promise<BenchRecord> {
  const progress = new Progress();
  const workloads = SUITE.filter((workload) => names.includes(nameOf(workload)));
  const onShare = (share: number): Promise<void> => {
    progress.showShare(share, []);
    return flushOutput();
  };
  return recordOf(await progress.during(() => measure(workloads, onShare)));
}

function noteDoubts(saved: BenchRecord, record: BenchRecord, rows: readonly Figures[]): void {
  if (saved.cpu !== record.cpu || saved.runtime !== record.runtime) {
    note(`The saved samples come from another machine or runtime: ${saved.runtime}, ${saved.cpu}.`);
  }
  if (rows.some(({ change }) => change && !change.calibrated)) {
    note("The two runs share no reference load, so only a large change stands out from the machine's drift.");
  }
}

/** Returns the exit status. */
async function runBench(options: BenchOptions): Promise<number> {
  checkOptions(options);
  const { compare = [], failBelow = 0 } = options;
  const [saved, later]: (BenchRecord | undefined)[] = await Promise.all(compare.map(readRecord));
  const names = chooseRows(later?.rows.map(({ name }) => name) ?? SUITE.map(nameOf), options.filter);
  if (saved && !saved.rows.some(({ name }) => names.includes(name))) {
    throw new FichasError("bad-option", `${compare[0]} holds none of these rows. Use the same --filter.`);
  }
  if (options.out) await checkWritable(options.out);

  const record = later
    ? withRows(
        later,
        later.rows.filter(({ name }) => names.includes(name)),
      )
    : await measureRows(names);
  const rows = record.rows.map((row) =>
    figuresOf(
      row,
      saved?.rows.find(({ name }) => name === row.name),
    ),
  );
  if (options.json) {
    for (const each of [...rows, { ...record, rows: undefined }]) out.json(each);
  } else {
    out.line(dim(line(["one thread", "deals/s", "nodes/s", "noise", "unknown"], saved ? "change" : "")));
    rows.forEach(showRow);
    showSummary(record, rows.length === SUITE.length);
  }
  if (options.out) await writeRecord(options.out, record, note);
  if (saved) noteDoubts(saved, record, rows);

  const slower = rows.filter(({ change }) => change && fallsBelow(change, failBelow));
  if (slower.length === 0) return Status.ok;
  complain(`Below ${failBelow} of the saved speed: ${listed(slower.map(({ name }) => name))}.`);
  return Status.failed;
}
