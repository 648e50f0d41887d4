import type { Words } from "../game.ts";
import { LIMITS } from "../limits.ts";
import { formatTile } from "../tile.ts";
import { listed, type Place, placeName } from "../words.ts";
import type { RuleName, Setup } from "./rules.ts";

interface Shortage {
  readonly grid: string;
  readonly suits: number;
  readonly needed: number;
  /** The largest grids that `suits` fill. */
  readonly fitting: readonly string[];
}

export const problems = {
  "too-narrow": ({ grid }: { grid: string }): string =>
    `Carril needs at least 2 rows and 2 columns, not ${grid}`,
  "too-few-tiles": ({ grid, suits, needed, fitting }: Shortage): string =>
    `A ${grid} Carril board needs at least ${needed} suits` +
    `${needed > LIMITS.maxSuits ? `, and the limit is ${LIMITS.maxSuits}` : ""}. ${suits} suits fill ` +
    (fitting.length > 0 ? `grids up to ${listed(fitting, "or")}, either way round` : "no grid"),
  "no-hole": (): string => `there is no hole; write "." in the empty cell`,
  "second-hole": ({ first }: { first: Place }): string =>
    `a second hole, after the one at ${placeName(first)}; Carril has only one`,
  "no-double": (): string => "there is no double; Carril needs the highest one of its set",
  "second-double": ({ tile, double, first }: { tile: string; double: string; first: Place }): string =>
    `${tile} is a second double, beside ${double} at ${placeName(first)}; Carril plays only the highest`,
  "above-double": ({ tile, face }: { tile: string; face: number }): string =>
    `${tile} has a face above the double's; with ${face}|${face}, faces run from 0 to ${face}`,
};

export const en: Words<RuleName, typeof problems, Setup> = {
  summary: "slide the double from the bottom left to the top right; equal faces may not meet",
  howToPlay: ({ upright }) => [
    "Bring the double from the bottom left corner to the flag at the top right.",
    "A tile next to the hole slides into it, unless one of its faces would then touch an equal face. Only the tile that moves is checked, so some moves have no way back.",
    upright
      ? "The tiles stand upright: both faces touch the tile at each side, and one face the tile above or below."
      : "The tiles lie flat: both faces touch the tiles above and below, and one face the tile at each side.",
  ],
  task: () => "Slide tiles into the hole, and bring the double to the flag. Equal faces may not meet.",
  whyNot({ code, tiles, face }) {
    const [tile, other] = tiles.map(formatTile);
    if (code === "clash") return `${tile} cannot go there: its ${face} would touch the ${face} of ${other}.`;
    if (code === "wrong-way") return `${tile} can only slide towards the hole.`;
    return code === "not-adjacent" ? `${tile} is not next to the hole.` : undefined;
  },
  touch: "Tap a tile next to the hole, or swipe it towards the hole.",
  arrows: "Slide a tile that way",
  move: "move",
  optimalLine: "a shortest line",
  solution: "shortest line",
  lengths: {
    title: "Shortest winning lines",
    option: ["Depth curve", "Finds every optimal line, which is slow on big boards."],
  },
  rules: {
    upright: {
      on: ["Upright tiles", "Tiles stand on end, so other faces touch."],
      unusual: ["upright", "tiles stand upright, written top|bottom"],
    },
  },
  problems,
};
