// Rare studies have a table of their own: they count no deals, and their rates would not show on a chart.

import type { RareResult } from "../study/result.ts";
import { doubt, ESTIMATE_COLUMNS, smallRange } from "../wording/estimates.ts";
import { confidenceName } from "../wording/rates.ts";
import { html, type Markup } from "./markup.ts";
import { studyName } from "./rows.ts";

const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

function row(study: RareResult): Markup {
  const name = studyName(study);
  return html`<tr><td class="words">${study.complete ? name : html`<mark>${name}</mark>`}</td>
<td class="words">${study.method}</td>${Object.values(ESTIMATE_COLUMNS).map((cell) => html`<td>${cell(study)}</td>`)}
<td>${smallRange(study)} (${confidenceName(study)})</td></tr>\n`;
}

export function estimateTable(studies: readonly RareResult[]): Markup | false {
  if (studies.length === 0) return false;
  const titles = [...Object.keys(ESTIMATE_COLUMNS), "interval"].map(capitalised);
  const doubted = studies.filter(doubt);
  return html`<h3>Rare wins</h3>
<div class="scroll"><table>
<thead><tr><th scope="col" class="words">Size</th><th scope="col" class="words">Method</th>
${titles.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
<tbody>${studies.map(row)}</tbody>
</table></div>
<p class="note">Each rate is the mean weight of its samples, and has no bias. Its interval is narrow only if the
weights pass a test for heavy tails.</p>
${doubted.map((study) => html`<p class="note">${studyName(study)}. ${doubt(study) ?? ""}</p>\n`)}`;
}
