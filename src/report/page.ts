import { groupBy, listed } from "../games/lists.ts";
import { isRare, playedIn, type StudyResult } from "../study/result.ts";
import { joinVersions } from "../study/versions.ts";
import { studyCommand } from "../wording/commands.ts";
import { counted } from "../wording/numbers.ts";
import { titleOf } from "../wording/setup.ts";
import { estimateTable } from "./estimates.ts";
import { depthFigures, lengthFigures, sizeFigures } from "./figures.ts";
import { html, Markup } from "./markup.ts";
import { bySize } from "./rows.ts";
import { STYLE } from "./style.ts";
import { rateTable } from "./table.ts";

const INCOMPLETE = html`<p class="note"><mark>Marked studies are incomplete.</mark> Their figures count only
the deals that were played.</p>`;

const PLAYED = html`<p class="note">A player plays each deal once, with no search and no undo. Its wins and losses
are its own, and prove nothing of the deal.</p>`;

function gameSection(title: string, studies: readonly StudyResult[]): Markup {
  const counts = studies.filter((study) => !study.rare);
  const played = counts.filter(({ deals }) => deals > 0);
  const versions = joinVersions(
    ...studies.map((study) => [study.solverVersion, ...(study.solverVersions ?? [])]),
  );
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
<pre>${studies.map(studyCommand).join("\n")}</pre>
<p class="note">Solver version ${listed(versions)}. The same version gives the same counts on any machine;
another may differ only in which deals stay unknown and which lengths stay unproved.</p>
</section>\n`;
}

/** One HTML page that needs no other file, no network and no script. */
export function renderReport(studies: readonly StudyResult[]): string {
  const games = [...groupBy(studies.toSorted(bySize), titleOf)].sort();
  const title = `Win rates of ${listed(games.map(([name]) => name))}`;
  const deals = studies.reduce((sum, study) => sum + playedIn(study), 0);
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<header>
<h1>${title}</h1>
<p>From ${counted(deals, studies.some(({ files }) => files) ? "deal" : "random deal")}, solved by fichas. A win rate is the share of deals that perfect play
wins with every tile in view. Each win has a line, and each loss a proof. A deal with no win within a depth may
still have a longer one. Intervals of counts are Wilson’s, with unknown deals lost at the lower end and won at the upper end.</p>
</header>
<main>
${games.map(([name, own]) => gameSection(name, own))}</main>
</body>
</html>
`.source;
}
