import { Pair } from "./pairs";

const FRAME_BYTES = 64;
const MOST_PAIRS = 18;
const STACK_BYTES = (MOST_PAIRS + 2) * FRAME_BYTES;
/** For each end, a stack of the positions that have a move to try, on a floor whose cursor is `EXHAUSTED`. */
const FLOORS = memory.data(2 * STACK_BYTES, 64);

/**
 * Where one end's search stands, in a word, so that it stays in a register:
 *
 *   | 63: it is over | 62 … 50: its frame, in bytes from `FLOORS` | 49 … 0: the moves yet to try there |
 */
export type Cursor = i64;
const MOVE_BITS = 50;
const WON: Cursor = i64.MIN_VALUE;
export const EXHAUSTED: Cursor = -1;

/**
 * A position of the bitboard search, in words with a bit for each pair. With 7 suits:
 *
 *   bit     | 0    | 1    | 2 … 5 | 6 … 9 | 10 … 18 | 19 … 27 | 28 … 33 |
 *   totals  | 0+12 | 1+11 | 2+10  | 3+9   | 4+8     | 5+7     | 6+6     |
 */
@final
@unmanaged
export class Frame {
  /**
   * The pairs whose first tile is not covered, and those whose second is not. The upper tile of a column sum is not,
   * for that pair. Nor is a tile that is gone, and the bits that stand for no pair are set too.
   */
  first: u64;
  second: u64;
  /** Neither tile is gone, and the pair has not failed here or on the way here. */
  alive: u64;
  /** Where to go on when the move in hand has failed. */
  private onFailure: Cursor;
  /** The pairs that led here. Kept only where a line is wanted. */
  played: u64;

  @inline static root(flipped: bool): Frame {
    return changetype<Frame>(FLOORS + i32(flipped) * STACK_BYTES + FRAME_BYTES);
  }

  @inline static at(cursor: Cursor): Frame {
    return changetype<Frame>(FLOORS + <usize>((cursor & ~WON) >>> MOVE_BITS));
  }

  @inline static movesOf(cursor: Cursor): u64 {
    return cursor & (((<i64>1) << MOVE_BITS) - 1);
  }

  /** The root must have a move. */
  @inline static start(flipped: bool): Cursor {
    const root = Frame.root(flipped);
    root.above(-1).onFailure = EXHAUSTED;
    return root.cursor(root.moves);
  }

  /** Plays the first move, and goes on from there or, if there is no move, from the last position that has one. */
  @inline static step(cursor: Cursor, keepsLine: bool): Cursor {
    const frame = changetype<Frame>(FLOORS + <usize>(cursor >>> MOVE_BITS));
    const pair = Pair.firstOf(cursor);
    const onFailure = cursor & (cursor - 1);
    const others = frame.alive ^ cursor ^ onFailure;
    frame.alive = others;
    frame.onFailure = onFailure;

    // The position stays on the stack only if it has other moves, and this pair's tiles have other mates.
    const alive = others & pair.compatible;
    const ifMoves = select<Frame>(frame.above(1), frame, onFailure << (64 - MOVE_BITS) !== 0);
    const next = select<Frame>(ifMoves, frame, alive !== others);
    const one = pair.first;
    const two = pair.second;
    const first = frame.first | one.neighboursAsFirst | two.neighboursAsFirst;
    const second = frame.second | one.neighboursAsSecond | two.neighboursAsSecond;
    next.alive = alive;
    next.first = first;
    next.second = second;
    if (keepsLine || !ASC_NO_ASSERT) next.played = frame.played | (cursor ^ onFailure);

    // Once no tile is covered, all that are left pair up.
    const uncovered = first & second;
    if (uncovered === u64.MAX_VALUE) return keepsLine ? WON | next.cursor(0) : WON;
    const moves = alive & uncovered;
    return select<Cursor>(next.cursor(moves), next.above(-1).onFailure, moves !== 0);
  }

  @inline get moves(): u64 {
    return this.alive & this.first & this.second;
  }

  @inline makeRoot(uncovered: v128, alive: u64): void {
    v128.store(changetype<usize>(this), uncovered, offsetof<Frame>("first"));
    this.alive = alive;
    this.played = 0;
  }

  @inline private cursor(moves: u64): Cursor {
    return moves | ((<u64>(changetype<usize>(this) - FLOORS)) << MOVE_BITS);
  }

  @inline private above(places: i32): Frame {
    return changetype<Frame>(changetype<usize>(this) + places * FRAME_BYTES);
  }
}
