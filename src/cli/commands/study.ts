import type { Command } from "commander";
import { type Depth, type GameName, type StudyResult, study } from "../../index.ts";
import { examples } from "../help.ts";
import * as shared from "../options.ts";
import { describeEstimate, describeStudy } from "../render/study.ts";
import { interruptSignal } from "../terminal/interrupt.ts";
import { out } from "../terminal/output.ts";
import { Progress } from "../terminal/progress.ts";
import { parseCount, parseDepths, parseSeconds, parseShare } from "../values.ts";

interface Flags extends shared.SetupFlags, shared.BudgetFlags, shared.JsonFlag {
  readonly seed?: number;
  readonly deals?: number;
  readonly depth?: Depth[];
  readonly optimal?: boolean;
  readonly timeout?: number;
  readonly confidence?: number;
}

export function define(command: Command): void {
  command.description("Solves many deals and gives the share that can be won, with its interval.");
  shared.addGame(command);
  shared.addSeed(command).option("--deals <n>", "how many, like 5000 or 1M (default: 1000)", parseCount);
  command
    .optionsGroup("Search:")
    .option("--optimal", "also chart the shortest lines (Carril) or the most pairs (Suma)")
    .option("--depth <list>", "Carril: the rate within each depth, like 20,30,2.5x,none", parseDepths);
  shared.addBudgets(command);
  command.option("--timeout <seconds>", "for the whole run, which ends with the deals so far", parseSeconds);
  shared.addJson(command).option("--confidence <c>", "of the interval (default: 0.95)", parseShare);
  command
    .action(run)
    .addHelpText(
      "after",
      examples(
        ["study suma --deals 1M", "the classic set, to about ±0.1%"],
        ["study carril --deals 10k --depth 20,30,40,none", "several depths on the same deals"],
        ["study carril --optimal", "how long the shortest lines are, and the hardest deals"],
        ["study suma --suits 10 --leave-one --deals 1e9 --timeout 10", "as many deals as 10 s allow"],
      ),
    );
}

async function run(game: GameName, { json, ...options }: Flags): Promise<void> {
  const progress = new Progress();
  const onProgress = (sofar: StudyResult): void => {
    const share = Math.max(sofar.deals / sofar.requested, progress.seconds / (options.timeout ?? Infinity));
    progress.showShare(Math.min(share, 1), describeEstimate(sofar));
  };
  const result = await progress.during(() =>
    study({ game, ...options, signal: interruptSignal(), ...(progress.isEnabled && { onProgress }) }),
  );
  if (json) out.json(result);
  else out.line(describeStudy(result));
}
