/** | bit 16: forced, so that if it fails its position does | bits 8-15: second tile | bits 0-7: first tile | */
export type Move = i32;

export const NO_MOVE: Move = 0;
export const FORCED: Move = 1 << 16;

/** In a column sum the foot comes first. */
export function moveOf(first: i32, second: i32): Move {
  return first | (second << 8);
}

export function firstOf(move: Move): i32 {
  return move & 255;
}

export function secondOf(move: Move): i32 {
  return (move >> 8) & 255;
}
