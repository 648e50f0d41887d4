const GOLDEN_GAMMA: u64 = 0x9e3779b97f4a7c15;

/** The nth Zobrist key: SplitMix64's output function, so keys are the same in every run. */
export function zobristKey(n: u64): u64 {
  let bits = (n + 1) * GOLDEN_GAMMA;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}
