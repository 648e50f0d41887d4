import { type Cell, tile } from "./tile.ts";

// A packed cell is what the core reads:  | second face: 8 | first face: 8 |, or all ones for no tile.

export const NO_TILE = 0xffff;

export function pack(cell: Cell): number {
  return cell ? cell[0] | (cell[1] << 8) : NO_TILE;
}

export function unpack(packed: number): Cell {
  return packed === NO_TILE ? null : tile(packed & 0xff, packed >> 8);
}

export function turnPacked(packed: number): number {
  return ((packed & 0xff) << 8) | (packed >> 8);
}
