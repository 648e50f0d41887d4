import type { Dealer } from "../game.ts";
import type { Size } from "../grid.ts";
import { dealerFrom, deckOf, shuffleKey } from "../shuffle.ts";
import { fullSet } from "../tile.ts";

const GAME_NUMBER = 1;

export function dealer(size: Size, seed: number): Dealer {
  const key = shuffleKey(GAME_NUMBER, size, seed);
  return dealerFrom(size, { key, deck: deckOf(fullSet(size.suits), false), fixedCells: [] });
}
