import type { Command } from "commander";
import { examples } from "../help.ts";
import { parseNumber } from "../values.ts";

export function define(command: Command): void {
  command
    .description("Measures deals and positions a second on a fixed suite, and prints the search signature.")
    .option("--filter <text>", "only the rows whose name holds this text")
    .option("--out <file>", "save the samples")
    .option("--compare <file>", "show each change from saved samples, beside its noise")
    .option(
      "--fail-below <ratio>",
      "with --compare: status 1 if a row's speed falls below this ratio",
      parseNumber,
    )
    .option("--json", "one JSON object a line, and nothing else")
    .addHelpText(
      "after",
      examples(
        ["bench --out before.json", "measure, and save the samples"],
        ["bench --filter suma --compare before.json --fail-below 0.9", "fail if Suma got a tenth slower"],
      ),
    )
    .action(async (options) => {
      const { runBench } = await import("../bench-run.ts");
      process.exitCode = await runBench(options);
    });
}
