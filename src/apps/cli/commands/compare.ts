import type { Command } from "commander";
import { type Comparison, type Conflict, compare, type RunCounts } from "../../../index.ts";
import { fileSource } from "../../../node.ts";
import { counted, decimalsFor, grouped, percent } from "../../wording/numbers.ts";
import { fileName, quoted } from "../../wording/text.ts";
import * as shared from "../options.ts";
import { examples } from "../options.ts";
import { bad, bold, paragraphs, unsure, wrapped } from "../render/style.ts";
import { checkInputIsReadOnce } from "../source.ts";
import { Status } from "../status.ts";
import { complain, out, outputReady } from "../terminal/output.ts";

const MOST_SHOWN = 20;

export function define(command: Command): void {
  command.description(
    "Matches two files of records deal by deal, and compares their win rates and costs. Answers that conflict give status 1.",
  );
  command.argument("<first>", "records as JSON lines or CSV, plain or .gz; - is standard input");
  command.argument("<second>", "the same, matched by id, else by size and index, else by deal");
  shared.addOptions(command, "compare");
  shared
    .addJson(command)
    .action(run)
    .addHelpText(
      "after",
      examples(
        ["compare without.csv with.csv", "what a rule is worth, from two studies' --each"],
        ["compare bench/instances/suma.jsonl theirs.csv", "another solver's answers against the known ones"],
      ),
    );
}

function describeRun(
  name: string,
  file: string,
  { won, lost, unknown, unmatched, bad }: RunCounts,
  decimals: number,
): string {
  const counts = `${grouped(won)} won, ${grouped(lost)} lost${unknown > 0 ? `, ${grouped(unknown)} unknown` : ""}`;
  const left = [
    unmatched > 0 && `${counted(unmatched, "record")} unmatched`,
    bad > 0 && `${grouped(bad)} unreadable`,
  ].filter(Boolean);
  const rate = percent(won / (won + lost + unknown), decimals).padStart(decimals + 5);
  return `  ${name.padEnd(7)}${rate}  ${counts}${left.map((text) => unsure(`; ${text}`)).join("")}  (${fileName(file)})`;
}

function describeRatio(name: string, ratio: number | null, pairs: number): string {
  if (ratio === null) return "";
  return `${name}: the second takes ${ratio < 100 ? ratio.toPrecision(3) : grouped(Math.round(ratio))} times the first's (geometric mean of ${counted(pairs, "deal")}).`;
}

function describeConflict({ id, index, reason, first, second }: Conflict): string {
  const name = id === undefined ? (index === undefined ? "" : `index ${index}, `) : `id ${quoted(id)}, `;
  return `  ${name}lines ${first.line} and ${second.line}: ${reason}`;
}

function describeConflicts({ conflicts, conflictCount, unchecked }: Comparison): string {
  const doubt =
    unchecked > 0 &&
    wrapped(
      `The answers for ${counted(unchecked, "deal")} would conflict under the same rules, but these records do not name theirs. ` +
        "If the seed, rules, depth and player are the same, add --same-rules.",
    );
  if (conflictCount === 0) return doubt || "No conflicts.";
  const more = conflictCount > MOST_SHOWN && `  and ${grouped(conflictCount - MOST_SHOWN)} more`;
  const lines = [
    bad(`${counted(conflictCount, "conflict")}:`),
    ...conflicts.slice(0, MOST_SHOWN).map(describeConflict),
    more,
    doubt,
  ];
  return lines.filter(Boolean).join("\n");
}

function describe(result: Comparison, files: readonly string[]): string {
  const { matched, matchedBy, first, second, difference, interval, confidence } = result;
  const decimals = decimalsFor(interval);
  const points = (share: number): string =>
    `${share < 0 ? "−" : "+"}${Math.abs(100 * share).toFixed(decimals)}`;
  const hasRatio = result.nodesPairs + result.secondsPairs > 0;
  const hasUnknown = first.unknown + second.unknown > 0;
  return paragraphs(
    [
      `${counted(matched, "deal")}, matched by ${matchedBy}`,
      describeRun("First", files[0], first, decimals),
      describeRun("Second", files[1], second, decimals),
    ].join("\n"),
    [
      `${bold(`Second less first: ${points(difference)} points`)}, ${Number((100 * confidence).toPrecision(12))}% interval ${interval.map(points).join(" to ")}.`,
      `Won only in the first: ${grouped(result.wonOnlyInFirst)}. Only in the second: ${grouped(result.wonOnlyInSecond)}.`,
      hasUnknown &&
        wrapped(
          `The interval allows for either verdict of each unknown deal${hasRatio ? ", and the ratios take its cost so far" : ""}.`,
        ),
      describeRatio("Nodes", result.nodesRatio, result.nodesPairs),
      describeRatio("Seconds", result.secondsRatio, result.secondsPairs),
    ]
      .filter(Boolean)
      .join("\n"),
    describeConflicts(result),
  );
}

async function run(first: string, second: string, flags: shared.JsonFlag): Promise<void> {
  checkInputIsReadOnce([first, second]);
  const result = await compare(fileSource(first), fileSource(second), {
    ...shared.optionsFor("compare", flags),
    onBadLine({ error }) {
      complain(error.message);
      process.exitCode = Status.badInput;
      return outputReady();
    },
  });
  if (result.conflictCount > 0) process.exitCode ??= Status.failed;
  if (flags.json) out.json(result);
  else out.line(describe(result, [first, second]));
}
