// Rare studies have a table of their own: they count no deals, and their rates would not show on a chart.

import type { RareResult } from "../../index.ts";
import { doubt, ESTIMATE_COLUMNS, smallRange } from "../wording/estimates.ts";
import { confidenceName } from "../wording/rates.ts";
import { html, type Markup, unbroken } from "./markup.ts";
import { studyName } from "./names.ts";
import { type Column, table } from "./table.ts";

const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

export function estimateTable(studies: readonly RareResult[]): Markup | false {
  if (studies.length === 0) return false;
  const name = (study: RareResult): string => studyName(study, studies);
  const columns: Column<RareResult>[] = [
    {
      title: "Size",
      kind: "words",
      cell: (study) => (study.complete ? name(study) : html`<mark>${name(study)}</mark>`),
    },
    { title: "Method", kind: "words", cell: ({ method }) => method },
    ...Object.entries(ESTIMATE_COLUMNS).map(([title, cell]) => ({ title: capitalised(title), cell })),
    { title: "Interval", cell: (study) => `${smallRange(study)} (${confidenceName(study)})` },
  ];
  const doubted = studies.filter(doubt);
  return html`<h3>Rare wins</h3>
${table(
  columns,
  studies.map((study) => [study]),
)}
<p class="note">Each rate is the mean weight of its samples, and has no bias. Its interval is narrow only if the
weights pass a test for heavy tails.</p>
${doubted.map((study) => html`<p class="note">${name(study)}. ${unbroken(doubt(study) ?? "")}</p>\n`)}`;
}
