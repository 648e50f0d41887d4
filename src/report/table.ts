import type { StudyResult } from "../study/result.ts";
import { decimalsFor, grouped, percent } from "../wording/numbers.ts";
import { confidenceName, range } from "../wording/rates.ts";
import { ruleNames } from "../wording/setup.ts";
import { html, type Markup } from "./markup.ts";
import { type Row, rowsOf } from "./rows.ts";

interface Column {
  readonly title: string;
  readonly cell: (row: Row) => Markup | string | number;
  /** Says what the study is, so it is written once for all its depths. */
  readonly ofStudy?: boolean;
  readonly kind?: "words" | "rate";
}

function dealsCell({ study: { complete, deals, requested } }: Row): Markup | string {
  return complete ? grouped(deals) : html`<mark>${grouped(deals)} of ${grouped(requested)}</mark>`;
}

function columnsFor(studies: readonly StudyResult[]): Column[] {
  const levels = new Set(studies.map(confidenceName));
  const share = (value: number, { interval }: Row): string => percent(value, decimalsFor(interval));
  const interval = (row: Row): string =>
    range(row, decimalsFor(row.interval)) + (levels.size > 1 ? ` (${confidenceName(row.study)})` : "");
  const columns: (Column | false)[] = [
    { title: "Suits", ofStudy: true, cell: ({ study }) => study.suits },
    { title: "Grid", ofStudy: true, cell: ({ study }) => `${study.rows}×${study.cols}` },
    studies.some((study) => ruleNames(study).length > 0) && {
      title: "Rules",
      ofStudy: true,
      kind: "words",
      cell: ({ study }) => ruleNames(study).join(", ") || "standard",
    },
    new Set(studies.map(({ seed }) => seed)).size > 1 && {
      title: "Seed",
      ofStudy: true,
      cell: ({ study }) => study.seed,
    },
    { title: "Deals", ofStudy: true, cell: dealsCell },
    studies.some(({ depths }) => depths) && { title: "Depth", cell: ({ depth }) => depth ?? "none" },
    { title: "Won", cell: ({ won }) => grouped(won) },
    { title: "Lost", cell: ({ lost }) => grouped(lost) },
    { title: "Unknown", cell: ({ unknown }) => grouped(unknown) },
    { title: "Win rate", kind: "rate", cell: (row) => (row.study.deals ? share(row.rate, row) : "–") },
    { title: levels.size > 1 ? "Interval" : `${[...levels]} interval`, cell: interval },
  ];
  return columns.filter((column) => column !== false);
}

export function rateTable(studies: readonly StudyResult[]): Markup {
  const columns = columnsFor(studies);
  const line = (row: Row, order: number): Markup =>
    html`<tr>${columns.map(
      ({ cell, ofStudy, kind }) => html`<td class="${kind}">${!(ofStudy && order > 0) && cell(row)}</td>`,
    )}</tr>\n`;
  return html`<div class="scroll"><table>
<thead><tr>${columns.map(({ title, kind }) => html`<th scope="col" class="${kind}">${title}</th>`)}</tr></thead>
${studies.map((study) => html`<tbody>${rowsOf(study).map(line)}</tbody>`)}
</table></div>`;
}
