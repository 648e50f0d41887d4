import { Fixed } from "../fixed";
import { MOST_PAIRS } from "./graph";

/** | bits 1-10: a pair | bit 0: clear if its tiles leave together, set if they do not | */
export type Literal = i32;

export function joined(pair: i32): Literal {
  return pair << 1;
}

export function parted(pair: i32): Literal {
  return (pair << 1) | 1;
}

export function pairOf(literal: Literal): i32 {
  return literal >> 1;
}

export function isParted(literal: Literal): bool {
  return (literal & 1) !== 0;
}

export function opposite(literal: Literal): Literal {
  return literal ^ 1;
}

export const LIST_BYTES = 4 + MOST_PAIRS * 2;

/** A clause being put together, in static memory. */
@final
@unmanaged
export class LiteralList {
  size: i32;

  @inline get items(): Fixed<u16> {
    return changetype<Fixed<u16>>(changetype<usize>(this) + 4);
  }

  @inline push(literal: Literal): void {
    this.items[this.size++] = literal;
  }
}
