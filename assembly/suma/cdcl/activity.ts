import { heightOf } from "../board";
import { Fixed } from "../fixed";
import { firstTile, graph, MOST_PAIRS, secondTile } from "./graph";
import { joined } from "./literal";
import { meter, PAIR_EFFORT } from "./meter";
import { truthOf, UNSET } from "./trail";

/** A conflict counts this much more than the one before it. */
const GROWTH: f32 = 1.1;
const LARGEST_BUMP: f32 = 1e20;
/** Smaller scores would become slow subnormal numbers. */
const LEAST_SCORE: f32 = 1e-20;
const LEVEL_PAIR_SCORE: f32 = 0.01;
/** Which tiles stay is chosen first, and counts double in a conflict: it decides what the rest must pair up. */
const STAY_SCORE: f32 = 0.02;

export const NO_PAIR = -1;

const scores = changetype<Fixed<f32, f32>>(memory.data(MOST_PAIRS * 4, 16));

/** How often, of late, each pair took part in a conflict. */
@final
@unmanaged
class Activity {
  bump: f32;

  /** Until conflicts say more, tiles at like heights are the likeliest to leave together. */
  reset(): void {
    this.bump = 1;
    for (let pair = 0; pair < graph.firstStay; pair++) {
      scores[pair] = LEVEL_PAIR_SCORE / (1 + abs(heightOf[firstTile[pair]] - heightOf[secondTile[pair]]));
    }
    for (let pair = graph.firstStay; pair < graph.variables; pair++) scores[pair] = STAY_SCORE;
  }

  @inline note(pair: i32): void {
    scores[pair] += select(this.bump, 2 * this.bump, pair < graph.firstStay);
  }

  age(): void {
    this.bump *= GROWTH;
    if (this.bump < LARGEST_BUMP) return;
    for (let pair = 0; pair < graph.variables; pair++)
      scores[pair] = max(scores[pair] / this.bump, LEAST_SCORE);
    this.bump = 1;
  }

  /** The most active of the pairs that are neither joined nor parted, if there is any. */
  mostActive(): i32 {
    let best = NO_PAIR;
    let bestScore: f32 = 0;
    for (let pair = 0, pairs = graph.pairs; pair < pairs; pair++) {
      if (scores[pair] <= bestScore || truthOf[joined(pair)] !== UNSET) continue;
      best = pair;
      bestScore = scores[pair];
    }
    if (best !== NO_PAIR) meter.add(graph.pairs * PAIR_EFFORT);
    return best;
  }
}

export const activity = changetype<Activity>(memory.data(offsetof<Activity>(), 4));
