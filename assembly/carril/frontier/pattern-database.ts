// The game in which only the double's suit clashes. Tiles that have it on the same side are alike there, so a position
// is two sets of cells and the hole. Every real line is a line of that game, so its distances are lower bounds.
//
//   key   | 8 bits: hole | 28 bits: cells with the suit on the right | 28 bits: on the left |     The double is in both.

import { arena } from "../../arena";
import { job } from "../../job";
import { outcome } from "../../outcome";
import { Board, DOUBLE, HOLE, START } from "../board";
import { DOWN, Grid, LEFT, RIGHT, UP } from "../grid";
import { Progress } from "../progress";

export const MOST_PATTERN_CELLS = 28;
export const ON_LEFT: u64 = 1;
const ON_RIGHT: u64 = 1 << MOST_PATTERN_CELLS;
export const ON_BOTH: u64 = ON_LEFT | ON_RIGHT;
const HOLE_SHIFT: u64 = 2 * MOST_PATTERN_CELLS;

/** As a move's cost: it is legal, and no win is known to follow. */
const UNMEASURED: i16 = 0x7ffe;
const ILLEGAL: i16 = 0x7fff;
/** Greater costs are cut down to this, and are still lower bounds. */
export const DEAREST: i32 = UNMEASURED - 1;

/** Which tiles of the double's suit a database sees. The others clash with nothing. */
export enum Detail {
  None,
  /** Those that have it on the right, which are more often in the double's way. */
  Right,
  Both,
}

/** For each hole, the bits that keep out a tile with the suit on its left, and then on its right. */
const FORBIDDEN = memory.data(MOST_PATTERN_CELLS * 16, 16);

/**
 *   | for each side, the pattern that sliding its tile gives: u32 | and the moves to a win that way: i16 | key |
 *   0                                                            16                                     24
 */
@final
@unmanaged
export class Pattern {
  @inline get key(): u64 {
    return load<u64>(changetype<usize>(this), 24);
  }

  @inline get hole(): u32 {
    return <u32>(this.key >> HOLE_SHIFT);
  }

  /** Of `ON_LEFT` and `ON_RIGHT`, where that cell has the suit. */
  @inline tileAt(cell: u32): u64 {
    return (this.key >> cell) & ON_BOTH;
  }

  @inline allows(side: u32): bool {
    return this.cost(side) !== ILLEGAL;
  }

  /** Known if the move is legal in either direction. */
  @inline beside(side: u32): Pattern {
    return load<Pattern>(changetype<usize>(this) + side * 4);
  }

  @inline cost(side: u32): i32 {
    return load<i16>(changetype<usize>(this) + side * 2, 16);
  }

  /** The sides whose moves can begin a win of at most so many, which is `DEAREST` or less. */
  @inline sidesWithin(moves: i32): u32 {
    const costs = v128.load16x4_s(changetype<usize>(this), 16);
    return i32x4.bitmask(i32x4.gt_s(i32x4.splat(moves + 1), costs));
  }

  @inline begin(key: u64): void {
    v128.store(changetype<usize>(this), i32x4.splat(0));
    store<u64>(changetype<usize>(this), <u64>ILLEGAL * 0x0001_0001_0001_0001, 16);
    store<u64>(changetype<usize>(this), key, 24);
  }

  @inline link(side: u32, other: Pattern): void {
    store<Pattern>(changetype<usize>(this) + side * 4, other);
  }

  @inline setCost(side: u32, moves: i32): void {
    store<i16>(changetype<usize>(this) + side * 2, moves, 16);
  }
}

const PATTERN_BYTES: u32 = 32;

/** Lists the patterns that the start leads to, breadth first, and then measures them backwards from the goal. */
export class PatternDatabase {
  detail: Detail = Detail.None;
  private first: usize = 0;
  private next: usize = 0;
  private free: usize = 0;
  private end: usize = 0;
  private slots: usize = 0;
  private slotBits: u32 = 0;
  /** The queue of the way back. */
  private head: usize = 0;
  private tail: usize = 0;
  private levelEnd: usize = 0;
  private distance: i32 = 0;

  get start(): Pattern {
    return changetype<Pattern>(this.first);
  }

  get size(): i32 {
    return <i32>((this.free - this.first) / PATTERN_BYTES);
  }

  at(number: i32): Pattern {
    return changetype<Pattern>(this.first + <usize>number * PATTERN_BYTES);
  }

  numberOf(pattern: Pattern): i32 {
    return <i32>((changetype<usize>(pattern) - this.first) / PATTERN_BYTES);
  }

