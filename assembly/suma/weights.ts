import { board } from "./board";
import { Fixed } from "./fixed";
import { MOST_TILES } from "./tile-set";

/** A failure counts this much more than the one before it. */
const GROWTH: f32 = 1.005;
const LARGEST_BUMP: f32 = 1e20;
/** What a tile's height is worth, in failures: it keeps the columns level until failures say more. */
const HEIGHT_WORTH: f32 = 0.2;

/** By tile, for the upright board and then for the flipped one. */
const weights = changetype<Fixed<f32, f32>>(memory.data(2 * MOST_TILES * 4, 16));

/** How urgent each tile is: how often, of late, it was part of a deadlock. */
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
    return weights[this.side + tile] + HEIGHT_WORTH * this.bump * <f32>board.height(tile);
  }

  @inline blame(tile: i32): void {
    weights[this.side + tile] += this.bump;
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
