import { formatTile, inspectMove, type Move, type Position, type Setup } from "../../browser.ts";
import { ruleNames } from "../../wording/setup.ts";
import type { Origin } from "../model/match.ts";
import type { Words } from "./en.ts";

/** "5|0 up", "6|2 + 3|1" */
export function sayMove(say: Words, position: Position, move: Move): string {
  const { tiles, direction } = inspectMove(position, move);
  return `${tiles.map(formatTile).join(" + ")}${direction ? ` ${say.board.directions[direction]}` : ""}`;
}

/** The size, the rules that are not the usual ones, and the seed. */
export function saySetup(say: Words, setup: Setup, origin?: Origin): string[] {
  return [
    say.setup.suits(setup.suits),
    `${setup.rows}×${setup.cols}`,
    ...ruleNames(setup, say.language),
    ...(origin ? [say.setup.origin(origin.seed, origin.index)] : []),
  ];
}
