import type { Command } from "commander";
import { saveFile } from "../../files/replace.ts";
import { refuseStudyFile } from "../../files/study-opening.ts";
import { FichasError } from "../../index.ts";
import { readStudyFiles } from "../../node.ts";
import { examples } from "../help.ts";
import { note, out } from "../terminal/output.ts";
import { parseShare } from "../values.ts";

interface Flags {
  readonly out?: string;
  readonly confidence?: number;
}

export function define(command: Command): void {
  command
    .description(
      "Turns study files into one self-contained HTML page: tables, charts and the commands to repeat.",
    )
    .argument("<file...>", "written by `fichas study --out` or `fichas merge`")
    .option("--out <file>", "where to write the page (default: standard output)")
    .option("--confidence <c>", "of the intervals (default: as each study was run)", parseShare)
    .action(run)
    .addHelpText(
      "after",
      examples(
        ["report rates.json --out report.html", "a page for a study or a sweep"],
        ["report suma.json carril.json --out report.html", "several studies on one page"],
      ),
    );
}

async function run(files: readonly string[], { out: path, confidence }: Flags): Promise<void> {
  if (path === undefined && process.stdout.isTTY) {
    throw new FichasError("bad-option", "Say where the page goes, like --out report.html.");
  }
  const studies = await readStudyFiles(files, { confidence });
  const { renderReport } = await import("../../report/page.ts");
  const page = renderReport(studies);
  if (path === undefined || path === "-") {
    out.write(page);
    return;
  }
  await refuseStudyFile(path);
  await saveFile(path, page);
  note(
    `Wrote ${path}${studies.every(({ complete }) => complete) ? "" : ", in which incomplete studies are marked"}.`,
  );
}
