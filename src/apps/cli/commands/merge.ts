import type { Command } from "commander";
import { type MergeOptions, mergeStudyFiles } from "../../../node.ts";
import { addOptions, examples } from "../options.ts";
import { addStudyOutput, type OutputFlags, StudyPrinter } from "../study-printer.ts";
import { note } from "../terminal/output.ts";

export function define(command: Command): void {
  command
    .description("Adds up the shards of a study, counting no deal twice, and names what is missing.")
    .argument("<files...>", "study files, as `fichas study --out` writes them");
  addStudyOutput(addOptions(command, "mergeStudyFiles"))
    .action(run)
    .addHelpText(
      "after",
      examples(
        ["merge part-*.json --out whole.json", "one file from all the shards"],
        ["merge suma.json --csv", "what one file holds, even while its study runs"],
      ),
    );
}

async function run(files: string[], { json, csv, ...options }: MergeOptions & OutputFlags): Promise<void> {
  const printer = new StudyPrinter({ json, csv }, options.out);
  const results = await mergeStudyFiles(files, { ...options, onNote: note });
  for (const result of results) printer.add(result);
  printer.end(results);
}
