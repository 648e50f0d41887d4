import { type Command, Option } from "commander";
import {
  deals,
  FichasError,
  formatDeal,
  type GameName,
  randomSeed,
  resolveSetup,
  type WinnableDeal,
  winnableDeals,
} from "../../../index.ts";
import { counted, grouped } from "../../wording/numbers.ts";
import { ruleNames } from "../../wording/setup.ts";
import * as shared from "../options.ts";
import { examples } from "../options.ts";
import { drawBoard } from "../render/board.ts";
import { heading } from "../render/setup.ts";
import { interruptSignal } from "../terminal/interrupt.ts";
import { note, out, outputReady } from "../terminal/output.ts";
import { Progress } from "../terminal/progress.ts";

interface Flags extends shared.SetupFlags, shared.JsonFlag {
  readonly winnable?: boolean;
  readonly pretty?: boolean;
}

export function define(command: Command): void {
  command.description("Prints deals, one a line. A seed and an index name the same deal on every machine.");
  shared.addGame(command);
  command.optionsGroup("Deals:").option("--winnable", "only deals that are proved won");
  shared.addOptions(command, "winnableDeals");
  shared.addJson(command).addOption(new Option("--pretty", "draw the boards").conflicts("json"));
  command
    .action(run)
    .addHelpText(
      "after",
      examples(
        ["deal carril --pretty --winnable", "a puzzle to lay out on the table"],
        ["deal suma --pretty --difficulty hard", "one that can be won, but seldom by luck"],
        [
          "deal carril --length 35..45 --unique --count 10",
          "puzzles with one shortest line, of such a length",
        ],
        ["deal suma --seed 1 --count 1M > deals.txt", "the deals that a study with that seed plays"],
        ["deal carril --suits 10 --rows 6 --cols 7 --json", "a double-nine deal, with its seed and index"],
      ),
    );
}

async function run(game: GameName, flags: Flags): Promise<void> {
  const { seed = randomSeed(), index, count = 1, ...search } = shared.optionsFor("winnableDeals", flags);
  const { difficulty, unique } = search;
  const isOrdered = unique || search.length !== undefined;
  const isWinnable = flags.winnable || difficulty !== undefined || isOrdered;
  const request = { game, ...shared.setupFlags(flags), seed, index, count };
  if (!isWinnable && Object.keys(search).length > 0)
    throw new FichasError(
      "bad-option",
      "The options of a search need --winnable, --difficulty, --length or --unique here.",
    );
  const signal = interruptSignal();
  const progress = new Progress();
  const onProgress = ({ tried, found }: { tried: number; found: number }): void =>
    progress.showShare(found / count, [
      `${grouped(found)} ${isOrdered ? "found" : (difficulty ?? "winnable")} in ${counted(tried, "deal")}`,
    ]);
  const source: AsyncIterable<WinnableDeal> | Iterable<WinnableDeal> = isWinnable
    ? winnableDeals({ ...request, ...search, signal, onProgress })
    : deals(request);

  await progress.during(async () => {
    let printed = 0;
    for await (const { index, position, length } of source) {
      const setup = resolveSetup(position);
      if (flags.json)
        out.json({ ...setup, seed, index, deal: formatDeal(position, { rules: false }), difficulty, length });
      else if (flags.pretty) {
        // A drawing does not show the rules, and one of upright tiles does not read back.
        const text = ruleNames(setup).length > 0 ? `\n${formatDeal(position)}` : "";
        const traits = [difficulty, length && counted(length, "move")];
        const title = [heading(setup, { seed, index }), ...traits].filter(Boolean).join(" · ");
        out.line(`${printed ? "\n" : ""}${title}${text}\n\n${drawBoard(position)}`);
      } else {
        if (printed === 0 && !("seed" in flags)) note(`Drew --seed ${seed}`);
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
