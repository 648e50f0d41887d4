import type { Words } from "../game.ts";
import type { SizeOptions } from "../grid.ts";
import { LIMITS } from "../limits.ts";
import { formatTile, pips, setSize } from "../tile.ts";
import { listed } from "../words.ts";
import { isOddSet, pairTotal, type RuleName, type Setup } from "./rules.ts";

/** A set, and the grids that it fills. */
export interface Fit {
  readonly suits: number;
  readonly grids: readonly string[];
}

interface Misfit extends SizeOptions {
  readonly fit: Fit;
  /** The set that would fill the grid, if any does. */
  readonly needed: number | undefined;
}

interface PartialSet {
  readonly cells: number;
  readonly hasGaps: boolean;
  readonly suits: number;
  /** Empty if there are too many cells. */
  readonly missing: readonly string[];
}

const MOST_TILES_LISTED = 10;

export function someOf(tiles: readonly string[]): string {
  return tiles.slice(0, MOST_TILES_LISTED).join(" ") + (tiles.length > MOST_TILES_LISTED ? " …" : "");
}

function fitting({ suits, grids }: Fit): string {
  return `${suits} suits have ${setSize(suits)} tiles and fill ${listed(grids, "or")}`;
}

function shape({ rows, cols }: SizeOptions): string {
  if (rows && cols) return `a ${rows}×${cols} grid`;
  return `${rows ?? cols} ${rows ? "row" : "column"}${(rows ?? cols) === 1 ? "" : "s"}`;
}

function oddSet(suits: number): string {
  return `${suits} suits have ${setSize(suits)} tiles, an odd number, so pairs can never clear the board`;
}

export const problems = {
  "no-such-set": ({
    grid,
    tiles,
    nearest,
  }: {
    grid: string;
    tiles: number;
    nearest: readonly Fit[];
  }): string =>
    `Suma deals a whole set, and no set of ${LIMITS.minSuits} to ${LIMITS.maxSuits} suits ` +
    `has the ${tiles} tiles of a ${grid} grid. ${nearest.map(fitting).join("; ")}`,
  misfit: ({ fit, needed, ...asked }: Misfit): string =>
    `Suma's set does not fit ${shape(asked)}: ${fitting(fit)}${needed ? `. That grid needs ${needed} suits` : ""}`,
  "too-long": ({ fit, other, ...asked }: SizeOptions & { fit: Fit; other: number }): string =>
    `Suma's set in ${shape(asked)} needs ${other} ${asked.rows ? "columns" : "rows"}, ` +
    `and the limit is ${LIMITS.maxSide}: ${fitting(fit)}`,
  "odd-set": ({ suits }: { suits: number }): string =>
    `${oddSet(suits)}. Choose --leave-one (leaveOne in the library), which wins with one tile left, or another set`,
  "partial-set": ({ cells, hasGaps, suits, missing }: PartialSet): string =>
    `these ${cells} ${hasGaps ? "cells" : "tiles"} are not a whole set: ` +
    `the set with faces 0 to ${suits - 1} has ${setSize(suits)}` +
    (missing.length > 0 ? `. Missing: ${someOf(missing)}. Write "." for each removed tile` : ""),
  "above-set": ({ tile, suits }: { tile: string; suits: number }): string =>
    `${tile} has too high a face: ${setSize(suits)} cells hold the set with faces 0 to ${suits - 1}`,
  "buried-gap": (): string => "a removed tile with tiles below it; only the foot of a column can be removed",
  unpaired: ({ total, tiles }: { total: number; tiles: readonly string[] }): string =>
    `the removed tiles do not pair up to ${total} pips; without a partner: ${someOf(tiles)}`,
};

export const en: Words<RuleName, typeof problems, Setup> = {
  summary: "clear the columns by removing pairs of feet whose pips make the total",
  howToPlay: (setup) => [
    `Clear the board by removing pairs of tiles whose pips total ${pairTotal(setup)}, twice the highest face.`,
    `Both must be the foot of a column, its lowest tile.${setup.columnSum ? " With column sum, a foot may also leave with the tile just above it." : ""}`,
    ...(isOddSet(setup.suits) ? ["This set has an odd number of tiles, so you win when one is left."] : []),
  ],
  task: (setup) => `Remove pairs that total ${pairTotal(setup)} from the feet of the columns.`,
  whyNot({ code, tiles }, setup) {
    const [tile, other] = tiles.map(formatTile);
    if (code === "wrong-total")
      return `${tile} and ${other} total ${pips(tiles[0]) + pips(tiles[1])}, not ${pairTotal(setup)}.`;
    const rule = setup.columnSum
      ? "The tile just above a foot may leave, but only with that foot."
      : "Under these rules, only feet may leave.";
    return code === "not-foot" ? `${tile} is not the foot of its column. ${rule}` : undefined;
  },
  touch: "Tap a tile, and then its partner. Tap it again to drop it.",
  arrows: "Go from tile to tile",
  move: "pair",
  optimalLine: "the line with most pairs",
  solution: "winning pairing",
  lengths: {
    title: "Most pairs removed",
    option: ["Most pairs", "Finds every optimal line, which is slow with big sets."],
  },
  rules: {
    columnSum: {
      on: ["Column sum", "A foot may also pair with the tile above it."],
      unusual: ["no column sum", "a foot may not pair with the tile above it"],
    },
    leaveOne: {
      on: ["Leave one", "A set with an odd number of tiles is won with one left."],
      unusual: ["leave one", "an odd set is won when one tile is left"],
    },
  },
  problems: {
    ...problems,
    "odd-set": ({ suits }) => `${oddSet(suits)}. Tick the rule “Leave one”, or choose another set`,
  },
};
