import { job } from "../../job";
import { SumaRule } from "../rule";
import { Frame } from "./frame";
import { Pairs, Tile } from "./pairs";

/** Fills in each end's root and each tile's neighbours, and returns how many pairs a win removes. */
export function lay(deal: usize): i32 {
  const down = 2 * job.cols;
  const end = deal + down * job.rows;
  let tiles = 0;
  let dealt = i64x2(0, 0);
  let heads = i64x2(0, 0);
  let feet = i64x2(0, 0);
  /** The upper tiles of column sums, for those pairs alone. */
  let uppers = i64x2(0, 0);
  let inOneColumn = i64x2(0, 0);
  let top = deal;
  // The usual columns, whole and of four tiles, cost half as much without the inner loop.
  for (const fourRowEnd = job.rows === 4 ? deal + down : deal; top < fourRowEnd; top += 2) {
    const foot = Tile.at(top + 3 * down);
    if (!foot.exists) break;
    const head = Tile.at(top);
    const second = Tile.at(top + down);
    const third = Tile.at(top + 2 * down);
    const a = head.pairs;
    const b = second.pairs;
    const c = third.pairs;
    const d = foot.pairs;
    const odd = v128.or(a, c);
    const even = v128.or(b, d);
    head.neighbours = b;
    second.neighbours = odd;
    third.neighbours = even;
    foot.neighbours = c;
    uppers = v128.or(uppers, v128.or(v128.or(ends(a, b), ends(b, c)), ends(c, d)));
    heads = v128.or(heads, a);
    feet = v128.or(feet, d);
    const inColumn = v128.or(odd, even);
    dealt = v128.or(dealt, inColumn);
    inOneColumn = v128.or(inOneColumn, ends(inColumn, inColumn));
    tiles += 4;
  }
  for (; top < deal + down; top += 2) {
    let upper = Tile.at(top);
    if (!upper.exists) continue;
    let above = upper.pairs;
    let twoAbove = i64x2(0, 0);
    let inColumn = above;
    heads = v128.or(heads, above);
    tiles++;
    for (let at = top + down; at < end; at += down, tiles++) {
      const tile = Tile.at(at);
      if (!tile.exists) break;
      const pairs = tile.pairs;
      upper.neighbours = v128.or(twoAbove, pairs);
      uppers = v128.or(uppers, ends(above, pairs));
      inColumn = v128.or(inColumn, pairs);
      twoAbove = above;
      above = pairs;
      upper = tile;
    }
    upper.neighbours = twoAbove;
    feet = v128.or(feet, above);
    dealt = v128.or(dealt, inColumn);
    inOneColumn = v128.or(inOneColumn, ends(inColumn, inColumn));
  }
  if (!job.plays(SumaRule.ColumnSum)) uppers = i64x2(0, 0);
  const lowers = Pairs.partners(uppers);
  const barred = Pairs.whole(inOneColumn) & ~Pairs.whole(v128.or(uppers, lowers));
  const alive = Pairs.usable(Pairs.whole(dealt) ^ barred, barred);
  const absent = v128.not(dealt);
  Frame.root(false).makeRoot(v128.or(absent, v128.or(feet, uppers)), alive);
  Frame.root(true).makeRoot(v128.or(absent, v128.or(heads, lowers)), alive);
  return tiles >> 1;
}

/** Of the pairs that have one tile in each set: their ends in the first. */
function ends(tiles: v128, others: v128): v128 {
  return v128.and(tiles, Pairs.partners(others));
}
