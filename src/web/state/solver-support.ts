/** A module of one function, which makes a 128-bit vector and drops it. */
// biome-ignore format: a section a line
const PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0,
  1, 4, 1, 96, 0, 0,
  3, 2, 1, 0,
  10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11,
];

/** The solver needs WebAssembly with SIMD. Play does not. */
export const canSolve: boolean = globalThis.WebAssembly?.validate(Uint8Array.from(PROBE)) ?? false;
