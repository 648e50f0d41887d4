import { heightOf } from "../board";
import { Fixed } from "../fixed";
import { MOST_TILES } from "../tile-set";
import { firstOf, Move, secondOf } from "./move";

/** A failure counts this much more than the one before it. */
const GROWTH: f32 = 1.1;
const LARGEST_BUMP: f32 = 1e20;
/** What a tile's height is worth, in deadlocks: it keeps the columns level until failures say more. */
const HEIGHT_WORTH: f32 = 0.2;
const FAILED_MOVE_WORTH: f32 = 8;

/** By tile, for the upright board and then for the flipped one. */
const weights = changetype<Fixed<f32, f32>>(memory.data(2 * MOST_TILES * 4, 16));

/** How urgent each tile is: how often, of late, it was part of a deadlock or of a move that failed. */
export class Weights {
  private side: i32 = 0;
  private bump: f32 = 1;

  reset(): void {
    weights.clear(2 * MOST_TILES);
    this.bump = 1;
  }

  turn(flipped: bool): void {
    this.side = flipped ? MOST_TILES : 0;
  }

  @inline urgency(tile: i32): f32 {
    return weights[this.side + tile] + HEIGHT_WORTH * this.bump * heightOf[tile];
  }

  @inline noteStuck(tile: i32): void {
    weights[this.side + tile] += this.bump;
  }

  @inline noteFailedMove(move: Move): void {
    weights[this.side + firstOf(move)] += FAILED_MOVE_WORTH * this.bump;
    weights[this.side + secondOf(move)] += FAILED_MOVE_WORTH * this.bump;
  }

  @inline age(): void {
    this.bump *= GROWTH;
    if (this.bump > LARGEST_BUMP) this.rescale();
  }

  /** Drops faded weights, which would become slow subnormal numbers. */
  private rescale(): void {
    for (let index = 0; index < 2 * MOST_TILES; index++) {
      weights[index] = weights[index] < 1 ? 0 : weights[index] / this.bump;
    }
    this.bump = 1;
  }
}
