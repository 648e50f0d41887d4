import { board, feet, footOf, MOST_COLUMNS, remaining, stacked } from "../board";
import { Fixed } from "../fixed";
import { SET_BYTES, TileSet, WORDS } from "../tile-set";

/** The tiles that lost a mate since the last scan that succeeded. Any new deadlock holds one. */
export const inDoubt = changetype<TileSet>(memory.data(SET_BYTES, 32));
/** After a scan that fails: the tiles that no line removes. */
export const stuck = changetype<TileSet>(memory.data(SET_BYTES, 32));
/** The lowest stuck tiles of some columns, as listed by `listDeadlock` or `listAllStuck`. */
export const culprits = changetype<Fixed<u8>>(memory.data(MOST_COLUMNS));

const uncovered = changetype<TileSet>(memory.data(SET_BYTES, 32));
const loose = changetype<TileSet>(memory.data(SET_BYTES, 32));
const wanted = changetype<TileSet>(memory.data(SET_BYTES, 32));
const unlisted = changetype<TileSet>(memory.data(SET_BYTES, 32));

/**
 * Plays a relaxed game, in which a tile is loose once any of its mates has been uncovered, and a loose foot
 * leaves alone. Succeeds as soon as every tile in doubt is loose.
 */
export function scan(): bool {
  let low = stacked.low;
  let high = stacked.high;
  for (let column = 0, columns = board.columns; column < columns; column++) {
    const mates = board.mates(footOf[column]);
    low = v128.or(low, mates.low);
    high = v128.or(high, mates.high);
  }
  for (let word = 0; word < WORDS; word++) uncovered.words[word] = feet.words[word];

  const words = board.words;
  let progress: u64;
  do {
    if (!v128.any_true(v128.or(v128.andnot(inDoubt.low, low), v128.andnot(inDoubt.high, high)))) return true;
    progress = 0;
    for (let word = 0; word < words; word++) {
      loose.assign(low, high);
      const leaving = loose.words[word] & remaining.words[word];
      // Adding a foot ripples up through the loose tiles and into the first that is not.
      const reached = (leaving + feet.words[word]) ^ leaving;
      let fresh = reached & ~uncovered.words[word];
      uncovered.words[word] = reached;
      progress |= fresh;
      for (; fresh !== 0; fresh &= fresh - 1) {
        const mates = board.mates((word << 6) + <i32>ctz(fresh));
        low = v128.or(low, mates.low);
        high = v128.or(high, mates.high);
      }
    }
  } while (progress !== 0);

  for (let word = 0; word < WORDS; word++) {
    stuck.words[word] = remaining.words[word] & ~(uncovered.words[word] & loose.words[word]);
  }
  return false;
}

/** How many pairs the stuck tiles keep on the board. */
export function pairsStuck(): i32 {
  const middle = board.sum >> 1;
  const spare = remaining.size & 1;
  let pairs = (stuckWithTotal(middle) - spare + 1) >> 1;
  for (let total = 0; total < middle; total++) {
    pairs += max(stuckWithTotal(total), stuckWithTotal(board.sum - total));
  }
  return pairs;
}

function stuckWithTotal(total: i32): i32 {
  return stuck.countShared(board.withTotal(total));
}

/** Lists a few stuck feet that wait only for each other, and returns how many. */
export function listDeadlock(): i32 {
  wanted.clear();
  for (let word = 0; word < WORDS; word++) {
    const suspects = inDoubt.words[word] & uncovered.words[word] & stuck.words[word];
    wanted.words[word] = suspects & -suspects;
    if (suspects !== 0) break;
  }
  return listWanted();
}

export function listAllStuck(): i32 {
  wanted.copy(stuck);
  return listWanted();
}

/** Lists the stuck feet under the wanted tiles, then those under their mates, and so on. */
function listWanted(): i32 {
  let low = wanted.low;
  let high = wanted.high;
  let count = 0;
  let before: i32;
  unlisted.assign(v128.and(stuck.low, uncovered.low), v128.and(stuck.high, uncovered.high));
  do {
    before = count;
    for (let word = 0; word < board.words; word++) {
      wanted.assign(low, high);
      let fresh = board.wholeColumns(word, wanted.words[word] & stuck.words[word]) & unlisted.words[word];
      unlisted.words[word] ^= fresh;
      for (; fresh !== 0; fresh &= fresh - 1) {
        const foot = (word << 6) + <i32>ctz(fresh);
        culprits[count++] = foot;
        low = v128.or(low, board.mates(foot).low);
        high = v128.or(high, board.mates(foot).high);
      }
    }
  } while (count > before);
  return count;
}
