import type { Command } from "commander";
import { FichasError, type GameName, type StudyResult } from "../../../index.ts";
import { type BadLine, type SweepProgress, sweep } from "../../../node.ts";
import { counted } from "../../wording/numbers.ts";
import { isRare } from "../../wording/rates.ts";
import * as shared from "../options.ts";
import { examples } from "../options.ts";
import { describeRareSoFar } from "../render/estimate.ts";
import { describeEstimate } from "../render/rate.ts";
import { describeSkipped } from "../render/sweep.ts";
import { Status } from "../status.ts";
import { addStudyOutput, type OutputFlags, StudyPrinter } from "../study-printer.ts";
import { interruptSignal, limitWaiting } from "../terminal/interrupt.ts";
import { complain, note, outputReady } from "../terminal/output.ts";
import { Progress } from "../terminal/progress.ts";
import { parseSizes } from "../values.ts";

type Flags = shared.SetupFlags & OutputFlags;

export function define(command: Command): void {
  command.description(
    "Solves many deals and gives the share that can be won, with its interval. " +
      "Sizes may be lists and ranges, like 7..10,12: each combination that fits is a study.",
  );
  shared.addGame(command, parseSizes);
  command.argument("[files...]", "your own deals, in place of a seed's; - is standard input");
  addStudyOutput(shared.addOptions(command, "sweep"))
    .action(run)
    .addHelpText(
      "after",
      examples(
        ["study suma --deals 1M", "the classic set, to about ±0.1%"],
        ["study carril --deals 10k --depth 20,30,40,none", "several depths on the same deals"],
        ["study carril --optimal", "how long the shortest lines are, and the hardest deals"],
        ["study suma --suits 8 --rows 12 --rare", "a board that is won once in 1.7 million"],
        ["study suma --deals 1M --player greedy", "how often a simple rule of thumb wins"],
        ["study suma deals.txt --each results.csv", "your own deals, with a record of each"],
        ["study suma --suits 10 --leave-one --deals 1e9 --timeout 10", "as many deals as 10 s allow"],
        [
          "study suma --suits 7..12 --precision 0.5% --out suma.json",
          "a sweep that can be stopped and resumed",
        ],
        [
          "study suma --seed 1 --deals 1G --shard 3/8 --out part-3.json",
          "one of eight shards, for `fichas merge`",
        ],
      ),
    );
}

function showProgress(
  line: Progress,
  timeout: number | undefined,
  soFar: StudyResult,
  progress: SweepProgress,
): void {
  const { study, studies, retrying, crew, share, secondsLeft = Infinity } = progress;
  const timeLeft = Math.max(0, (timeout ?? Infinity) - line.seconds);
  const parts = [
    ...(studies > 1 ? [`size ${study} of ${studies}`] : []),
    ...(crew ? [counted(crew.workers, "worker")] : []),
    ...(retrying
      ? [`retrying, ${soFar.unknown} unknown${soFar.optimal ? `, ${soFar.unproved} unproved` : ""}`]
      : []),
    ...(isRare(soFar) ? describeRareSoFar(soFar) : describeEstimate(soFar)),
  ];
  const shown = Math.max(share, line.seconds / (timeout ?? Infinity));
  line.showShare(Math.min(shown, 1), parts, Math.min(secondsLeft, timeLeft));
}

function refuseLine({ error }: BadLine): Promise<void> | undefined {
  complain(error.message);
  process.exitCode = Status.badInput;
  return outputReady();
}

async function run(game: GameName, files: string[], flags: Flags): Promise<void> {
  const { json, csv } = flags;
  const options = shared.optionsFor("sweep", flags);
  const printer = new StudyPrinter({ json, csv }, options.out);
  const line = new Progress();
  limitWaiting(options.timeout);
  const results = await line.during(() =>
    sweep({
      game,
      ...shared.setupFlags(flags),
      ...options,
      ...(files.length > 0 && { files }),
      signal: interruptSignal(),
      onNote: note,
      onBadLine: refuseLine,
      onRead: (deals) => line.show([`${counted(deals, "deal")} read`]),
      onSkipped: (skipped) => note(describeSkipped(skipped)),
      onResult: (result) => printer.add(result),
      ...(line.isEnabled && { onProgress: showProgress.bind(null, line, options.timeout) }),
    }),
  );
  if (results.length > 0) return printer.end(results);
  throw new FichasError(
    "run-failed",
    "The run was stopped before its input was read, so no deal was played.",
  );
}
