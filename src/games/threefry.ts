const KEY_PARITY = 0x1bd11bda;

const rotate = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits));

/** The four key words and their parity, repeated so that each injection reads a window of them. */
export function threefrySchedule(key: readonly [number, number, number, number]): Int32Array {
  const words = [...key, key[0] ^ key[1] ^ key[2] ^ key[3] ^ KEY_PARITY];
  return Int32Array.from([...words, ...words]);
}

/** Threefry-4x32 with 20 rounds, the counter-based generator of Random123. Enciphers `block` in place. */
export function threefry(schedule: Int32Array, block: Int32Array): void {
  let a = (block[0] + schedule[0]) | 0;
  let b = (block[1] + schedule[1]) | 0;
  let c = (block[2] + schedule[2]) | 0;
  let d = (block[3] + schedule[3]) | 0;
  for (let injection = 1; injection <= 5; injection++) {
    // biome-ignore format: one round a line
    if (injection & 1) {
      a = (a + b) | 0; b = rotate(b, 10) ^ a; c = (c + d) | 0; d = rotate(d, 26) ^ c;
      a = (a + d) | 0; d = rotate(d, 11) ^ a; c = (c + b) | 0; b = rotate(b, 21) ^ c;
      a = (a + b) | 0; b = rotate(b, 13) ^ a; c = (c + d) | 0; d = rotate(d, 27) ^ c;
      a = (a + d) | 0; d = rotate(d, 23) ^ a; c = (c + b) | 0; b = rotate(b, 5) ^ c;
    } else {
      a = (a + b) | 0; b = rotate(b, 6) ^ a; c = (c + d) | 0; d = rotate(d, 20) ^ c;
      a = (a + d) | 0; d = rotate(d, 17) ^ a; c = (c + b) | 0; b = rotate(b, 11) ^ c;
      a = (a + b) | 0; b = rotate(b, 25) ^ a; c = (c + d) | 0; d = rotate(d, 10) ^ c;
      a = (a + d) | 0; d = rotate(d, 18) ^ a; c = (c + b) | 0; b = rotate(b, 20) ^ c;
    }
    a = (a + schedule[injection]) | 0;
    b = (b + schedule[injection + 1]) | 0;
    c = (c + schedule[injection + 2]) | 0;
    d = (d + schedule[injection + 3] + injection) | 0;
  }
  block[0] = a;
  block[1] = b;
  block[2] = c;
  block[3] = d;
}
