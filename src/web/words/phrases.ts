import type { Move, Position, Setup } from "../../browser.ts";
import { variantsOf } from "../../wording/setup.ts";
import type { Origin } from "../model/match.ts";
import { directionOf } from "../model/notation.ts";
import type { Words } from "./en.ts";

/** "5|0 up", "6|2 + 3|1" */
export function sayMove(say: Words, position: Position, move: Move): string {
  const direction = directionOf(position, move);
  return direction ? `${move} ${say.board.directions[direction]}` : move.replace("+", " + ");
}

/** The size, the rules that are not the usual ones, and the seed. */
export function saySetup(say: Words, setup: Setup, origin?: Origin): string[] {
  return [
    say.setup.suits(setup.suits),
    `${setup.rows}×${setup.cols}`,
    ...variantsOf(setup).map(({ key }) => say.setup.variants[key]),
    ...(origin ? [say.setup.origin(origin.seed, origin.index)] : []),
  ];
}
