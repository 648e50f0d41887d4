import { Fixed } from "../fixed";
import { MOST_TILES } from "../tile-set";
import { firstSlot, firstTile, graph, MOST_PAIRS, secondSlot, secondTile } from "./graph";
import { isParted, Literal, opposite, pairOf } from "./literal";

export const UNSET = 0;
export const TRUE = 1;
export const FALSE = -1;

/** Why a literal is true. Each cause has a detail, from which the clause that implied it can be written out. */
export enum Cause {
  /** Chosen, or true outright. */
  Choice,
  /** One of its tiles is in another pair: the detail. */
  Rival,
  /** A tile has no other mate left: the detail. */
  LastMate,
  /** The detail is the address of a learnt clause. */
  Clause,
  /** The pair would bring about a deadlock. The detail is a frame's number × 256 + the tile held back. */
  Lookahead,
  /** No line reaches past this tile, so it stays. The detail is a frame's number × 256. */
  Stuck,
  /** The tile below stays, or the one above leaves: the detail. */
  Cover,
  /** The staying tiles would not add up. The detail is how much of the trail was counted. */
  Count,
}

// By literal.
export const truthOf = changetype<Fixed<i8>>(memory.data(2 * MOST_PAIRS));
// By pair.
export const levelOf = changetype<Fixed<u16>>(memory.data(MOST_PAIRS * 2, 2));
export const placeOf = changetype<Fixed<u16>>(memory.data(MOST_PAIRS * 2, 2));
export const causeOf = changetype<Fixed<u8>>(memory.data(MOST_PAIRS));
export const detailOf = changetype<Fixed<u32, u32>>(memory.data(MOST_PAIRS * 4, 4));
/** By tile: the slots of the mates from which it is not parted. */
export const liveSlots = changetype<Fixed<u16>>(memory.data(MOST_TILES * 2, 16));

export const literals = changetype<Fixed<u16>>(memory.data(MOST_PAIRS * 2, 2));
/** By level: the trail's size when the next choice was made. */
export const levelEnds = changetype<Fixed<u16>>(memory.data(MOST_PAIRS * 2, 2));

/** The literals that are true, in the order in which they became so. Each choice opens a level. */
@final
@unmanaged
class Trail {
  size: i32;
  /** The literals before this one have had their consequences drawn. */
  propagated: i32;
  level: i32;

  reset(): void {
    this.size = 0;
    this.propagated = 0;
    this.level = 0;
    truthOf.clear(2 * MOST_PAIRS);
    liveSlots.clear(MOST_TILES);
    for (let pair = 0; pair < graph.pairs; pair++) this.toggleLive(pair);
  }

  choose(literal: Literal): void {
    levelEnds[this.level++] = this.size;
    this.imply(literal, Cause.Choice, 0);
  }

  @inline imply(literal: Literal, cause: Cause, detail: u32): void {
    assert(truthOf[literal] === UNSET);
    const pair = pairOf(literal);
    truthOf[literal] = TRUE;
    truthOf[opposite(literal)] = FALSE;
    levelOf[pair] = this.level;
    placeOf[pair] = this.size;
    causeOf[pair] = cause;
    detailOf[pair] = detail;
    literals[this.size++] = literal;
    if (isParted(literal)) this.toggleLive(pair);
  }

  undoDownTo(level: i32): void {
    if (level >= this.level) return;
    const end = levelEnds[level];
    for (let index = this.size - 1; index >= end; index--) {
      const literal = literals[index];
      truthOf[literal] = UNSET;
      truthOf[opposite(literal)] = UNSET;
      if (isParted(literal)) this.toggleLive(pairOf(literal));
    }
    this.size = end;
    this.propagated = end;
    this.level = level;
  }

  @inline private toggleLive(pair: i32): void {
    liveSlots[firstTile[pair]] ^= firstSlot[pair];
    liveSlots[secondTile[pair]] ^= secondSlot[pair];
  }
}

export const trail = changetype<Trail>(memory.data(offsetof<Trail>(), 4));
