import {
  type Choice,
  formatTile,
  inspectMove,
  type Move,
  type Position,
  type Setup,
  type StudyResult,
  type Tile,
} from "../../../browser.ts";
import { ruleNames, wordsOf } from "../../wording/setup.ts";
import type { Origin, Refusal } from "../model/match.ts";
import type { Words } from "./en.ts";

/** "5|0 up", "6|2 + 3|1" */
export function sayMove(say: Words, position: Position, move: Move): string {
  const { tiles, direction } = inspectMove(position, move);
  return `${tiles.map(formatTile).join(" + ")}${direction ? ` ${say.board.directions[direction]}` : ""}`;
}

/** "wins in 41 moves", "loses" */
export function sayValue(
  { board }: Words,
  { verdict, length, optimal }: Choice,
  withLength: boolean,
): string {
  return withLength && length !== null ? board.winsIn(length, optimal) : board.values[verdict];
}

export function sayRefusal(say: Words, position: Position, { code, cells, face }: Refusal): string {
  const tiles = cells.map((cell) => position.cells[cell] as Tile);
  return wordsOf(position, say.language).whyNot({ code, tiles, face }, position) ?? say.status.illegal;
}

/** The name of one of a study's rates. */
export function sayRate({ study }: Words, { depths }: StudyResult, depth: number | null | undefined): string {
  if (typeof depth === "number") return study.rateWithin(depth);
  return depths ? study.rateUnlimited : study.rate;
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
