import { Fixed } from "./fixed";
import { Pair, Pairs } from "./pairs";
import { auditSprint } from "./sprint-audit";

const BRANCH_BYTES = 64;
const MOST_PAIRS = 18;
const STACK_BYTES = (MOST_PAIRS + 2) * BRANCH_BYTES;
/** For each end, a stack of the positions that have a move to try, on a floor whose `left` stays 0. */
const FLOORS = memory.data(2 * STACK_BYTES, 64);
const LINES = memory.data(2 * MOST_PAIRS);

/**
 * A position of the sprint, in words with a bit for each pair. With 7 suits:
 *
 *   bit     | 0    | 1    | 2 … 5 | 6 … 9 | 10 … 18 | 19 … 27 | 28 … 33 |
 *   totals  | 0+12 | 1+11 | 2+10  | 3+9   | 4+8     | 5+7     | 6+6     |
 */
@final
@unmanaged
export class Branch {
  /** The tiles that are uncovered, as `Pairs`. The upper tile of a column sum is, for that pair. */
  uncovered: v128;
  /** Neither tile is gone, and the pair has not failed here or on the way here. */
  alive: u64;
  /** Alive, with both tiles uncovered. */
  moves: u64;
  /** The pairs still to remove. */
  left: i32;

  @inline static root(flipped: bool): Branch {
    return changetype<Branch>(FLOORS + i32(flipped) * STACK_BYTES + BRANCH_BYTES);
  }

  /** That end's line, last move first. */
  @inline static line(flipped: bool): Fixed<u8> {
    return changetype<Fixed<u8>>(LINES + i32(flipped) * MOST_PAIRS);
  }

  /** Returns the moves. */
  @inline set(uncovered: v128, alive: u64, left: i32): u64 {
    const moves = alive & Pairs.whole(uncovered);
    this.uncovered = uncovered;
    this.alive = alive;
    this.moves = moves;
    this.left = left;
    return moves;
  }

  /** Plays the first move of this position, which is the top of its stack, and returns the new top. */
  @inline step(flipped: bool): Branch {
    const left = this.left - 1;
    const moves = this.moves;
    const index = <i32>ctz(moves);
    const pair = Pair.numbered(index);
    const others = moves & (moves - 1);
    const alive = this.alive ^ moves ^ others;
    this.alive = alive;
    this.moves = others;
    Branch.line(flipped)[left] = index;

    // This position stays on the stack only if it has other moves, and both tiles can do without this pair.
    const firstRivals = alive & pair.firstRivals;
    const secondRivals = alive & pair.secondRivals;
    const stays = select<u64>(select<u64>(others, 0, firstRivals !== 0), 0, secondRivals !== 0) !== 0;
    const next = this.above(i32(stays));
    const freed = v128.or(pair.first.covered(flipped), pair.second.covered(flipped));
    const goesOn = next.set(v128.or(this.uncovered, freed), alive ^ firstRivals ^ secondRivals, left) !== 0;
    if (!ASC_NO_ASSERT) {
      next.audit(flipped, false);
      if (!goesOn && next !== Branch.root(flipped)) next.above(-1).audit(flipped, true);
    }
    return select<Branch>(next, next.above(-1), goesOn);
  }

  audit(flipped: bool, steppedBack: bool): void {
    assert(this.moves === (this.alive & Pairs.whole(this.uncovered)), "the sprint's moves are wrong");
    const first = i64x2.extract_lane(this.uncovered, 0);
    const second = i64x2.extract_lane(this.uncovered, 1);
    auditSprint(flipped, Branch.line(flipped), this.left, steppedBack, this.alive, first, second);
  }

  @inline private above(places: i32): Branch {
    return changetype<Branch>(changetype<usize>(this) + places * BRANCH_BYTES);
  }
}
