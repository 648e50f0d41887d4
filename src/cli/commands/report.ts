import type { Command } from "commander";
import { writeOutput } from "../../files/output-file.ts";
import { FichasError } from "../../index.ts";
import { readStudyFiles } from "../../node.ts";
import { examples } from "../help.ts";
import { note, out } from "../terminal/output.ts";
import { parseShare } from "../values.ts";

interface Flags {
  readonly out?: string;
  readonly confidence?: number;
}

const OTHER_FORMATS =
  /\.(svgz?|png|jpe?g|gif|webp|pdf|e?ps|csv|tsv|jsonl?|ndjson|xml|md|tex|rtf|docx?|xlsx?|pptx?|od[tsp]|zip|gz)$/i;

function isReport(opening: Buffer): boolean {
  return /^<!doctype html>.*<title>Win rates of .*, solved by fichas\./s.test(opening.toString());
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
  const promised = path?.match(OTHER_FORMATS)?.[1].toUpperCase();
  if (promised) {
    throw new FichasError(
      "bad-option",
      `A report is an HTML page, and the name ${path} promises ${promised}. End it in .html.`,
    );
  }
  const studies = await readStudyFiles(files, { confidence });
  const { renderReport } = await import("../../report/page.ts");
  const page = renderReport(studies);
  if (path === undefined || path === "-") {
    out.write(page);
    return;
  }
  await writeOutput(path, page, { apartFrom: files, isOwn: isReport, onNote: note });
  note(
    `Wrote ${path}${studies.every(({ complete }) => complete) ? "" : ", in which incomplete studies are marked"}.`,
  );
}
