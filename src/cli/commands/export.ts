import { join } from "node:path";
import type { Command } from "commander";
import { checkOutput, usingFolder, writeOutput } from "../../files/output-file.ts";
import { encodingsOf } from "../../games/export.ts";
import { listed } from "../../games/lists.ts";
import { type ExportOptions, exportDeal, FichasError, type GameName } from "../../index.ts";
import { byGame } from "../../wording/setup.ts";
import { examples } from "../help.ts";
import * as shared from "../options.ts";
import { onlyDeal } from "../source.ts";
import { note, out } from "../terminal/output.ts";

interface Flags extends shared.SetupFlags, shared.SeedFlags, ExportOptions {
  readonly out?: string;
}

export function define(command: Command): void {
  command.description("Writes a deal or a position as a problem for a SAT solver or a planner.");
  shared.addOneDeal(command);
  command
    .optionsGroup("Output:")
    .option(
      "--format <format>",
      byGame((_, game) =>
        listed(
          Object.entries(encodingsOf(game)).map(([format, { summary }]) => `${format}, ${summary}`),
          "or",
        ),
      ),
    )
    .option("--out <path>", "a folder for several files, or a file for one (default: standard output)")
    .action(run)
    .addHelpText(
      "after",
      examples(
        ["export suma --seed 1 --format cnf | cadical", "ask a SAT solver for the verdict"],
        ["export carril table.txt --format pddl --out task", "task/domain.pddl and task/problem.pddl"],
      ),
    );
}

/** Every exported file opens with a comment that says so. */
const isOwn = (opening: Buffer): boolean => /^\S+ fichas: /.test(opening.toString());

async function run(game: GameName, file: string | undefined, flags: Flags): Promise<void> {
  const { position } = await onlyDeal(game, file, flags, "An export is of");
  const files = Object.entries(exportDeal(position, { format: flags.format }));
  const { out: path } = flags;
  const intent = { isOwn, apartFrom: file === undefined ? [] : [file], onNote: note };
  if (files.length === 1) {
    const [[, text]] = files;
    return path === undefined ? out.write(text) : writeOutput(path, text, intent);
  }
  if (path === undefined) {
    const names = listed(files.map(([name]) => name));
    throw new FichasError("bad-option", `Name a folder for ${names} with --out.`);
  }
  await usingFolder(path, async () => {
    for (const [name] of files) await checkOutput(join(path, name), intent);
    for (const [name, text] of files) await writeOutput(join(path, name), text, intent);
  });
  note(`Wrote ${listed(files.map(([name]) => join(path, name)))}.`);
}
