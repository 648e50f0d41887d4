export type Interval = readonly [number, number];

/** The chance that a standard normal lies within ±z, by a series whose terms are all positive. */
function centralMass(z: number): number {
  let sum = 0;
  for (let term = z, odd = 3; sum + term > sum; term *= (z * z) / odd, odd += 2) sum += term;
  return sum * Math.exp((-z * z) / 2) * Math.sqrt(2 / Math.PI);
}

/** The z of a two-sided interval: 1.96 for 0.95. */
export function zScore(confidence: number): number {
  let [low, high] = [0, 10];
  for (let step = 0; step < 60; step++) {
    const middle = (low + high) / 2;
    if (centralMass(middle) < confidence) low = middle;
    else high = middle;
  }
  // Rounded, so that an engine's last bit of Math.exp does not show in results.
  return Number(low.toPrecision(10));
}

function lowerEnd(successes: number, trials: number, z: number): number {
  if (successes === 0) return 0;
  const spread = z * Math.sqrt((successes * (trials - successes)) / trials + (z * z) / 4);
  return (successes + (z * z) / 2 - spread) / (trials + z * z);
}

/** Wilson's interval, with unknown deals lost at its lower end and won at its upper end. */
export function wilson(won: number, lost: number, deals: number, z: number): Interval {
  return [lowerEnd(won, deals, z), 1 - lowerEnd(lost, deals, z)];
}
