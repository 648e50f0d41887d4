/** A sample's randomness: xoshiro128++, started from the four words that the host drew for its index. */
class Chance {
  private s0: u32 = 0;
  private s1: u32 = 0;
  private s2: u32 = 0;
  private s3: u32 = 0;

  start(words: usize): void {
    this.s0 = load<u32>(words);
    this.s1 = load<u32>(words, 4);
    this.s2 = load<u32>(words, 8);
    this.s3 = load<u32>(words, 12);
  }

  /** So many random bits, up to 64. */
  @inline bits(count: u64): u64 {
    const high = <u64>this.word();
    return ((high << 32) | this.word()) >> (64 - count);
  }

  /** Uniform from 0 up to, and not reaching, `end`. */
  below(end: f64): f64 {
    return (<f64>(<i64>this.bits(52)) / <f64>((<i64>1) << 52)) * end;
  }

  @inline private word(): u32 {
    const word = rotl(this.s0 + this.s3, 7) + this.s0;
    const shifted = this.s1 << 9;
    this.s2 ^= this.s0;
    this.s3 ^= this.s1;
    this.s1 ^= this.s2;
    this.s0 ^= this.s3;
    this.s2 ^= shifted;
    this.s3 = rotl(this.s3, 11);
    return word;
  }
}

export const chance = new Chance();
