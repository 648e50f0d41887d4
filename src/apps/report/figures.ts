// The report's charts with their captions, drawn ahead of time so that the page needs no script.

import { parseHTML } from "linkedom";
import type { StudyResult } from "../../index.ts";
import { counted } from "../wording/numbers.ts";
import { lengthUnit, sizeName, wordsOf } from "../wording/setup.ts";
import { groupBy } from "../wording/text.ts";
import { depthChart, hasBand, hasDepthChart } from "./charts/depth.ts";
import { ACCENT, type Chart, type Frame } from "./charts/frame.ts";
import { hasLengthChart, lengthChart } from "./charts/lengths.ts";
import { sizeChart } from "./charts/sizes.ts";
import { html, Markup } from "./markup.ts";
import { namedRows, studyName } from "./names.ts";

const [FULL_WIDTH, HALF_WIDTH, PHONE_WIDTH] = [900, 430, 340];
/** With more sizes than this, each set gets a chart of its own. */
const MOST_SIZES = 24;

/** Round the colour wheel by the golden angle, so that no hue comes twice and neighbours are far apart. */
const colourOf = (order: number): string =>
  order === 0 ? ACCENT : `hsl(${((165 - 137.5 * order) % 360).toFixed(1)} 55% 50%)`;

export function frame(title: string, xLabel: string, yLabel: string, width: number): Frame {
  return { document: parseHTML("<html></html>").document, locale: "en", width, title, xLabel, yLabel };
}

/** Two charts to a row, or one across the page. With no script to redraw that one, it has a copy for phones. */
export function gallery<Item>(items: readonly Item[], figure: (item: Item, width: number) => Markup): Markup {
  if (items.length === 1) {
    return html`<figure class="wide">${figure(items[0], FULL_WIDTH)}</figure>
<figure class="narrow">${figure(items[0], PHONE_WIDTH)}</figure>`;
  }
  return html`<div class="figures">${items.map((item) => html`<figure>${figure(item, HALF_WIDTH)}</figure>\n`)}</div>`;
}

export function svg(chart: Chart): Markup {
  return new Markup(chart.outerHTML);
}

export function sizeFigures(studies: readonly StudyResult[]): Markup | false {
  const rates = namedRows(studies).flatMap(({ rate, ...row }) =>
    rate === null ? [] : { ...row, rate, size: sizeName(row.study) },
  );
  if (rates.length === 0) return false;
  const names = [...new Set(rates.map(({ series }) => series))];
  const colours = new Map(names.map((name, order) => [name, colourOf(order)]));
  const scales = { colours, highest: rates.reduce((most, { interval }) => Math.max(most, interval[1]), 0) };
  const isSplit = new Set(rates.map(({ size }) => size)).size > MOST_SIZES;
  const groups = [...groupBy(rates, ({ study }) => (isSplit ? study.suits : 0)).values()];
  return html`<h3>Win rate by size</h3>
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
    html`<h4>${studyName(study, studies)}</h4>${svg(depthChart(study, frame(title, "Depth, in moves", "Win rate", width)))}`;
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
    const caption = html`<figcaption>Hollow bar: ${counted(unproved, "deal")} whose best line is not proved.</figcaption>`;
    const chart = lengthChart(study, frame(title, unit, "Deals", width));
    return html`<h4>${studyName(study, studies)}</h4>${svg(chart)}${unproved > 0 && caption}`;
  }
  return html`<h3>${title}</h3>${gallery(charted, figure)}`;
}
