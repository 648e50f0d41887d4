import { fstatSync } from "node:fs";
import { type Command, Option } from "commander";
import { type GameName, type SolveProgress, solveMany } from "../../index.ts";
import { compact, counted } from "../../wording/numbers.ts";
import { byGame } from "../../wording/setup.ts";
import { examples } from "../help.ts";
import { InOrder } from "../in-order.ts";
import * as shared from "../options.ts";
import { describeProgress } from "../render/verdict.ts";
import { JsonResults, type Results, TextResults } from "../results.ts";
import { dealsFrom } from "../source.ts";
import { Status } from "../status.ts";
import { interruptSignal } from "../terminal/interrupt.ts";
import { complain, note, outputReady } from "../terminal/output.ts";
import { Progress } from "../terminal/progress.ts";
import { parseSeconds } from "../values.ts";

interface Flags extends shared.SolvingFlags {
  readonly optimal?: boolean;
  readonly timeout?: number;
  readonly steps?: boolean;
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
        ["deal suma --count 1000 | fichas solve suma - --json", "many deals, on all cores"],
      ),
    );
}

function isInputRedirected(): boolean {
  const input = fstatSync(0);
  return input.isFIFO() || input.isFile();
}

async function run(game: GameName, file: string | undefined, flags: Flags): Promise<void> {
  if (file === undefined && flags.seed === undefined && isInputRedirected()) {
    note("Solving a fresh deal. To read standard input, give - as the file.");
  }
  const { optimal = false, depth, timeout, steps = false } = flags;
  const results: Results = flags.json ? new JsonResults() : new TextResults({ optimal, steps });
  const queue = new InOrder((bad) => {
    results.refuse(bad);
    complain(bad.error.message);
    process.exitCode = Status.badInput;
  });
  const progress = new Progress();
  let solved = 0;

  const onProgress = (state: SolveProgress & { readonly index: number }): void => {
    if (state.index !== solved) return;
    results.announce(queue.current);
    progress.show(describeProgress(game, state));
  };
  const options = { optimal, depth, timeout, ...shared.budgetFlags(flags), signal: interruptSignal() };
  const positions = queue.positions(dealsFrom(game, file, flags));

  await progress.during(async () => {
    for await (const result of solveMany(
      positions,
      progress.isEnabled ? { ...options, onProgress } : options,
    )) {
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
