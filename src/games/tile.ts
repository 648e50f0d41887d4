/** Two faces as they lie: left then right, or top then bottom when tiles stand upright. */
export type Tile = readonly [number, number];

/** `null` is Carril's hole, or a Suma tile that was removed. */
export type Cell = Tile | null;

const FACE_BITS = 5;
const FACE_MASK = (1 << FACE_BITS) - 1;
/** By their packed form. */
const shared: Tile[] = new Array(1 << (8 + FACE_BITS));

/** A frozen tile, shared between positions. */
export function tile(first: number, second: number): Tile {
  if ((first | second) & ~FACE_MASK) return Object.freeze([first, second] as const);
  const key = first | (second << 8);
  shared[key] ??= Object.freeze([first, second] as const);
  return shared[key];
}

export function turned([first, second]: Tile): Tile {
  return tile(second, first);
}

export function highFirst(faces: Tile): Tile {
  return faces[0] < faces[1] ? turned(faces) : faces;
}

export function pips(faces: Tile): number {
  return faces[0] + faces[1];
}

export function isDouble(faces: Tile): boolean {
  return faces[0] === faces[1];
}

/** Whether they are one tile of the set, whichever way each lies. */
export function sameTile(a: Tile, b: Tile): boolean {
  return (a[0] === b[0] && a[1] === b[1]) || (a[0] === b[1] && a[1] === b[0]);
}

const names: string[] = new Array(1 << (2 * FACE_BITS));

export function formatTile(faces: Tile): string {
  const first = faces[0];
  const second = faces[1];
  if ((first & FACE_MASK) !== first || (second & FACE_MASK) !== second) return `${first}|${second}`;
  const key = (first << FACE_BITS) | second;
  names[key] ??= `${first}|${second}`;
  return names[key];
}

export function setSize(suits: number): number {
  return (suits * (suits + 1)) / 2;
}

/** The whole set, high face first: 0|0, 1|0, 1|1, 2|0 and so on. Dealing depends on this order. */
export function fullSet(suits: number): Tile[] {
  const tiles: Tile[] = [];
  for (let high = 0; high < suits; high++) {
    for (let low = 0; low <= high; low++) tiles.push(tile(high, low));
  }
  return tiles;
}

// A packed cell is what the core reads:  | second face: 8 | first face: 8 |, or all ones for no tile.

export const NO_TILE = 0xffff;

export function pack(cell: Cell): number {
  return cell ? cell[0] | (cell[1] << 8) : NO_TILE;
}

export function unpack(packed: number): Cell {
  return packed === NO_TILE ? null : (shared[packed] ?? tile(packed & 0xff, packed >> 8));
}

export function turnPacked(packed: number): number {
  return ((packed & 0xff) << 8) | (packed >> 8);
}
