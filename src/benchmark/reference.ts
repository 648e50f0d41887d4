// A fixed load that shows how fast the machine is at this moment. Like a search, it hashes, probes a table and branches
// on what it finds. It shares no code with the solver, so no change to the solver moves it.

/** Saved samples are calibrated only against their own version: raise it with any change to the load. */
export const REFERENCE_VERSION = 1;

/** Long enough for a processor clock that ticks every 16 ms, as on Windows, to see it. */
const STEPS = 5_000_000;
const TABLE_BITS = 16;

const table = new Int32Array(1 << TABLE_BITS);

/** Always the same work. The result only keeps it from being optimised away. */
export function runReference(): number {
  table.fill(0);
  let [a, b, c, d] = [1, 2, 3, 4];
  for (let step = 0; step < STEPS; step++) {
    a = (Math.imul(a, 0x9e3779b1) + step) | 0;
    b ^= b << 13;
    b ^= b >>> 17;
    b ^= b << 5;
    const slot = (a ^ b) >>> (32 - TABLE_BITS);
    const found = table[slot];
    if ((found & 7) === 0) c = (c + Math.clz32(a)) | 0;
    d = (((d << 7) | (d >>> 25)) + (found ^ c)) | 0;
    table[slot] = found + (b >>> 9);
  }
  return d;
}
