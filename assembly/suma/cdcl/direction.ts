import { job } from "../../job";
import { board } from "../board";
import { Fixed } from "../fixed";
import { SumaPruning } from "../pruning";
import { MOST_TILES } from "../tile-set";
import { graph, MOST_PAIRS, slotsOf, tileList } from "./graph";
import { joined } from "./literal";
import { meter, TILE_EFFORT } from "./meter";
import { FALSE, levelOf, truthOf } from "./trail";

/** A set of lanes is one vector. */
export const LANES_BYTES = 16;
/** The lane in which no tile is held back. */
export const FREE_LANE = 127;

/**
 * A pair as the lookahead plays it: once both tiles are uncovered, so are those that they cover. A column sum
 * is two links, each from a tile to itself. Tiles are given as offsets into a table of lanes.
 *
 *   | bits 32-47: the literal that joins the pair | bits 16-31: a tile × 16 | bits 0-15: its mate × 16 |
 */
export type Link = u64;
export const LINK_BYTES = 8;
export const MOST_LINKS = MOST_PAIRS + MOST_TILES;

const OWN_LANES_AT = 64;
const LANE_OF_AT = OWN_LANES_AT + MOST_TILES * LANES_BYTES;
const LINKS_AT = LANE_OF_AT + MOST_TILES;
const DIRECTION_BYTES = LINKS_AT + MOST_LINKS * LINK_BYTES;

enum Progress {
  Covered,
  Queued,
  Linked,
}

/** By place, from −1. */
const progress = changetype<Fixed<u8>>(memory.data(MOST_TILES + 1) + 1);
const queue = changetype<Fixed<u8>>(memory.data(MOST_TILES));

/** What the lookahead keeps for one end of the board. */
@final
@unmanaged
export class Direction {
  /** From a tile to the one that it covers: 1 on the upright board, −1 on the flipped one. */
  step: i32;
  linkCount: i32;
  scans: i32;

  /** By tile: a set that holds its lane, or none. */
  @inline get ownLanes(): usize {
    return changetype<usize>(this) + OWN_LANES_AT;
  }

  /** By tile that has a lane: its number. */
  @inline get laneOf(): Fixed<u8> {
    return changetype<Fixed<u8>>(changetype<usize>(this) + LANE_OF_AT);
  }

  @inline get links(): Fixed<Link, Link> {
    return changetype<Fixed<Link, Link>>(changetype<usize>(this) + LINKS_AT);
  }

  /** Gives the lanes to the tiles nearest this end that have a choice of mates, since they hold back most. */
  reset(step: i32): void {
    this.step = step;
    this.scans = 0;
    memory.fill(this.ownLanes, 0, MOST_TILES * LANES_BYTES);
    if (!job.uses(SumaPruning.Lookahead)) return;
    for (let index = 0, lane = 0; index < graph.tiles && lane < FREE_LANE; index++) {
      const tile = tileList[step > 0 ? index : graph.tiles - 1 - index];
      if (popcnt(slotsOf[tile]) - i32(graph.hasStays) < 2) continue;
      store<u8>(this.ownLanes + tile * LANES_BYTES + (lane >> 3), 1 << (<u8>(lane & 7)));
      this.laneOf[tile] = lane++;
    }
  }

  /**
   * Lists the links in the order in which a scan would now reach them, so that few sweeps are needed.
   * Pairs that are parted for good are left out.
   */
  sortLinks(): void {
    const step = this.step;
    let queued = 0;
    let count = 0;
    progress.clear(MOST_TILES);
    for (let column = 0; column < board.columns; column++) {
      progress[graph.footOf(column, -step) + step] = Progress.Queued;
      queued = enqueue(graph.footOf(column, step), queued);
    }
    for (let index = 0, unreached = 0; index < graph.tiles; index++) {
      while (index === queued) queued = enqueue(tileList[unreached++], queued);
      const tile = queue[index];
      progress[tile] = Progress.Linked;
      for (let slots = slotsOf[tile]; slots !== 0; slots &= slots - 1) {
        const mate = graph.mateIn(tile, slots);
        const other = select(tile, mate, abs(mate - tile) === 1);
        if (progress[other] !== Progress.Linked || (mate === tile && step > 0)) continue;
        const pair = graph.pairIn(tile, slots);
        if (truthOf[joined(pair)] !== FALSE) queued = enqueue(other + step, enqueue(tile + step, queued));
        else if (levelOf[pair] === 0) continue;
        this.links[count++] = ((<u64>joined(pair)) << 32) | (((tile << 16) | other) * LANES_BYTES);
      }
    }
    this.linkCount = count;
    meter.add(graph.tiles * TILE_EFFORT);
  }
}

function enqueue(tile: i32, queued: i32): i32 {
  if (progress[tile] !== Progress.Covered) return queued;
  progress[tile] = Progress.Queued;
  queue[queued] = tile;
  return queued + 1;
}

export const upwards = changetype<Direction>(memory.data(DIRECTION_BYTES, 64));
export const downwards = changetype<Direction>(memory.data(DIRECTION_BYTES, 64));
