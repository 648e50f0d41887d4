import { columnOf, MOST_COLUMNS } from "../board";
import { Fixed } from "../fixed";
import { FREE_LANE } from "./direction";
import { Frame } from "./frame";
import { graph, slotsOf, stayOf } from "./graph";
import { joined, LiteralList } from "./literal";
import { meter, TILE_EFFORT } from "./meter";

export const NO_TILE = -1;

/** The tiles of the deadlock that was listed last, but for the one held back. */
export const culprits = changetype<Fixed<u8>>(memory.data(MOST_COLUMNS));

/**
 * Finds the deadlock that stops a column while a tile, or none, is held back, and lists its escapes:
 * the pairs by which one of its tiles could be the first to leave. All of them were parted.
 * Seen from the top, to stay is one more escape. Seen from the feet, the clause ends with the first culprit staying.
 * Returns the number of culprits.
 */
export function listEscapes(frame: Frame, held: i32, column: i32, list: LiteralList): i32 {
  const step = frame.direction.step;
  const lane = held === NO_TILE ? FREE_LANE : frame.direction.laneOf[held];
  // Sets of columns, a bit each.
  let stopped = held === NO_TILE ? 0 : 1 << columnOf[held];
  let count = 0;
  for (let wanted = 1 << column; wanted !== 0; wanted &= ~stopped) {
    const tile = frame.stuckIn(ctz(wanted), lane);
    culprits[count++] = tile;
    stopped |= wanted & -wanted;
    for (let slots = frame.liveSlots[tile]; slots !== 0; slots &= slots - 1) {
      wanted |= 1 << columnOf[graph.mateIn(tile, slots)];
    }
  }
  let size = 0;
  for (let index = 0; index < count; index++) {
    const tile = culprits[index];
    for (let slots = slotsOf[tile] & ~frame.liveSlots[tile]; slots !== 0; slots &= slots - 1) {
      const mate = graph.mateIn(tile, slots);
      const unburied =
        (~stopped >> columnOf[mate]) | i32(frame.uncovers(mate, lane)) | i32(mate === tile + step);
      list.items[size] = joined(graph.pairIn(tile, slots));
      size += unburied & i32(mate !== held) & i32(mate !== tile || step < 0);
    }
  }
  list.size = size;
  if (held === NO_TILE && step > 0 && graph.hasStays) list.push(joined(stayOf[culprits[0]]));
  meter.add(count * TILE_EFFORT);
  return count;
}
