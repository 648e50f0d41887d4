import { fstatSync } from "node:fs";
import { type Command, Option } from "commander";
import { gameOf } from "../../games/setup.ts";
import {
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
import { examples } from "../help.ts";
import { InOrder } from "../in-order.ts";
import * as shared from "../options.ts";
import { describeProgress } from "../render/verdict.ts";
import { JsonResults, type Results, TextResults } from "../results.ts";
import { dealsFrom, type GoodDeal, onlyDeal } from "../source.ts";
import { Status } from "../status.ts";
import { interruptSignal } from "../terminal/interrupt.ts";
import { complain, note, outputReady } from "../terminal/output.ts";
import { Progress } from "../terminal/progress.ts";
import { parseCount, parseSeconds } from "../values.ts";

interface Flags extends shared.SolvingFlags {
  readonly optimal?: boolean;
  readonly timeout?: number;
  readonly steps?: boolean;
  readonly threads?: number;
  readonly knownLine?: string;
  readonly out?: string;
}

function forResumables(meaning: string): string {
  return byGame((_, game) => gameOf({ game }).objective.isResumable === true && meaning);
}

export function define(command: Command): void {
  command.description("Solves each deal in a file, or the one that --seed and --index name.");
  shared.addGame(command);
  command.argument("[file]", "one deal a line, or one deal with a row a line; - is standard input");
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
    .option("--out <file>", forResumables("with --optimal, keep the search there, and go on from it"));
  shared
    .addJson(command)
    .addOption(new Option("--steps", "draw the board after every move").conflicts("json"));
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
        ["deal suma --count 1000 | fichas solve suma - --json", "many deals, on all cores"],
      ),
    );
}

function isInputRedirected(): boolean {
  const input = fstatSync(0);
  return input.isFIFO() || input.isFile();
}

async function* onlyOne(game: GameName, file: string | undefined, flags: Flags): AsyncGenerator<GoodDeal> {
  yield onlyDeal(
    game,
    file,
    flags,
    flags.out === undefined ? "A known line is of" : "--out keeps the search of",
  );
}

async function* solveEach(
  positions: AsyncIterable<Position>,
  options: KeptSolveOptions,
): AsyncGenerator<SolveResult> {
  for await (const position of positions) yield solve(position, options);
}

async function run(game: GameName, file: string | undefined, flags: Flags): Promise<void> {
  const isOfOneDeal = flags.out !== undefined || flags.knownLine !== undefined;
  if (!isOfOneDeal && file === undefined && flags.seed === undefined && isInputRedirected()) {
    note("Solving a fresh deal. To read standard input, give - as the file.");
  }
  const { optimal = false, depth, timeout, threads, out, steps = false } = flags;
  const knownLine = flags.knownLine === undefined ? undefined : parseMoves(game, flags.knownLine);
  const results: Results = flags.json ? new JsonResults() : new TextResults({ optimal, steps });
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
  const answers = isOfOneDeal
    ? solveEach(queue.positions(onlyOne(game, file, flags)), { ...options, knownLine, out, onNote: note })
    : solveMany(queue.positions(dealsFrom(game, file, flags)), { ...options, workers });

  await progress.during(async () => {
    for await (const result of answers) {
      await results.report(queue.current, result);
      queue.advance();
      solved++;
      await outputReady();
      if (progress.hasTerminalToItself) {
        progress.show([`${counted(solved, "deal")} solved`, `${compact(solved / progress.seconds)} deals/s`]);
      }
    }
  });
  results.finish();
}
