import { fstatSync } from "node:fs";
import { type Command, Option } from "commander";
import { gameOf } from "../../games/setup.ts";
import {
  FichasError,
  type GameName,
  type Position,
  parseMoves,
  type SolveProgress,
  type SolveResult,
  solveMany,
} from "../../index.ts";
import { type KeptSolveOptions, solve } from "../../node.ts";
import { compact, counted } from "../../wording/numbers.ts";
import { byGame } from "../../wording/setup.ts";
import type { Certifier } from "../certifier.ts";
import { CsvResults } from "../csv-results.ts";
import { examples } from "../help.ts";
import { InOrder } from "../in-order.ts";
import { JsonResults } from "../json-results.ts";
import * as shared from "../options.ts";
import { describeProgress } from "../render/verdict.ts";
import { type Results, TextResults } from "../results.ts";
import { type DealBatch, dealsFrom, type GoodDeal, onlyDeal } from "../source.ts";
import { Status } from "../status.ts";
import { interruptSignal } from "../terminal/interrupt.ts";
import { complain, note, outputReady } from "../terminal/output.ts";
import { Progress } from "../terminal/progress.ts";
import { parseCount, parseSeconds } from "../values.ts";

interface Flags extends shared.SolvingFlags {
  readonly optimal?: boolean;
  readonly timeout?: number;
  readonly csv?: boolean;
  readonly steps?: boolean;
  readonly threads?: number;
  readonly knownLine?: string;
  readonly out?: string;
  readonly certificate?: string;
}

function forResumables(meaning: string): string {
  return byGame((_, game) => gameOf({ game }).objective.isResumable === true && meaning);
}

export function define(command: Command): void {
  command.description("Solves each deal in the files, or the one that --seed and --index name.");
  shared.addGame(command);
  command.argument("[files...]", "one deal a line, or one deal with a row a line; - is standard input");
  shared.addSeed(command);
  shared.addIndex(command);
  command.optionsGroup("Search:").option(
    "--optimal",
    byGame(({ optimalLine }) => optimalLine),
  );
  shared.addDepth(command);
  shared.addBudgets(command);
  command.option("--timeout <seconds>", "for each deal, in place of the default --max-nodes", parseSeconds);
  command
    .option("--threads <n>", forResumables("with --optimal, threads on each deal (default: 1)"), parseCount)
    .option("--known-line <moves>", forResumables("a line that wins; the answer is no longer"))
    .option("--out <file>", forResumables("with --optimal, keep the search there, and go on from it"))
    .option(
      "--certificate <file>",
      "write the evidence, for fichas check; a folder for several deals; .gz compresses",
    );
  shared
    .addJson(command)
    .addOption(new Option("--csv", "a row for each deal, and nothing else").conflicts("json"))
    .addOption(new Option("--steps", "draw the board after every move").conflicts(["json", "csv"]));
  command
    .action(run)
    .addHelpText(
      "after",
      examples(
        ["solve carril --seed 1 --optimal", "a shortest line"],
        ["solve suma table.txt --steps", "your own deal, move by move"],
        ["solve carril --suits 13 --rows 8 --cols 10 --optimal --timeout 10", "the best that 10 s can find"],
        [
          "solve carril hard.txt --optimal --threads 4 --out hard.json",
          "a long proof, kept; repeat to go on",
        ],
        ["solve suma monday.txt tuesday.jsonl --csv", "a table for a spreadsheet"],
        ["deal suma --count 1000 | fichas solve suma - --json", "many deals, on all cores"],
      ),
    );
}

function isInputRedirected(): boolean {
  const input = fstatSync(0);
  return input.isFIFO() || input.isFile();
}

function resultsFor({ json, csv, optimal = false, steps = false }: Flags): Results {
  if (json) return new JsonResults();
  return csv ? new CsvResults() : new TextResults({ optimal, steps });
}

function needsOneDeal({ out, knownLine }: Flags): boolean {
  return out !== undefined || knownLine !== undefined;
}

async function* onlyOne(game: GameName, files: readonly string[], flags: Flags): AsyncGenerator<DealBatch> {
  const purpose = flags.out === undefined ? "A known line is of" : "--out keeps the search of";
  if (files.length > 1) throw new FichasError("bad-option", `${purpose} one deal, so give one file.`);
  yield [await onlyDeal(game, files[0], flags, purpose)];
}

async function* solveEach(
  positions: AsyncIterable<Position>,
  options: KeptSolveOptions,
): AsyncGenerator<SolveResult> {
  for await (const position of positions) yield solve(position, options);
}

async function run(game: GameName, files: string[], flags: Flags): Promise<void> {
  const isOfOneDeal = needsOneDeal(flags);
  if (!isOfOneDeal && files.length === 0 && flags.seed === undefined && isInputRedirected()) {
    note("Solving a fresh deal. To read standard input, give - as the file.");
  }
  const { certificate, timeout, out } = flags;
  const deals = isOfOneDeal ? onlyOne(game, files, flags) : dealsFrom(game, files, flags);
  if (certificate === undefined) return solveAll(game, deals, flags);
  const { Certifier } = await import("../certifier.ts");
  const apartFrom = out === undefined ? files : [...files, out];
  const certifier = new Certifier(certificate, {
    timeout,
    signal: interruptSignal(),
    apartFrom,
    onNote: note,
  });
  return certifier.around(deals, (all) => solveAll(game, all, flags, certifier));
}

async function reportCertified(
  deal: GoodDeal,
  result: SolveResult,
  results: Results,
  certifier: Certifier,
): Promise<void> {
  // The answer is not to be lost with a file that cannot be written.
  const { fields, news } = await certifier.certify(deal, result).catch(async (error) => {
    await results.report(deal, result);
    throw error;
  });
  await results.report(deal, { ...result, ...fields });
  if (results instanceof TextResults) results.remark(news);
  else if (fields.certificate === null) note(news);
}

async function solveAll(
  game: GameName,
  deals: AsyncIterable<DealBatch>,
  flags: Flags,
  certifier?: Certifier,
): Promise<void> {
  const { optimal = false, depth, timeout, threads, out } = flags;
  const knownLine = flags.knownLine === undefined ? undefined : parseMoves(game, flags.knownLine);
  const results = resultsFor(flags);
  const queue = new InOrder((bad) => {
    results.refuse(bad);
    complain(bad.error.message);
    process.exitCode = Status.badInput;
  });
  const progress = new Progress();
  let solved = 0;

  const onProgress = ({ index = 0, ...state }: SolveProgress & { readonly index?: number }): void => {
    if (index !== solved) return;
    results.announce(queue.current);
    progress.show(describeProgress(game, state));
  };
  const { workers, ...budgets } = shared.budgetFlags(flags);
  const listeners = { signal: interruptSignal(), ...(progress.isEnabled && { onProgress }) };
  const options = { optimal, depth, timeout, threads, ...budgets, ...listeners };
  const answers = needsOneDeal(flags)
    ? solveEach(queue.positions(deals), { ...options, knownLine, out, onNote: note })
    : solveMany(queue.positions(deals), { ...options, workers });

  await progress.during(async () => {
    for await (const result of answers) {
      // Awaiting nothing would cost a quick deal as much as its search.
      const reported = certifier
        ? reportCertified(queue.current, result, results, certifier)
        : results.report(queue.current, result);
      if (reported) await reported;
      queue.advance();
      solved++;
      const ready = outputReady();
      if (ready) await ready;
      if (progress.hasTerminalToItself) {
        progress.show([`${counted(solved, "deal")} solved`, `${compact(solved / progress.seconds)} deals/s`]);
      }
    }
  });
  results.finish();
}
