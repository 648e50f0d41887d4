import type { StudyResult } from "../../index.ts";
import { decimalsFor, grouped, percent } from "../wording/numbers.ts";
import { confidenceName, range } from "../wording/rates.ts";
import { ruleNames } from "../wording/setup.ts";
import { html, type Markup } from "./markup.ts";
import { runFacts } from "./names.ts";
import { type Row, rowsOf } from "./rows.ts";

export interface Column<Item> {
  readonly title: string;
  readonly cell: (row: Item) => Markup | string | number;
  /** Says what the study is, so it is written once for all its depths. */
  readonly ofStudy?: boolean;
  readonly kind?: "words" | "rate";
}

function dealsCell({ study: { complete, deals, requested } }: Row): Markup | string {
  return complete ? grouped(deals) : html`<mark>${grouped(deals)} of ${grouped(requested)}</mark>`;
}

/** A player's loss says nothing of the deal's lines. */
const isShortOfMoves = ({ depth, study }: Row): boolean => depth !== null && !study.player;

function columnsFor(studies: readonly StudyResult[]): Column<Row>[] {
  const levels = new Set(studies.map(confidenceName));
  const isLimited = studies.flatMap(rowsOf).map(isShortOfMoves);
  const share = (value: number | null, { interval }: Row): string => percent(value, decimalsFor(interval));
  const interval = (row: Row): string =>
    range(row, decimalsFor(row.interval)) + (levels.size > 1 ? ` (${confidenceName(row.study)})` : "");
  const columns: (Column<Row> | false)[] = [
    { title: "Suits", ofStudy: true, cell: ({ study }) => study.suits },
    { title: "Grid", ofStudy: true, cell: ({ study }) => `${study.rows}×${study.cols}` },
    studies.some((study) => ruleNames(study).length > 0) && {
      title: "Rules",
      ofStudy: true,
      kind: "words",
      cell: ({ study }) => ruleNames(study).join(", ") || "standard",
    },
    studies.some((study) => runFacts(study, studies).length > 0) && {
      title: "Study",
      ofStudy: true,
      kind: "words",
      cell: ({ study }) => runFacts(study, studies).join(", "),
    },
    studies.some(({ depths }) => depths) && { title: "Depth", cell: ({ depth }) => depth ?? "none" },
    { title: "Win rate", kind: "rate", cell: (row) => share(row.rate, row) },
    { title: levels.size > 1 ? "Interval" : `${[...levels]} interval`, cell: interval },
    { title: "Deals", cell: dealsCell },
    { title: "Won", cell: ({ won }) => grouped(won) },
    isLimited.includes(false) && {
      title: "Lost",
      cell: (row) => (isShortOfMoves(row) ? "" : grouped(row.lost)),
    },
    isLimited.includes(true) && {
      title: "No win that short",
      cell: (row) => (isShortOfMoves(row) ? grouped(row.lost) : ""),
    },
    { title: "Unknown", cell: ({ unknown }) => grouped(unknown) },
    studies.some(({ bad }) => bad) && {
      title: "Bad lines of input",
      ofStudy: true,
      cell: ({ study }) => grouped(study.bad ?? 0),
    },
  ];
  return columns.filter((column) => column !== false);
}

/** The rows of each study. Every cell carries its title, since a phone shows no head. */
export function table<Item>(columns: readonly Column<Item>[], studies: readonly Item[][]): Markup {
  const line = (row: Item, order: number): Markup =>
    html`<tr>${columns.map(
      ({ title, cell, ofStudy, kind }) =>
        html`<td class="${kind}" data-title="${title}">${!(ofStudy && order > 0) && cell(row)}</td>`,
    )}</tr>\n`;
  return html`<div class="scroll"><table>
<thead><tr>${columns.map(({ title, kind }) => html`<th scope="col" class="${kind}">${title}</th>`)}</tr></thead>
${studies.map((rows) => html`<tbody>${rows.map(line)}</tbody>`)}
</table></div>`;
}

export function rateTable(studies: readonly StudyResult[]): Markup {
  return table(columnsFor(studies), studies.map(rowsOf));
}
