import { gridY, lineY, type Markish, plot, ruleY, text } from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { titleOf } from "../../src/wording/setup.ts";
import { type Standing, solvedTimes } from "./summary.ts";

const EARLIEST = 0.001;
/** Told apart by the colour-blind too. */
const COLOURS = { ours: "#0072b2", peer: "#d55e00" };

/** Instances solved against time, a panel for each game, as an SVG file that reads the same on any background. */
export function plotOf(all: readonly Standing[], limit: number): string {
  const lines = all.map((standing) => {
    const isOurs = standing === all.find(({ game }) => game === standing.game);
    const times = solvedTimes(standing);
    const common = {
      name: standing.name,
      game: titleOf(standing),
      colour: isOurs ? COLOURS.ours : COLOURS.peer,
      isOurs,
    };
    return [EARLIEST, ...times, limit].map((seconds, solved) => ({
      ...common,
      seconds,
      solved: Math.min(solved, times.length),
    }));
  });
  const ends = lines.map((points) => points[points.length - 1]);
  const legend = (ours: boolean, dy: number): Markish =>
    text(
      ends.filter(({ isOurs }) => isOurs === ours),
      {
        fx: "game",
        fill: "colour",
        text: ({ name, solved }: (typeof ends)[number]) => `${name}: ${solved}`,
        frameAnchor: "top-left",
        fontWeight: "bold",
        dx: 8,
        dy,
      },
    );
  const most = Math.max(...all.map(({ seconds }) => Object.keys(seconds).length));
  const chart = plot({
    document: parseHTML("<html></html>").document,
    width: 760,
    height: 340,
    marginTop: 50,
    marginBottom: 44,
    style: { background: "white", color: "#222", fontSize: "12px" },
    ariaLabel: "Instances solved against the time allowed for each",
    x: {
      type: "log",
      domain: [EARLIEST, limit],
      ticks: [0.001, 0.01, 0.1, 1, 10, 100, 1000].filter((tick) => tick <= limit),
      tickFormat: String,
      label: "Seconds for each instance",
      labelAnchor: "center",
      labelArrow: "none",
    },
    y: { domain: [0, most], label: "Instances solved", labelArrow: "none" },
    fx: { label: null, padding: 0.08 },
    color: { type: "identity" },
    marks: [
      gridY(),
      ruleY([0]),
      lineY(lines.flat(), {
        x: "seconds",
        y: "solved",
        fx: "game",
        z: "name",
        stroke: "colour",
        strokeWidth: 2,
        curve: "step-after",
      }),
      legend(true, 6),
      legend(false, 22),
    ],
  });
  chart.setAttribute("xmlns", "http://www.w3.org/2000/svg");
  return `${chart.outerHTML}\n`;
}
