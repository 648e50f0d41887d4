// The report's charts with their captions, drawn ahead of time so that the page needs no script.

import { parseHTML } from "linkedom";
import { groupBy } from "../games/lists.ts";
import { unusualRules } from "../games/setup.ts";
import type { StudyResult } from "../study/result.ts";
import { counted } from "../wording/numbers.ts";
import { lengthUnit, sizeName, wordsOf } from "../wording/setup.ts";
import { depthChart, hasBand, hasDepthChart } from "./charts/depth.ts";
import type { Chart, Frame } from "./charts/frame.ts";
import { hasLengthChart, lengthChart } from "./charts/lengths.ts";
import { sizeChart } from "./charts/sizes.ts";
import { html, Markup } from "./markup.ts";
import { type Row, rowsOf, studyName } from "./rows.ts";

const [FULL_WIDTH, HALF_WIDTH] = [900, 430];
/** With more sizes than this, each set gets a chart of its own. */
const MOST_SIZES = 24;
const COLOURS = [
  "var(--accent)",
  "#d9822b",
  "#5b7fdb",
  "#c2528b",
  "#8a9a2b",
  "#8d6bc9",
  "#c94f42",
  "#7d8590",
];

function frame(title: string, xLabel: string, yLabel: string, width: number): Frame {
  return { document: parseHTML("<html></html>").document, locale: "en", width, title, xLabel, yLabel };
}

/** Two charts to a row, or one across the page. */
function gallery<Item>(items: readonly Item[], figure: (item: Item, width: number) => Markup): Markup {
  const [layout, width] = items.length > 1 ? ["figures", HALF_WIDTH] : ["scroll wide", FULL_WIDTH];
  return html`<div class="${layout}">${items.map((item) => html`<figure>${figure(item, width)}</figure>\n`)}</div>`;
}

function svg(chart: Chart): Markup {
  return new Markup(chart.outerHTML);
}

/** Names a row's series by what tells it from other rows of the same size. */
function seriesNamer(studies: readonly StudyResult[]): (row: Row) => string {
  const hasDepths = studies.some(({ depths }) => depths);
  // A depth given for each tile differs from size to size, and is still one series.
  const depthsAt = groupBy(
    studies.flatMap((study) => rowsOf(study).map(({ depth }, order) => ({ depth, order }))),
    ({ depth, order }) => (depth === null ? -1 : order),
  );
  const isPerSize = [...groupBy(studies, studyName).values()].every((group) => group.length === 1);
  function depthName({ study, depth }: Row): string {
    if (depth === null) return "no depth limit";
    const order = rowsOf(study).findIndex((row) => row.depth === depth);
    const peers = isPerSize ? (depthsAt.get(order) ?? []).map((peer) => peer.depth as number) : [depth];
    const [least, most] = [Math.min(...peers), Math.max(...peers)];
    return least === most ? `depth ${depth}` : `depth ${least} to ${most}, as in the table`;
  }
  return (row) => {
    // A rule that some sets need comes with the size.
    const rules = unusualRules(row.study)
      .filter(({ isNeeded }) => !isNeeded)
      .map(({ name }) => wordsOf(row.study).rules[name].unusual[0]);
    return [...rules, ...(hasDepths ? [depthName(row)] : [])].join(", ") || "standard rules";
  };
}

export function sizeFigures(studies: readonly StudyResult[]): Markup | false {
  const seriesOf = seriesNamer(studies);
  const rates = studies
    .flatMap(rowsOf)
    .map((row) => ({ ...row, size: sizeName(row.study), series: seriesOf(row) }));
  if (rates.length === 0) return false;
  const names = [...new Set(rates.map(({ series }) => series))];
  const colours = new Map(names.map((name, order) => [name, COLOURS[order % COLOURS.length]]));
  const scales = { colours, highest: rates.reduce((most, { interval }) => Math.max(most, interval[1]), 0) };
  const isSplit = new Set(rates.map(({ size }) => size)).size > MOST_SIZES;
  const groups = [...groupBy(rates, ({ study }) => (isSplit ? study.suits : 0)).values()];
  const keys = [...colours].map(
    ([name, colour]) => html`<li><i style="background: ${colour}"></i>${name}</li>`,
  );
  return html`<h3>Win rate by size</h3>
${names.length > 1 && html`<ul class="legend">${keys}</ul>`}
${gallery(groups, (group, width) => svg(sizeChart(group, scales, frame("Win rate by size", "Win rate", "", width))))}
<p class="note">A dot is the measured rate, and its line the interval, which may be narrower than the dot.</p>`;
}

export function depthFigures(studies: readonly StudyResult[]): Markup | false {
  const charted = studies.filter(hasDepthChart);
  const title = "Win rate within each depth";
  const notes = [
    charted.some(hasBand) && "The line is proved; the band above it is not ruled out.",
    charted.some(({ depths }) => depths) && "Dots are the depths asked for, with their intervals.",
    charted.some(({ depth }) => depth === null) && "The dashed line is the rate with no limit.",
  ];
  const figure = (study: StudyResult, width: number): Markup =>
    html`<h4>${studyName(study)}</h4>${svg(depthChart(study, frame(title, "Depth, in moves", "Win rate", width)))}`;
  return (
    charted.length > 0 &&
    html`<h3>${title}</h3>${gallery(charted, figure)}<p class="note">${notes.filter(Boolean).join(" ")}</p>`
  );
}

export function lengthFigures(studies: readonly StudyResult[]): Markup | false {
  const charted = studies.filter(hasLengthChart);
  if (charted.length === 0) return false;
  const [{ title }, unit] = [wordsOf(charted[0]).lengths, lengthUnit(charted[0])];
  function figure(study: StudyResult, width: number): Markup {
    const { unproved = 0 } = study;
    const leftOut = html`<figcaption>Left out: ${counted(unproved, "deal")} whose best line is not proved.</figcaption>`;
    const chart = lengthChart(study, frame(title, unit, "Deals", width));
    return html`<h4>${studyName(study)}</h4>${svg(chart)}${unproved > 0 && leftOut}`;
  }
  return html`<h3>${title}</h3>${gallery(charted, figure)}`;
}
