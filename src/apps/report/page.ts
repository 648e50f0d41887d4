import { type StudyResult, studyCommand } from "../../index.ts";
import { counted } from "../wording/numbers.ts";
import { isRare, playedIn } from "../wording/rates.ts";
import { titleOf } from "../wording/setup.ts";
import { groupBy, listed } from "../wording/text.ts";
import { estimateTable } from "./estimates.ts";
import { depthFigures, lengthFigures, sizeFigures } from "./figures.ts";
import { html, type Markup, unbroken, wholePage } from "./markup.ts";
import { bySize } from "./rows.ts";
import { type Run, runSection } from "./runs.ts";
import { STYLE } from "./style.ts";
import { rateTable } from "./table.ts";

export { renderSheet } from "./sheet.ts";

const INCOMPLETE = html`<p class="note"><mark>Marked studies are incomplete.</mark> Their figures count only
the deals that were played.</p>`;

const PLAYED = html`<p class="note">A player plays each deal once, with no search and no undo. Its wins and losses
are its own, and prove nothing of the deal.</p>`;

function gameSection(title: string, studies: readonly StudyResult[]): Markup {
  const counts = studies.filter((study) => !study.rare);
  const played = counts.filter(({ deals }) => deals > 0);
  const versions = [
    ...new Set(studies.flatMap((study) => [study.solverVersion, ...study.solverVersions])),
  ].sort(new Intl.Collator("en", { numeric: true }).compare);
  return html`<section>
<h2>${title}</h2>
${counts.length > 0 && rateTable(counts)}
${estimateTable(studies.filter(isRare))}
${studies.some(({ complete }) => !complete) && INCOMPLETE}
${studies.some(({ player }) => player) && PLAYED}
${sizeFigures(played)}
${depthFigures(played)}
${lengthFigures(played)}
<h3>To repeat it</h3>
<pre>${unbroken(studies.map(studyCommand).join("\n"))}</pre>
<p class="note">Solver version ${listed(versions)}. The same version gives the same counts on any machine;
another may differ only in which deals stay unknown and which lengths stay unproved.</p>
</section>\n`;
}

function aboutStudies(studies: readonly StudyResult[]): Markup {
  const deals = studies.reduce((sum, study) => sum + playedIn(study), 0);
  return html`<p>From ${counted(deals, studies.some(({ files }) => files) ? "deal" : "random deal")}, solved by fichas. A win rate is the share of deals that perfect play
wins with every tile in view. Each win has a line, and each loss a proof. A deal with no win within a depth may
still have a longer one. Intervals of counts are Wilson’s, with unknown deals lost at the lower end and won at the upper end.</p>`;
}

const aboutRuns = (mustBeOptimal: boolean): Markup =>
  html`<p>A run is a file of records. It solves a deal if it has a verdict, ${mustBeOptimal ? "and for a win a line that is proved optimal" : "and does not say that a budget cut its search short"}.</p>`;

export function renderReport(
  studies: readonly StudyResult[],
  runs: readonly Run[] = [],
  mustBeOptimal = false,
): string {
  const games = [...groupBy(studies.toSorted(bySize), titleOf)].sort();
  const title =
    games.length > 0
      ? `Win rates of ${listed(games.map(([name]) => name))}`
      : "Deals solved, and at what cost";
  const body = html`<header>
<h1>${title}</h1>
${studies.length > 0 && aboutStudies(studies)}
${runs.length > 0 && aboutRuns(mustBeOptimal)}
</header>
<main>
${games.map(([name, own]) => gameSection(name, own))}${runSection(runs)}</main>`;
  return wholePage(title, STYLE, body);
}
