// Plain searches with no pruning, which share no code with the core or with the host's rules.

import type { CarrilSetup, SumaSetup } from "../../src/games/index.ts";
import type { Position } from "../../src/games/position.ts";
import type { Cell, Tile } from "../../src/games/tile.ts";

export interface Truth {
  readonly verdict: "won" | "lost";
  /** Carril: the shortest win, or null. Suma: the most pairs. */
  readonly length: number | null;
}

/** Lays the faces out on a grid of half cells and looks for an equal one beside the tile at `cell`. */
function touchesEqual({ rows, cols, upright }: CarrilSetup, cells: readonly Cell[], cell: number): boolean {
  const faceAt = (y: number, x: number): number | undefined => {
    const [row, col] = upright ? [y >> 1, x] : [y, x >> 1];
    const other = row * cols + col;
    if (row < 0 || row >= rows || col < 0 || col >= cols || other === cell) return undefined;
    return cells[other]?.[(upright ? y : x) & 1];
  };
  const [row, col] = [Math.floor(cell / cols), cell % cols];
  return (cells[cell] as Tile).some((face, end) => {
    const [y, x] = upright ? [2 * row + end, col] : [row, 2 * col + end];
    return [faceAt(y - 1, x), faceAt(y + 1, x), faceAt(y, x - 1), faceAt(y, x + 1)].includes(face);
  });
}

export function carrilSuccessors(setup: CarrilSetup, cells: readonly Cell[]): Cell[][] {
  const { cols } = setup;
  const hole = cells.indexOf(null);
  const beside = [
    hole - cols,
    hole + cols,
    hole % cols > 0 ? hole - 1 : -1,
    (hole + 1) % cols ? hole + 1 : -1,
  ];
  const successors: Cell[][] = [];
  for (const from of beside) {
    if (!cells[from]) continue;
    const next = [...cells];
    next[hole] = cells[from];
    next[from] = null;
    if (!touchesEqual(setup, next, hole)) successors.push(next);
  }
  return successors;
}

/** Breadth-first search. Gives undefined after `maxStates` positions. */
export function carrilTruth(
  position: Position<CarrilSetup>,
  maxStates = Infinity,
  depth = Infinity,
): Truth | undefined {
  const keyOf = (cells: readonly Cell[]): string =>
    String.fromCharCode(...cells.map((cell) => (cell ? 1 + cell[0] * 32 + cell[1] : 0)));
  const isWon = (cells: readonly Cell[]): boolean =>
    cells[position.cols - 1]?.every((face) => face === position.suits - 1) ?? false;
  const seen = new Set([keyOf(position.cells)]);
  let level = [position.cells];
  for (let length = 0; level.length > 0 && length <= depth; length++) {
    if (level.some(isWon)) return { verdict: "won", length };
    if (seen.size > maxStates) return undefined;
    level = level
      .flatMap((cells) => carrilSuccessors(position, cells))
      .filter((cells) => seen.size < seen.add(keyOf(cells)).size);
  }
  return { verdict: "lost", length: null };
}

/** Tries every move from every reachable list of column heights. Gives undefined after `maxStates` of them. */
export function sumaTruth(position: Position<SumaSetup>, maxStates = Infinity): Truth | undefined {
  const { suits, cols, cells, columnSum } = position;
  const columns = Array.from({ length: cols }, (_, col) =>
    cells.flatMap((cell, at) => (cell && at % cols === col ? [cell[0] + cell[1]] : [])),
  );
  const heights = columns.map((column) => column.length);
  const known = new Map<string, number>();

  function mostPairs(): number {
    const key = String.fromCharCode(...heights);
    let best = known.get(key);
    if (best !== undefined || known.size > maxStates) return best ?? 0;
    best = 0;
    for (let a = 0; a < cols; a++) {
      if (heights[a] === 0) continue;
      const first = columns[a][--heights[a]];
      for (let b = columnSum ? a : a + 1; b < cols; b++) {
        if (heights[b] === 0 || first + columns[b][heights[b] - 1] !== 2 * (suits - 1)) continue;
        heights[b]--;
        best = Math.max(best, 1 + mostPairs());
        heights[b]++;
      }
      heights[a]++;
    }
    known.set(key, best);
    return best;
  }

  const length = mostPairs();
  if (known.size > maxStates) return undefined;
  return { verdict: columns.flat().length - 2 * length <= 1 ? "won" : "lost", length };
}

export function truthOf(position: Position, maxStates = Infinity, depth = Infinity): Truth | undefined {
  if (position.game === "carril") return carrilTruth(position, maxStates, depth);
  return position.game === "suma" ? sumaTruth(position, maxStates) : undefined;
}
