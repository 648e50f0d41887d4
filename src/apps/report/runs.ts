// Files of records, side by side: a table, the cactus plot, and each run against the first.

import { matchRecords, type ReadRecord } from "../../index.ts";
import { compact, counted, duration, grouped } from "../wording/numbers.ts";
import { cactusChart, logRange, type Pair, scatterChart } from "./charts/runs.ts";
import { frame, gallery, svg } from "./figures.ts";
import { html, type Markup } from "./markup.ts";
import { type Column, table } from "./table.ts";

export type Attempt = ReadRecord & { readonly isSolved: boolean };

export interface Run {
  readonly name: string;
  readonly attempts: readonly Attempt[];
  /** The lines that were no records. */
  readonly bad: number;
}

type Measure = "seconds" | "nodes";

const MEASURES = {
  seconds: { noun: "time", label: "Seconds", show: duration },
  nodes: { noun: "nodes", label: "Nodes", show: compact },
};

/** Another solver may give no figure for a deal that it left unsolved. */
function has({ attempts }: Run, measure: Measure): boolean {
  const isGiven = (attempt: Attempt): boolean => attempt[measure] !== undefined;
  return attempts.some(isGiven) && attempts.every((attempt) => isGiven(attempt) || !attempt.isSolved);
}

const costOf = (attempt: Attempt, measure: Measure): number | null =>
  attempt.isSolved ? (attempt[measure] as number) : null;

function runTable(runs: readonly Run[]): Markup {
  const count = (title: string, holds: (attempt: Attempt) => boolean): Column<Run> => ({
    title,
    cell: ({ attempts }) => grouped(attempts.filter(holds).length),
  });
  const total = (measure: Measure): Column<Run> => ({
    title: `${MEASURES[measure].label} in all`,
    cell: (run) =>
      has(run, measure)
        ? MEASURES[measure].show(run.attempts.reduce((sum, each) => sum + (each[measure] ?? 0), 0))
        : "",
  });
  const columns: Column<Run>[] = [
    { title: "Run", kind: "words", cell: ({ name }) => html`<bdi>${name}</bdi>` },
    count("Deals", () => true),
    { ...count("Solved", ({ isSolved }) => isSolved), kind: "rate" },
    count("Won", ({ verdict }) => verdict === "won"),
    count("Lost", ({ verdict }) => verdict === "lost"),
    count("Unknown", ({ verdict = "unknown" }) => verdict === "unknown"),
    count("Optimal", ({ optimal = false }) => optimal),
    total("seconds"),
    total("nodes"),
    { title: "Bad lines", cell: ({ bad }) => (bad ? grouped(bad) : "") },
  ];
  const filled = columns.filter(({ cell }) => runs.some((run) => cell(run) !== ""));
  return table(
    filled,
    runs.map((run) => [run]),
  );
}

function cactusFigure(runs: readonly Run[], measure: Measure): Markup | false {
  const charted = runs.filter((run) => has(run, measure));
  if (charted.length === 0) return false;
  const { noun, label } = MEASURES[measure];
  const title = `Deals solved against ${noun}`;
  const curves = charted.map(({ name, attempts }) => ({
    name,
    costs: attempts.flatMap((attempt) => costOf(attempt, measure) ?? []),
  }));
  const deals = Math.max(...charted.map(({ attempts }) => attempts.length));
  const range = logRange(curves.flatMap(({ costs }) => costs));
  return html`<h3>${title}</h3>
${gallery([curves], (_, width) => svg(cactusChart(curves, deals, range, frame(title, `${label} for each deal`, "Deals solved", width))))}
${measure === "nodes" && html`<p class="note">Nodes stand in for time where records have none. <span class="word">--stats</span> records the seconds.</p>`}`;
}

function nameOf({ id, index, suits, rows, cols, deal }: Attempt): string {
  const place =
    index === undefined ? undefined : `${suits ? `${suits} suits, ${rows}×${cols}, ` : ""}index ${index}`;
  return `${id ?? place ?? deal}`;
}

function pairsOf(first: Run, second: Run, measure: Measure): Pair[] {
  return matchRecords(first.attempts, second.attempts).map(([one, other]) => ({
    name: nameOf(one),
    x: costOf(one, measure),
    y: costOf(other, measure),
  }));
}

function scatterFigures([first, ...others]: readonly Run[]): Markup | false {
  const compared = others.map((run) => {
    const measure = (["seconds", "nodes"] as const).find((each) => has(first, each) && has(run, each));
    return { run, measure, pairs: measure ? pairsOf(first, run, measure) : [] };
  });
  function figure({ run, measure, pairs }: (typeof compared)[number], width: number): Markup {
    const heading = html`<h4><bdi>${run.name}</bdi></h4>`;
    if (!measure || pairs.length === 0)
      return html`${heading}<figcaption>It has ${measure ? "no deal" : "neither seconds nor nodes"} in common with the first run.</figcaption>`;
    const { label, noun } = MEASURES[measure];
    const chart = scatterChart(
      pairs,
      frame(
        "One run against another",
        `${label} of the first run`,
        `${label} of this run`,
        Math.min(width, 430),
      ),
    );
    const [less, more] = [-1, 1].map(
      (sign) => pairs.filter(({ x, y }) => Math.sign((y ?? Infinity) - (x ?? Infinity)) === sign).length,
    );
    return html`${heading}${svg(chart)}<figcaption>${counted(pairs.length, "deal")} in common. In ${noun}, this run is
ahead on ${grouped(less)} and behind on ${grouped(more)}.</figcaption>`;
  }
  return (
    others.length > 0 &&
    html`<h3>Each run against <bdi>${first.name}</bdi></h3>${gallery(compared, figure)}
<p class="note">A dot is a deal. Under the diagonal, the first run needed more.</p>`
  );
}

export function runSection(runs: readonly Run[]): Markup | false {
  if (runs.length === 0) return false;
  return html`<section>
<h2>Runs</h2>
${runTable(runs)}
${cactusFigure(runs, "seconds")}
${runs.some((run) => !has(run, "seconds") && has(run, "nodes")) && cactusFigure(runs, "nodes")}
${scatterFigures(runs)}
</section>\n`;
}
