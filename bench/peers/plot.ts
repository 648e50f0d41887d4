import { parseHTML } from "linkedom";
import { cactusChart } from "../../src/apps/report/charts/runs.ts";
import { titleOf } from "../../src/apps/wording/setup.ts";
import { groupBy } from "../../src/apps/wording/text.ts";
import { type Standing, solvedTimes } from "./summary.ts";

const EARLIEST = 0.001;
const [PANEL_WIDTH, MARGIN] = [380, 10];

/** The report's cactus plot, a panel for each game, as an SVG file that reads the same on any background. */
export function plotOf(all: readonly Standing[], limit: number): string {
  const panels = [...groupBy(all, titleOf)].map(([game, standings], order) => {
    const chart = cactusChart(
      standings.map((standing) => ({ name: standing.name, costs: solvedTimes(standing) })),
      Math.max(...standings.map(({ seconds }) => Object.keys(seconds).length)),
      [EARLIEST, limit],
      {
        document: parseHTML("<html></html>").document,
        width: PANEL_WIDTH,
        locale: "en",
        title: `${game}: instances solved against the time allowed for each`,
        xLabel: `Seconds for each ${game} instance`,
        yLabel: "Instances solved",
      },
    );
    chart.setAttribute("x", `${MARGIN + order * PANEL_WIDTH}`);
    chart.setAttribute("y", `${MARGIN}`);
    return chart;
  });
  const width = panels.length * PANEL_WIDTH + 2 * MARGIN;
  const height = Math.max(0, ...panels.map((chart) => Number(chart.getAttribute("height")))) + 2 * MARGIN;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" style="background: white; color: #222; font-family: system-ui, sans-serif">
${panels.map((chart) => chart.outerHTML).join("\n")}
</svg>
`;
}
