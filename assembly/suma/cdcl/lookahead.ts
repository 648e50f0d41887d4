import { board } from "../board";
import { MOST_TILES } from "../tile-set";
import { Direction, downwards, FREE_LANE, LANES_BYTES, LINK_BYTES, MOST_LINKS, upwards } from "./direction";
import { FRAME_BYTES, Frame } from "./frame";
import { graph, stayOf } from "./graph";
import { joined, opposite } from "./literal";
import { meter, PAIR_EFFORT } from "./meter";
import { Cause, FALSE, liveSlots, trail, truthOf } from "./trail";

const SCANS_BETWEEN_SORTS = 32;

/** The links of the pairs that are not parted. One more is written and not kept. */
const LIVE_LINKS = memory.data((MOST_LINKS + 1) * LINK_BYTES, 64);

/**
 * Runs 128 scans at once over the pairs that are not parted, each in one bit, or lane, of a vector.
 * In each lane but the free one a different tile is held back: no pair with it is played.
 * A mate that is then never uncovered has to wait for that tile to leave, so the two cannot leave together.
 */
@final
@unmanaged
class Lookahead {
  /** A stack of the frames that literals on the trail rest on. The one at `top` is filled next. */
  bottom: usize;
  top: usize;
  last: usize;

  @inline get frame(): Frame {
    return changetype<Frame>(this.top);
  }

  @inline frameNumbered(index: i32): Frame {
    return changetype<Frame>(this.bottom + index * FRAME_BYTES);
  }

  reset(block: usize, frames: i32): void {
    this.bottom = block;
    this.top = block;
    this.last = block + (frames - 1) * FRAME_BYTES;
    upwards.reset(1);
    downwards.reset(-1);
  }

  dropAbove(level: i32): void {
    while (this.top > this.bottom && changetype<Frame>(this.top - FRAME_BYTES).level > level) {
      this.top -= FRAME_BYTES;
    }
  }

  /** Parts the pairs that cannot leave together. Fails if the free lane is deadlocked, as `frame` then shows. */
  scan(direction: Direction): bool {
    const frame = this.frame;
    if (direction.scans++ % SCANS_BETWEEN_SORTS === 0) direction.sortLinks();
    const end = listLiveLinks(direction);
    uncoverFeet(frame, direction);
    if (sweep(frame, end)) return true;
    memory.copy(changetype<usize>(frame.liveSlots), changetype<usize>(liveSlots), MOST_TILES * 2);
    const isEmptied = emptiesAll(frame);
    for (let column = 0; column < board.columns && !isEmptied; column++) {
      if (isDeadlocked(frame, column)) return false;
    }
    if (this.top === this.last) return true;
    const frameNumber = <i32>(this.top - this.bottom) / FRAME_BYTES;
    if (isEmptied) partDoomed(frame, frameNumber, end);
    else keepStuck(frame, frameNumber);
    frame.level = trail.level;
    // Nothing asks why a literal of level 0 is true.
    if (trail.level > 0) this.top += FRAME_BYTES;
    return true;
  }
}

/** Returns the end of the list. */
function listLiveLinks(direction: Direction): usize {
  let end = LIVE_LINKS;
  for (let index = 0, count = direction.linkCount; index < count; index++) {
    const link = direction.links[index];
    store<u64>(end, link);
    end += <usize>(truthOf[<i32>(link >> 32)] !== FALSE) * LINK_BYTES;
  }
  meter.add(direction.linkCount * PAIR_EFFORT);
  return end;
}

function uncoverFeet(frame: Frame, direction: Direction): void {
  frame.direction = direction;
  memory.fill(frame.lanes - LANES_BYTES, 0, (board.words * 64 + 1) * LANES_BYTES);
  for (let column = 0; column < board.columns; column++) {
    v128.store(frame.lanes + graph.footOf(column, direction.step) * LANES_BYTES, i64x2(-1, -1));
  }
}

/** Plays the links over and over until no more is uncovered, or (true) it is plain that nothing is amiss. */
function sweep(frame: Frame, end: usize): bool {
  const lanes = frame.lanes;
  const covered = lanes + frame.direction.step * LANES_BYTES;
  const ownLanes = frame.direction.ownLanes;
  let fresh: v128;
  do {
    let doomed = i64x2(0, 0);
    fresh = i64x2(0, 0);
    for (let link = LIVE_LINKS; link < end; link += LINK_BYTES) {
      const mate = <usize>load<u16>(link);
      const tile = <usize>load<u16>(link, 2);
      const held = v128.or(v128.load(ownLanes + mate), v128.load(ownLanes + tile));
      const both = v128.and(v128.load(lanes + mate), v128.load(lanes + tile));
      const played = v128.andnot(both, held);
      const afterMate = v128.load(covered + mate);
      const afterTile = v128.load(covered + tile);
      v128.store(covered + mate, v128.or(afterMate, played));
      v128.store(covered + tile, v128.or(afterTile, played));
      fresh = v128.or(fresh, v128.andnot(played, v128.and(afterMate, afterTile)));
      doomed = v128.or(doomed, v128.andnot(held, both));
    }
    meter.add((<i32>(end - LIVE_LINKS) / LINK_BYTES) * PAIR_EFFORT);
    if (!v128.any_true(doomed) && emptiesAll(frame)) return true;
  } while (v128.any_true(fresh));
  return false;
}

function emptiesAll(frame: Frame): bool {
  for (let column = 0; column < board.columns; column++) if (!frame.empties(column)) return false;
  return true;
}

/** Whether the free lane stops in this column at a tile that may not stay. */
export function isDeadlocked(frame: Frame, column: i32): bool {
  if (frame.empties(column)) return false;
  return !graph.hasStays || truthOf[joined(stayOf[frame.stuckIn(column, FREE_LANE)])] === FALSE;
}

function keepStuck(frame: Frame, frameNumber: i32): void {
  for (let column = 0; column < board.columns; column++) {
    if (frame.empties(column)) continue;
    trail.imply(joined(stayOf[frame.stuckIn(column, FREE_LANE)]), Cause.Stuck, frameNumber << 8);
  }
}

function partDoomed(frame: Frame, frameNumber: i32, end: usize): void {
  const lanes = frame.lanes;
  const ownLanes = frame.direction.ownLanes;
  for (let link = LIVE_LINKS; link < end; link += LINK_BYTES) {
    const mate = <usize>load<u16>(link);
    const tile = <usize>load<u16>(link, 2);
    const tileWaits = v128.andnot(v128.load(ownLanes + mate), v128.load(lanes + tile));
    const mateWaits = v128.andnot(v128.load(ownLanes + tile), v128.load(lanes + mate));
    if (!v128.any_true(v128.or(tileWaits, mateWaits))) continue;
    const held = <i32>(v128.any_true(tileWaits) ? mate : tile) / LANES_BYTES;
    trail.imply(opposite(load<u16>(link, 4)), Cause.Lookahead, (frameNumber << 8) | held);
  }
}

export const lookahead = changetype<Lookahead>(memory.data(offsetof<Lookahead>(), 4));
