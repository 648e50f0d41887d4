import { type Command, Option } from "commander";
import { DIFFICULTIES, type Difficulty } from "../../games/difficulty.ts";
import { gameOf, setupOf } from "../../games/setup.ts";
import { deals, FichasError, formatDeal, type GameName, randomSeed } from "../../index.ts";
import { counted } from "../../wording/numbers.ts";
import { examples } from "../help.ts";
import * as shared from "../options.ts";
import { drawBoard } from "../render/board.ts";
import { heading } from "../render/setup.ts";
import { interruptSignal } from "../terminal/interrupt.ts";
import { note, out, outputReady } from "../terminal/output.ts";
import { Progress } from "../terminal/progress.ts";
import { parseCount, parseSeconds } from "../values.ts";
import { watchedWinnableDeals } from "../winnable.ts";

interface Flags extends shared.SolvingFlags {
  readonly count?: number;
  readonly winnable?: boolean;
  readonly difficulty?: Difficulty;
  readonly timeout?: number;
  readonly pretty?: boolean;
}

export function define(command: Command): void {
  command.description("Prints deals, one a line. A seed and an index name the same deal on every machine.");
  shared.addGame(command);
  shared.addSeed(command);
  shared.addIndex(command).option("--count <n>", "how many, from that index on (default: 1)", parseCount);
  command.optionsGroup("Winnable deals:").option("--winnable", "print only deals that are proved won");
  command.addOption(
    new Option("--difficulty <grade>", "print only winnable deals of this grade").choices(DIFFICULTIES),
  );
  shared.addDepth(command);
  shared
    .addBudgets(command)
    .option("--timeout <seconds>", "give up after so long, with status 1", parseSeconds);
  shared.addJson(command).addOption(new Option("--pretty", "draw the boards").conflicts("json"));
  command
    .action(run)
    .addHelpText(
      "after",
      examples(
        ["deal carril --pretty --winnable", "a puzzle to lay out on the table"],
        ["deal suma --pretty --difficulty hard", "one that can be won, but seldom by luck"],
        ["deal suma --seed 1 --count 1M > deals.txt", "the deals that a study with that seed plays"],
        ["deal carril --suits 10 --rows 6 --cols 7 --json", "a double-nine deal, with its seed and index"],
      ),
    );
}

async function run(game: GameName, flags: Flags): Promise<void> {
  const { seed = randomSeed(), index, count = 1, depth, timeout, difficulty } = flags;
  const isWinnable = flags.winnable || difficulty !== undefined;
  const request = { game, ...shared.setupFlags(flags), seed, index, count };
  const search = { depth, timeout, ...shared.budgetFlags(flags) };
  if (!isWinnable && Object.values(search).some((value) => value !== undefined)) {
    throw new FichasError(
      "bad-option",
      "--depth, --max-nodes, --max-memory, --workers and --timeout need --winnable or --difficulty here.",
    );
  }
  const signal = interruptSignal();
  const progress = new Progress();
  const source = isWinnable
    ? watchedWinnableDeals({ ...request, ...search, difficulty, signal }, progress)
    : deals(request);

  await progress.during(async () => {
    let printed = 0;
    for await (const { index, position } of source) {
      const setup = setupOf(position);
      if (flags.json) out.json({ ...setup, seed, index, deal: formatDeal(position), difficulty });
      else if (flags.pretty) {
        // Upright tiles, as they are drawn, do not read back.
        const text = gameOf(setup).positions.standsUpright?.(setup) ? `\n${formatDeal(position)}` : "";
        const title = `${heading(setup, { seed, index })}${difficulty ? ` · ${difficulty}` : ""}`;
        out.line(`${printed ? "\n" : ""}${title}${text}\n\n${drawBoard(position)}`);
      } else {
        if (printed === 0 && flags.seed === undefined) note(`Drew --seed ${seed}`);
        out.line(formatDeal(position));
      }
      printed++;
      if (!out.isFull) continue;
      await outputReady();
      if (signal.aborted) break;
      if (!isWinnable && progress.hasTerminalToItself)
        progress.showShare(printed / count, [counted(printed, "deal")]);
    }
  });
}
