// The cardinality constraints on the tiles that stay. They pair up within each class, since those that leave do,
// and they come to no more pairs than the bound allows.

import { baseOf, board, columnOf, MOST_COLUMNS, MOST_TOTALS } from "../board";
import { Fixed } from "../fixed";
import { bounds, keepsMoreThan } from "./bounds";
import { ceilingOf, gapOf, graph, stayOf, uprightTotalOf } from "./graph";
import { joined, LiteralList, parted } from "./literal";
import { COUNT_EFFORT, meter } from "./meter";
import { Cause, FALSE, levelOf, placeOf, TRUE, trail, truthOf, UNSET } from "./trail";

// By column: the tiles below `floors` leave, and those from `ceilings` up stay.
const floors = changetype<Fixed<u8>>(memory.data(MOST_COLUMNS));
const ceilings = changetype<Fixed<u8>>(memory.data(MOST_COLUMNS));
// By total.
const mustStay = changetype<Fixed<u8>>(memory.data(MOST_TOTALS));
const mayStay = changetype<Fixed<u8>>(memory.data(MOST_TOTALS));
/** By class, which goes by its lower total: the fewest pairs of it that stay. */
const keptOf = changetype<Fixed<u8>>(memory.data(MOST_TOTALS));

@final
@unmanaged
class Counting {
  /** Whether the trail may say more or less of the staying tiles than at the last count. */
  isDue: bool;
  /** The sum of `keptOf`. */
  private kept: i32;
  /** The classes, a bit each, in which too few tiles may stay to match those that must. */
  private unmatched: i32;

  @inline private get isBroken(): bool {
    return this.kept > bounds.limit || this.unmatched !== 0;
  }

  /** Settles each tile that cannot stay, or cannot leave, without breaking the count. Fails if it is broken already. */
  propagate(): bool {
    const known = trail.size;
    this.isDue = false;
    this.read(known);
    if (this.isBroken) return false;
    for (let column = 0; column < board.columns; column++) {
      const floor = floors[column];
      const ceiling = ceilings[column];
      ceilingOf[column] = ceiling;
      let tile = ceiling;
      while (tile > floor && !this.isBroken) this.count(mustStay, --tile, 1);
      if (this.isBroken) trail.imply(parted(stayOf[tile]), Cause.Count, known);
      while (tile < ceiling) this.count(mustStay, tile++, -1);

      tile = floor;
      while (tile < ceiling && !this.isBroken) this.count(mayStay, tile++, -1);
      if (this.isBroken && truthOf[joined(stayOf[tile - 1])] === UNSET) {
        trail.imply(joined(stayOf[tile - 1]), Cause.Count, known);
      }
      while (tile > floor) this.count(mayStay, --tile, 1);
    }
    return true;
  }

  /** Breaks the count again as when it settled this tile, from the first `known` literals of the trail. */
  supposeOpposite(tile: i32, known: i32): void {
    const column = columnOf[tile];
    this.read(known);
    if (truthOf[joined(stayOf[tile])] === TRUE) {
      while (floors[column] <= tile) this.count(mayStay, floors[column]++, -1);
    } else {
      while (ceilings[column] > tile) this.count(mustStay, --ceilings[column], 1);
    }
  }

  /** Widens each column's limits for as long as the count stays broken, and writes the clause that denies the rest. */
  explainBreak(clause: LiteralList): void {
    assert(this.isBroken);
    clause.size = 0;
    for (let column = 0; column < board.columns; column++) {
      let tile = floors[column] - 1;
      while (tile >= baseOf[column] && !isSettled(tile, FALSE) && this.widens(mayStay, tile, 1)) tile--;
      if (tile >= baseOf[column]) clause.push(joined(stayOf[tile]));
    }
    for (let column = 0; column < board.columns; column++) {
      let tile = ceilings[column];
      while (tile < gapOf[column] && !isSettled(tile, TRUE) && this.widens(mustStay, tile, -1)) tile++;
      if (tile < gapOf[column]) clause.push(parted(stayOf[tile]));
    }
    if (this.unmatched === 0 && this.kept <= bounds.most) clause.push(keepsMoreThan(bounds.limit));
  }

  @inline private widens(counts: Fixed<u8>, tile: i32, change: i32): bool {
    this.count(counts, tile, change);
    if (this.isBroken) return true;
    this.count(counts, tile, -change);
    return false;
  }

  /** Counts by the first `known` literals of the trail. */
  private read(known: i32): void {
    mustStay.clear(MOST_TOTALS);
    mayStay.clear(MOST_TOTALS);
    for (let column = 0; column < board.columns; column++) {
      let tile = gapOf[column];
      ceilings[column] = tile;
      for (; tile > baseOf[column]; tile--) {
        const pair = stayOf[tile - 1];
        const truth = placeOf[pair] < known ? truthOf[joined(pair)] : UNSET;
        if (truth === FALSE) break;
        mayStay[uprightTotalOf[tile - 1]]++;
        if (truth === UNSET) continue;
        mustStay[uprightTotalOf[tile - 1]]++;
        ceilings[column] = tile - 1;
      }
      floors[column] = tile;
      meter.add((1 + gapOf[column] - tile) * COUNT_EFFORT);
    }
    keptOf.clear(MOST_TOTALS);
    this.kept = 0;
    this.unmatched = 0;
    for (let total = 0; 2 * total <= board.sum; total++) this.weigh(total);
  }

  @inline private count(counts: Fixed<u8>, tile: i32, change: i32): void {
    const total = uprightTotalOf[tile];
    counts[total] += change;
    this.weigh(min(total, board.sum - total));
  }

  /** The middle class pairs with itself, but for the spare tile of an odd set. */
  private weigh(low: i32): void {
    const high = board.sum - low;
    const spare = graph.tiles & 1;
    const kept = low === high ? (mustStay[low] + 1 - spare) >> 1 : max(mustStay[low], mustStay[high]);
    const room = low === high ? (mayStay[low] - spare) >> 1 : min(mayStay[low], mayStay[high]);
    this.kept += kept - keptOf[low];
    keptOf[low] = kept;
    this.unmatched = (this.unmatched & ~(1 << low)) | (i32(kept > room) << low);
    meter.add(COUNT_EFFORT);
  }
}

/** What holds before the first choice costs a clause nothing. */
function isSettled(tile: i32, truth: i32): bool {
  return truthOf[joined(stayOf[tile])] === truth && levelOf[stayOf[tile]] === 0;
}

export const counting = changetype<Counting>(memory.data(offsetof<Counting>(), 4));
