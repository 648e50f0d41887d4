import type { Command } from "commander";
import {
  DEFAULT_BUDGETS,
  describeGame,
  FichasError,
  GAME_NAMES,
  type GameName,
  type OptionsOf,
  solveMany,
} from "../../../index.ts";
import { checkOutput, readStudyFiles, writeOutput } from "../../../node.ts";
import type { Puzzle } from "../../report/sheet.ts";
import { counted } from "../../wording/numbers.ts";
import * as shared from "../options.ts";
import { examples } from "../options.ts";
import { Input, type Kind, kindOf, readPuzzles, readRuns } from "../report-inputs.ts";
import { note, out } from "../terminal/output.ts";
import { Progress } from "../terminal/progress.ts";
import { parseCount, parseShare } from "../values.ts";

interface Flags extends shared.SetupFlags, Pick<OptionsOf<"solveMany">, "maxNodes"> {
  readonly out?: string;
  readonly confidence?: number;
  readonly optimal?: boolean;
  readonly puzzles?: boolean;
}

/** A page, and what to add to the news that it was written. */
type Made = readonly [page: string, remark: string | false];

const OTHER_FORMATS =
  /\.(svgz?|png|jpe?g|gif|webp|pdf|e?ps|csv|tsv|jsonl?|ndjson|xml|md|tex|rtf|docx?|xlsx?|pptx?|od[tsp]|zip)(\.gz)?$/i;

/** Earlier releases named no generator. */
const REPORT =
  /^<!doctype html>.*(<meta name="generator" content="fichas">|<title>Win rates of .*, solved by fichas\.)/s;

export function define(command: Command): void {
  command
    .description(
      "Makes one self-contained HTML page: tables and charts of study files and records, or a sheet of puzzles from deals.",
    )
    .usage("[options] [game] <file...>")
    .argument("<file...>", "study files, records or deals; - is standard input. A game's name may come first")
    .option("--out <file>", "where to write the page (default: standard output)")
    .optionsGroup("Study files:")
    .option("--confidence <c>", "of the intervals (default: as each study was run)", parseShare)
    .optionsGroup("Records:")
    .option("--optimal", "a win counts as solved only if its line is proved optimal")
    .optionsGroup("Deals:")
    .option("--puzzles", "take records for their deals")
    .option(
      "--max-nodes <n>",
      "positions to search for each solution (default: as for a verdict)",
      parseCount,
    );
  shared.addRules(command);
  command
    .action(run)
    .addHelpText(
      "after",
      examples(
        ["report suma.json carril.json --out report.html", "studies and sweeps on one page"],
        ["report all.jsonl without.jsonl --out runs.html", "a cactus plot, and one run against the other"],
        ["report deals.txt --out sheet.html", "puzzles to print, with the solutions last"],
      ),
    );
}

async function charts(
  studyFiles: readonly Input[],
  recordFiles: readonly Input[],
  flags: Flags,
): Promise<Made> {
  const { confidence, optimal = false } = flags;
  const sources = studyFiles.map((input) => input.bytes({ isLast: true }));
  const studies = sources.length > 0 ? await readStudyFiles(sources, { confidence }) : [];
  const runs = await readRuns(recordFiles, optimal);
  const { renderReport } = await import("../../report/page.ts");
  const isIncomplete = studies.some(({ complete }) => !complete);
  return [renderReport(studies, runs, optimal), isIncomplete && "in which incomplete studies are marked"];
}

async function sheet(inputs: readonly Input[], named: GameName | undefined, flags: Flags): Promise<Made> {
  const files = [];
  for (const input of inputs) files.push(await readPuzzles(input, named, shared.setupFlags(flags)));
  const all = files.flat().length;
  const puzzles: Puzzle[] = [];
  const progress = new Progress();
  for (const deals of files) {
    const { game } = deals[0].position;
    const { maxNodes = DEFAULT_BUDGETS.maxNodes[game] } = flags;
    const positions = deals.map(({ position }) => position);
    const first = puzzles.length;
    await progress.during(async () => {
      for await (const result of solveMany(positions, {
        optimal: describeGame(game).hasLowerBound,
        maxNodes,
      })) {
        puzzles.push({ ...deals[puzzles.length - first], result });
        progress.showShare(puzzles.length / all, [`${counted(puzzles.length, "deal")} solved`]);
      }
    });
  }
  const { renderSheet } = await import("../../report/page.ts");
  const unwon = puzzles.filter(({ result }) => result.verdict !== "won").length;
  if (unwon > 0)
    note(
      `No win was found for ${unwon} of ${counted(all, "deal")}. \`deal --winnable\` gives only deals that have one.`,
    );
  return [renderSheet(puzzles), false];
}

/** A flag that no file is of the kind for would be ignored. */
function checkFlagsApply(flags: Flags, found: Readonly<Record<Kind, readonly Input[]>>): void {
  const uses: readonly (readonly [Kind, isGiven: unknown, message: string])[] = [
    ["study", flags.confidence, "--confidence is for study files"],
    ["records", flags.optimal, "--optimal is for the records of a run"],
    ["deals", flags.puzzles, "--puzzles is for records that hold deals"],
    ["deals", flags.maxNodes, "--max-nodes is for a file of deals"],
    ["deals", Object.keys(shared.setupFlags(flags)).length, "Rules are for a file of deals"],
  ];
  const idle = uses.find(([kind, isGiven]) => isGiven && found[kind].length === 0);
  if (idle) throw new FichasError("bad-option", `${idle[2]}, and this report has none.`);
}

async function make(words: readonly string[], flags: Flags): Promise<Made> {
  const game = words.length > 1 ? GAME_NAMES.find((name) => name === words[0].toLowerCase()) : undefined;
  const inputs = [...new Set(words.slice(game ? 1 : 0))].map((path) => new Input(path));
  const found = { study: [] as Input[], records: [] as Input[], deals: [] as Input[] };
  for (const input of inputs) {
    const kind = await kindOf(input);
    found[kind === "records" && flags.puzzles ? "deals" : kind].push(input);
  }
  checkFlagsApply(flags, found);
  if (found.deals.length === 0) return charts(found.study, found.records, flags);
  if (found.deals.length === inputs.length) return sheet(inputs, game, flags);
  const [other] = [...found.study, ...found.records];
  throw new FichasError(
    "bad-option",
    `${found.deals[0].name} is no study file and holds no records with seconds or nodes, so it cannot share a page with ${other.name}.`,
  );
}

async function run(words: readonly string[], flags: Flags): Promise<void> {
  const { out: path } = flags;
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
  if (path === undefined || path === "-") return out.write((await make(words, flags))[0]);
  const intent = { apartFrom: words, replaces: REPORT };
  await checkOutput(path, intent);
  const [page, remark] = await make(words, flags);
  await writeOutput(path, page, { ...intent, onNote: note });
  note(`Wrote ${path}${remark ? `, ${remark}` : ""}.`);
}
