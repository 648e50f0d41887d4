import type { Dealer } from "../game.ts";
import type { Size } from "../grid.ts";
import { dealerFrom, deckOf, fixedCell, shuffleKey } from "../shuffle.ts";
import { fullSet, isDouble, NO_TILE, pack, tile } from "../tile.ts";

const GAME_NUMBER = 0;

/** Shuffles all the non-doubles and lays the first of them out in reading order. */
export function dealer(size: Size, seed: number): Dealer {
  const { suits, rows, cols } = size;
  const key = shuffleKey(GAME_NUMBER, size, seed);
  const nonDoubles = fullSet(suits).filter((each) => !isDouble(each));
  const hole = fixedCell(cols - 1, NO_TILE);
  const double = fixedCell((rows - 1) * cols, pack(tile(suits - 1, suits - 1)));
  return dealerFrom(size, { key, deck: deckOf(nonDoubles, true), fixedCells: [hole, double] });
}