  /** False if there is no room for so many patterns. */
  begin(detail: Detail, patterns: u32): bool {
    this.detail = detail;
    this.slotBits = 33 - clz(patterns);
    this.first = patterns ? arena.take(<u64>patterns * (PATTERN_BYTES + 4) + ((<u64>4) << this.slotBits)) : 0;
    if (!this.first) return false;
    this.end = this.first + patterns * PATTERN_BYTES;
    this.head = this.end;
    this.tail = this.head;
    this.levelEnd = this.head;
    this.distance = 0;
    this.slots = this.head + patterns * 4;
    memory.fill(this.slots, 0, 4 << this.slotBits);
    this.next = this.first;
    this.free = this.first;
    for (let hole = 0; hole < job.cells; hole++) describeHole(hole);
    this.intern(patternKey(START, detail));
    return true;
  }

  /** `Exhausted` when it is complete, and `OutOfMemory` if there are more patterns than it has room for. */
  run(limit: i64): Progress {
    let nodes = outcome.nodes;
    for (; this.next < this.free && nodes < limit; this.next += PATTERN_BYTES, nodes++) {
      if (this.end - this.free < 4 * PATTERN_BYTES) break;
      this.expand(changetype<Pattern>(this.next));
    }
    const isListed = this.next === this.free;
    for (; isListed && this.head < this.tail && nodes < limit; this.head += 4, nodes++) {
      if (this.head === this.levelEnd) {
        this.levelEnd = this.tail;
        this.distance = min(this.distance + 1, DEAREST);
      }
      this.measureMovesTo(load<Pattern>(this.head));
    }
    outcome.nodes = nodes;
    if (isListed) return this.head === this.tail ? Progress.Exhausted : Progress.Paused;
    return this.end - this.free < 4 * PATTERN_BYTES ? Progress.OutOfMemory : Progress.Paused;
  }

  @inline private expand(pattern: Pattern): void {
    const key = pattern.key;
    if (pattern.tileAt(Grid.goal) === ON_BOTH) {
      store<Pattern>(this.tail, pattern);
      this.tail += 4;
      return;
    }
    const hole = pattern.hole;
    for (let sides = Grid.sides(hole); sides; sides &= sides - 1) {
      const side = ctz(sides);
      const from = Grid.neighbour(hole, side);
      const mover = pattern.tileAt(from);
      const others = key ^ (mover << from);
      const forbidden =
        select<u64>(load<u64>(hole * 16, FORBIDDEN), 0, mover & ON_LEFT) |
        select<u64>(load<u64>(hole * 16, FORBIDDEN + 8), 0, mover & ON_RIGHT);
      if (others & forbidden) continue;
      pattern.setCost(side, UNMEASURED);
      if (changetype<usize>(pattern.beside(side))) continue;
      const after = this.intern(others ^ (mover << hole) ^ ((<u64>(hole ^ from)) << HOLE_SHIFT));
      pattern.link(side, after);
      after.link(side ^ 1, pattern);
    }
  }

  @inline private measureMovesTo(pattern: Pattern): void {
    for (let side: u32 = 0; side < 4; side++) {
      const before = pattern.beside(side ^ 1);
      if (!changetype<usize>(before) || before.cost(side) !== UNMEASURED) continue;
      store<Pattern>(this.tail, before);
      this.tail += 4 * u32(before.sidesWithin(DEAREST) === 0);
      before.setCost(side, this.distance);
    }
  }

  @inline private intern(key: u64): Pattern {
    const mask = (1 << this.slotBits) - 1;
    let slot = <u32>((key * 0x9e3779b97f4a7c15) >> (64 - this.slotBits));
    let found = load<usize>(this.slots + slot * 4);
    while (found && changetype<Pattern>(found).key !== key) {
      slot = (slot + 1) & mask;
      found = load<usize>(this.slots + slot * 4);
    }
    if (!found) {
      found = this.free;
      this.free += PATTERN_BYTES;
      store<usize>(this.slots + slot * 4, found);
      changetype<Pattern>(found).begin(key);
    }
    return changetype<Pattern>(found);
  }
}

/** Past an edge a neighbour is the hole itself, whose bits are never set. */
function describeHole(hole: u32): void {
  const vertical = (ON_LEFT << Grid.neighbour(hole, UP)) | (ON_LEFT << Grid.neighbour(hole, DOWN));
  store<u64>(hole * 16, vertical | (ON_RIGHT << Grid.neighbour(hole, LEFT)), FORBIDDEN);
  store<u64>(hole * 16, (vertical * ON_RIGHT) | (ON_LEFT << Grid.neighbour(hole, RIGHT)), FORBIDDEN + 8);
}

export function patternKey(board: usize, detail: Detail): u64 {
  let key = (<u64>Board.find(board, HOLE)) << HOLE_SHIFT;
  for (let cell: u32 = 0, cells: u32 = job.cells; cell < cells; cell++) {
    const tile = Board.at(board, cell);
    const shared = Board.faces(tile) & Board.faces(DOUBLE);
    if (<u32>shared && (tile === DOUBLE || detail === Detail.Both)) key |= ON_LEFT << cell;
    if (shared >> 32 && (tile === DOUBLE || detail !== Detail.None)) key |= ON_RIGHT << cell;
  }
  return key;
}
