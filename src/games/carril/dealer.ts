import type { Dealer } from "../game.ts";
import type { Size } from "../grid.ts";
import { NO_TILE, pack } from "../packed.ts";
import { deckOf, shuffle, shuffleKey } from "../shuffle.ts";
import { fullSet, isDouble, tile } from "../tile.ts";

const GAME_NUMBER = 0;

/** Shuffles all the non-doubles and lays the first of them out in reading order. */
export function dealer(size: Size, seed: number): Dealer {
  const { suits, rows, cols } = size;
  const key = shuffleKey(GAME_NUMBER, size, seed);
  const nonDoubles = fullSet(suits).filter((each) => !isDouble(each));
  const deck = deckOf(nonDoubles, true);
  const double = pack(tile(suits - 1, suits - 1));
  const hole = cols - 1;
  const start = (rows - 1) * cols;
  return (index, out, at) => {
    const stock = shuffle(key, index, deck);
    for (let cell = 0, drawn = 0; cell < rows * cols; cell++) {
      out[at + cell] = cell === hole ? NO_TILE : cell === start ? double : stock[drawn++];
    }
  };
}
