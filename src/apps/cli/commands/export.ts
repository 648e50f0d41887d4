import type { Command } from "commander";
import { type ExportOptions, exportDeal, exportFormats, FichasError, type GameName } from "../../../index.ts";
import { type ExportEntry, saveExports } from "../../../node.ts";
import { counted } from "../../wording/numbers.ts";
import { byGame } from "../../wording/setup.ts";
import { listed } from "../../wording/text.ts";
import * as shared from "../options.ts";
import { examples } from "../options.ts";
import { type DealBatch, dealsFrom, movesFrom, onlyDeal } from "../source.ts";
import { Status } from "../status.ts";
import { complain, note, out } from "../terminal/output.ts";

interface Flags extends shared.SetupFlags, shared.SeedFlags, Pick<ExportOptions, "format"> {
  readonly moves?: string;
  readonly out?: string;
}

export function define(command: Command): void {
  command.description(
    "Writes a deal or a position as a problem for a SAT solver or a planner, or as a picture.",
  );
  shared.addOneDeal(command);
  command
    .optionsGroup("Output:")
    .option(
      "--format <format>",
      byGame((_, game) =>
        listed(
          Object.entries(exportFormats(game)).map(([format, summary]) => `${format}, ${summary}`),
          "or",
        ),
      ),
    )
    .option("--moves <moves>", "with svg: draw this line; - is standard input")
    .option(
      "--out <path>",
      "a file for one, or a folder for several files or deals (default: standard output)",
    )
    .action(run)
    .addHelpText(
      "after",
      examples(
        ["export suma --seed 1 --format cnf | cadical", "ask a SAT solver for the verdict"],
        ["export carril table.txt --format pddl --out task", "task/domain.pddl and task/problem.pddl"],
        ["export suma deals.jsonl --out formulas", "a file for each deal, named by its id or its place"],
        ["export carril --seed 1 --out deal.svg", "a picture, fit for print"],
      ),
    );
}

async function* entriesOf(batches: AsyncIterable<DealBatch>): AsyncGenerator<ExportEntry> {
  for await (const batch of batches) {
    for (const entry of batch) {
      if ("error" in entry) {
        complain(entry.error.message);
        process.exitCode = Status.badInput;
      }
      yield { ...entry, ...entry.origin } as ExportEntry;
    }
  }
}

async function run(game: GameName, file: string | undefined, flags: Flags): Promise<void> {
  const path = flags.out === "-" ? undefined : flags.out;
  const { format = /\.svg(\.gz)?$/i.test(path ?? "") ? "svg" : undefined } = flags;
  const readMoves = flags.moves === undefined ? undefined : movesFrom(flags.moves, [file]);
  const mayBeSeveral = file !== undefined && path !== undefined && !readMoves;
  const purpose = readMoves ? "A line is drawn for" : "Without a folder in --out, an export is of";
  const only = mayBeSeveral ? undefined : await onlyDeal(game, file, flags, purpose);
  const moves = only && (await readMoves?.(only.position));
  if (only && path === undefined) {
    const files = exportDeal(only.position, { format, moves });
    const names = Object.keys(files);
    if (names.length > 1)
      throw new FichasError("bad-option", `Name a folder for ${listed(names)} with --out.`);
    return out.write(files[names[0]]);
  }
  const apartFrom = file === undefined ? [] : [file];
  let paths: readonly string[] = [];
  const onSaved = (saved: readonly string[]): void => {
    paths = saved;
  };
  const deals = only ? [only] : entriesOf(dealsFrom(game, apartFrom, flags));
  const count = await saveExports(deals, path as string, { format, moves, apartFrom, onNote: note, onSaved });
  if (count > 1) note(`Wrote ${counted(count, "deal")} to ${path}.`);
  else if (count === 1 && paths[0] !== path) note(`Wrote ${listed(paths)}.`);
}
