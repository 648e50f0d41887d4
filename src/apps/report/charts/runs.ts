// The two charts of solver competitions: the cactus plot, and one run against another.

import { dot, gridX, gridY, line, lineY, ruleX, ruleY, type ScaleOptions } from "@observablehq/plot";
import { ACCENT, type Chart, countFormat, draw, type Frame, floor } from "./frame.ts";

export interface Curve {
  readonly name: string;
  /** Of the instances that it solved, in any order. */
  readonly costs: readonly number[];
}

/** What an instance cost two runs; `null` where it was not solved. */
export interface Pair {
  readonly name: string;
  readonly x: number | null;
  readonly y: number | null;
}

export type Range = readonly [least: number, most: number];

/** Okabe and Ito's, which the colour-blind tell apart. The dashes do the same in black and white. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "currentColor"];
const DASHES = ["none", "7 3", "1 4", "9 4 1 4"];
const [LEGEND_ROW, LEGEND_INDENT, LETTER] = [17, 36, 6.8];
/** Points closer than this share of an axis are drawn as one, so that a million records make a small page. */
const GRAIN = 1 / 300;
const MOST_NAMED = 2000;

/** Whole decades around the costs. One of 0, which a log scale lacks, is drawn at the lower end. */
export function logRange(costs: Iterable<number | null>): Range {
  let [least, most] = [Infinity, 0];
  for (const cost of costs) if (cost) [least, most] = [Math.min(least, cost), Math.max(most, cost)];
  const decade = (power: number): number => Number(`1e${power}`);
  return most ? [decade(Math.floor(Math.log10(least))), decade(Math.floor(Math.log10(most)) + 1)] : [1, 10];
}

function logScale(
  [least, most]: Range,
  pixels: number,
  { locale }: Frame,
): ScaleOptions & { ticks: number[]; tickFormat: (tick: number) => string } {
  const [first, last] = [Math.ceil(Math.log10(least)), Math.floor(Math.log10(most))];
  const stride = Math.ceil(((last - first) * 60) / pixels) || 1;
  const ticks: number[] = [];
  for (let power = first; power <= last; power += stride) ticks.push(Number(`1e${power}`));
  const tickFormat = (tick: number): string =>
    tick < 0.001 ? tick.toExponential() : tick < 1 ? `${tick}` : countFormat(locale)(tick);
  return { type: "log", domain: [least, most], ticks, tickFormat };
}

const grainOf = (cost: number, [least, most]: Range): number =>
  Math.round(Math.log(cost / least) / Math.log(most / least) / GRAIN);

function stepsOf({ costs }: Curve, range: Range): [cost: number, solved: number][] {
  const rising = Float64Array.from(costs, (cost) => Math.max(range[0], cost)).sort();
  const steps: [number, number][] = [[range[0], 0]];
  for (const [order, cost] of rising.entries()) {
    if (grainOf(cost, range) !== grainOf(rising[order + 1], range)) steps.push([cost, order + 1]);
  }
  return [...steps, [range[1], rising.length]];
}

const strokeOf = (order: number): { stroke: string; strokeDasharray: string } => ({
  stroke: COLOURS[order % COLOURS.length],
  strokeDasharray: DASHES[order % DASHES.length],
});

/** Above the chart, where no curve can cross it. Plot's own legends are HTML, which an SVG file cannot hold. */
function addLegend(chart: Chart, curves: readonly Curve[], { document, width, locale }: Frame): void {
  function add(tag: string, attributes: object, words = ""): void {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.textContent = words;
    chart.append(element);
  }
  for (const [order, { name, costs }] of curves.entries()) {
    const [y, { stroke, strokeDasharray }] = [LEGEND_ROW * (order + 0.5), strokeOf(order)];
    const room = Math.floor((width - LEGEND_INDENT) / LETTER) - 12;
    const shown = name.length > room ? `…${name.slice(1 - room)}` : name;
    add("path", {
      d: `M2 ${y}h28`,
      stroke,
      "stroke-dasharray": strokeDasharray,
      "stroke-width": 2,
      "stroke-linecap": "round",
    });
    add(
      "text",
      { x: LEGEND_INDENT, y: y + 4, "text-anchor": "start" },
      `${shown}: ${costs.length.toLocaleString(locale)}`,
    );
  }
}

/** For each run, how many of so many instances it solves if each may cost so much. */
export function cactusChart(curves: readonly Curve[], instances: number, range: Range, frame: Frame): Chart {
  const legend = LEGEND_ROW * curves.length;
  const chart = draw(frame, {
    height: 320 + legend,
    marginTop: 36 + legend,
    // The axis's own label would lie on the legend.
    y: { domain: [0, instances], tickFormat: countFormat(frame.locale), labelAnchor: "center" },
    x: logScale(range, frame.width, frame),
    marginLeft: 60,
    marks: [
      floor(),
      curves.map((curve, order) =>
        lineY(stepsOf(curve, range), {
          x: "0",
          y: "1",
          curve: "step-after",
          strokeWidth: 2,
          ...strokeOf(order),
        }),
      ),
    ],
  });
  addLegend(chart, curves, frame);
  return chart;
}

/** A dot for each instance, under the diagonal if the second run was quicker. What one left unsolved lies past its axis. */
export function scatterChart(pairs: readonly Pair[], frame: Frame): Chart {
  const [least, most] = logRange(pairs.flatMap(({ x, y }) => [x, y]));
  const unsolved = most * (most / least) ** 0.08;
  const range: Range = [least, unsolved];
  const place = (cost: number | null): number => (cost === null ? unsolved : Math.max(least, cost));
  const isNamed = pairs.length <= MOST_NAMED;
  const spotOf = ({ x, y }: Pair): number =>
    (grainOf(place(x), range) >> 2) / GRAIN + (grainOf(place(y), range) >> 2);
  const drawn = isNamed ? pairs : [...new Map(pairs.map((pair) => [spotOf(pair), pair])).values()];
  const scale = logScale([least, most], frame.width, frame);
  const axis = {
    ...scale,
    domain: range,
    ticks: [...scale.ticks.filter((tick) => tick < most), unsolved],
    tickFormat: (tick: number): string => (tick === unsolved ? "unsolved" : scale.tickFormat(tick)),
    inset: 6,
  };
  const rail = { strokeDasharray: "2 3", strokeOpacity: 0.6 };
  return draw(frame, {
    height: frame.width - 20,
    marginLeft: 66,
    marginRight: 26,
    x: axis,
    y: axis,
    marks: [
      gridX(axis.ticks),
      gridY(axis.ticks),
      line(
        range.map((end) => [end, end]),
        { strokeOpacity: 0.5, strokeWidth: 1 },
      ),
      ruleX([unsolved], rail),
      ruleY([unsolved], rail),
      dot(drawn, {
        x: ({ x }: Pair) => place(x),
        y: ({ y }: Pair) => place(y),
        r: 2.5,
        fill: ACCENT,
        fillOpacity: 0.6,
        title: isNamed ? "name" : undefined,
      }),
    ],
  });
}
