// Tango's score interval for a difference of paired rates (Statistics in Medicine 17, 1998). Unlike Wald's, it holds
// its level where few pairs differ, or all differ one way.

/** Of `pairs`, `gained` succeed only the second time and `lost` only the first. */
export interface Discordance {
  readonly gained: number;
  readonly lost: number;
  readonly pairs: number;
}

/** Whether the score test finds the true difference to be above `delta`. */
function exceeds({ gained, lost, pairs }: Discordance, delta: number, z: number): boolean {
  // The likeliest share of pairs that are lost, given `delta`, is the larger root of a quadratic.
  const linear = (2 * pairs - gained + lost) * delta - gained - lost;
  const discriminant = linear ** 2 + 8 * pairs * lost * delta * (1 - delta);
  const lostShare = (Math.sqrt(Math.max(0, discriminant)) - linear) / (4 * pairs);
  const variance = pairs * Math.max(0, 2 * lostShare + delta * (1 - delta));
  return gained - lost - pairs * delta > z * Math.sqrt(variance);
}

/** The lower end for the second rate less the first, by bisection. */
export function lowerEnd(counts: Discordance, z: number): number {
  let [low, high] = [-1, (counts.gained - counts.lost) / counts.pairs];
  for (let step = 0; step < 60; step++) {
    const middle = (low + high) / 2;
    if (exceeds(counts, middle, z)) low = middle;
    else high = middle;
  }
  return low;
}

export function upperEnd({ gained, lost, pairs }: Discordance, z: number): number {
  return 0 - lowerEnd({ gained: lost, lost: gained, pairs }, z);
}
