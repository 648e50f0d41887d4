import { fstatSync } from "node:fs";
import { type Command, Option } from "commander";
import {
  csvWriter,
  FichasError,
  type GameName,
  jsonWriter,
  type Move,
  type OptionsOf,
  recordColumns,
  type Solved,
  type SolveProgress,
  type SolveResult,
  solveBatches,
} from "../../../index.ts";
import { type KeptSolveOptions, solve } from "../../../node.ts";
import { compact, counted } from "../../wording/numbers.ts";
import type { Certifier } from "../certifier.ts";
import * as shared from "../options.ts";
import { examples } from "../options.ts";
import { describeProgress } from "../render/verdict.ts";
import { RecordResults, type Results, TextResults } from "../results.ts";
import { type BadLine, type DealBatch, dealsFrom, type GoodDeal, movesFrom, onlyDeal } from "../source.ts";
import { Status } from "../status.ts";
import { interruptSignal } from "../terminal/interrupt.ts";
import { complain, note, outputReady } from "../terminal/output.ts";
import { Progress } from "../terminal/progress.ts";

interface Flags
  extends shared.SetupFlags,
    shared.SeedFlags,
    shared.JsonFlag,
    Omit<OptionsOf<"node/solve">, "knownLine"> {
  readonly csv?: boolean;
  readonly steps?: boolean;
  readonly knownLine?: string;
}

type OnProgress = (state: SolveProgress & { readonly index?: number }, entry: GoodDeal | BadLine) => void;

export function define(command: Command): void {
  command.description("Solves each deal in the files, or the one that --seed and --index name.");
  shared.addGame(command);
  command.argument("[files...]", "one deal a line, or one deal with a row a line; - is standard input");
  shared.addSeed(command);
  shared.addOptions(command, "node/solve", "solveMany");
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
        ["solve suma table.txt --count-lines --grade", "in how many ways it is won, and how hard that is"],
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

function resultsFor(game: GameName, flags: Flags): Results {
  const { json, csv, optimal = false, steps = false } = flags;
  if (!json && !csv) return new TextResults({ optimal, steps });
  return new RecordResults(json ? jsonWriter() : csvWriter(recordColumns({ game, ...flags })));
}

function needsOneDeal({ out, knownLine, redis }: Flags): boolean {
  return out !== undefined || knownLine !== undefined || redis !== undefined;
}

/** Reads it at once, while Ctrl-C still ends the command outright. */
async function onlyOne(game: GameName, files: readonly string[], flags: Flags): Promise<GoodDeal> {
  const purpose = flags.out
    ? "--out keeps the search of"
    : flags.redis
      ? "--redis shares the proof of"
      : "A known line is of";
  if (files.length > 1) throw new FichasError("bad-option", `${purpose} one deal, so give one file.`);
  return onlyDeal(game, files[0], flags, purpose);
}

async function* alone(deal: GoodDeal): AsyncGenerator<DealBatch> {
  yield [deal];
}

async function* solveOne(
  deals: AsyncIterable<DealBatch>,
  options: KeptSolveOptions,
  onProgress: OnProgress | undefined,
): AsyncGenerator<Solved<GoodDeal>[]> {
  for await (const [only] of deals) {
    const entry = only as GoodDeal;
    const listener = onProgress && { onProgress: (state: SolveProgress) => onProgress(state, entry) };
    yield [{ entry, result: await solve(entry.position, { ...options, ...listener }) }];
  }
}

async function run(game: GameName, files: string[], flags: Flags): Promise<void> {
  const isOfOneDeal = needsOneDeal(flags);
  if (!isOfOneDeal && files.length === 0 && flags.seed === undefined && isInputRedirected()) {
    note("Solving a fresh deal. To read standard input, give - as the file.");
  }
  const { certificate, timeout, out } = flags;
  const readLine = flags.knownLine === undefined ? undefined : movesFrom(flags.knownLine, files);
  const only = isOfOneDeal ? await onlyOne(game, files, flags) : undefined;
  const knownLine = only && (await readLine?.(only.position));
  const deals = only ? alone(only) : dealsFrom(game, files, flags);
  if (certificate === undefined) return solveAll(game, deals, flags, knownLine);
  const { Certifier } = await import("../certifier.ts");
  const apartFrom = out === undefined ? files : [...files, out];
  const certifier = new Certifier(certificate, {
    timeout,
    apartFrom,
    onNote: note,
  });
  return certifier.around(deals, (all) => solveAll(game, all, flags, knownLine, certifier));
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
  knownLine: Move[] | undefined,
  certifier?: Certifier,
): Promise<void> {
  const results = resultsFor(game, flags);
  const progress = new Progress();
  let reported = 0;

  const showProgress: OnProgress = ({ index = 0, ...state }, entry) => {
    if (index !== reported) return;
    results.announce(entry as GoodDeal);
    progress.show(describeProgress(game, state));
  };
  const onProgress = progress.isEnabled ? showProgress : undefined;
  const signal = interruptSignal();
  const ofOne = { ...shared.optionsFor("node/solve", flags), knownLine, certificate: undefined };
  const batches: AsyncIterable<Solved<GoodDeal | BadLine>[]> = needsOneDeal(flags)
    ? solveOne(deals, { ...ofOne, signal, onNote: note }, onProgress)
    : solveBatches(deals, { ...shared.optionsFor("solveMany", flags), signal, onProgress });

  function report({ entry, result }: Solved<GoodDeal | BadLine>): Promise<void> | void {
    if ("error" in entry) {
      results.refuse(entry);
      complain(entry.error.message);
      process.exitCode = Status.badInput;
    } else if (result) {
      return certifier ? reportCertified(entry, result, results, certifier) : results.report(entry, result);
    }
  }

  await progress.during(async () => {
    for await (const batch of batches) {
      for (const solved of batch) {
        // Awaiting nothing would cost a quick deal as much as its search.
        const written = report(solved);
        if (written) await written;
        reported++;
      }
      await outputReady();
      if (progress.hasTerminalToItself)
        progress.show([
          `${counted(reported, "deal")} solved`,
          `${compact(reported / progress.seconds)} deals/s`,
        ]);
    }
  });
  results.finish();
}
