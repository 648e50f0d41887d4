import { Fixed } from "../fixed";
import { MOST_TILES } from "../tile-set";
import { Direction, FREE_LANE, LANES_BYTES } from "./direction";
import { graph } from "./graph";

const LANES_AT = 64;
const SLOTS_AT = LANES_AT + MOST_TILES * LANES_BYTES;
export const FRAME_BYTES = SLOTS_AT + MOST_TILES * 2;

/**
 * What one lookahead found, kept so that its deadlocks can be written out later.
 *
 *   byte  | 0      | 48       | 64      | 80      | …         | 4160                                |
 *         | fields | place −1 | place 0 | place 1 | place 255 | by tile: its live slots at the time |
 *
 * Each place has a bit for each lane, set if the place was uncovered in that lane.
 */
@final
@unmanaged
export class Frame {
  direction: Direction;
  /** The level of the literals that it implied. */
  level: i32;

  @inline get lanes(): usize {
    return changetype<usize>(this) + LANES_AT;
  }

  @inline get liveSlots(): Fixed<u16> {
    return changetype<Fixed<u16>>(changetype<usize>(this) + SLOTS_AT);
  }

  @inline uncovers(place: i32, lane: i32): bool {
    return ((<i32>load<u8>(this.lanes + place * LANES_BYTES + (lane >> 3)) >> (lane & 7)) & 1) !== 0;
  }

  /** Whether the column is emptied when no tile is held back. */
  @inline empties(column: i32): bool {
    return this.uncovers(graph.endOf(column, this.direction.step), FREE_LANE);
  }

  /** The first tile of a column that does not leave in this lane. There must be one. */
  @inline stuckIn(column: i32, lane: i32): i32 {
    const step = this.direction.step;
    let tile = graph.footOf(column, step);
    while (this.uncovers(tile + step, lane)) tile += step;
    return tile;
  }
}
