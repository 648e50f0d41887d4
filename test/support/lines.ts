// Plain enumerations of lines, which share no code with the core.

import { formatTile, isWon, legalMoves, type Move, type Position, play } from "../../src/index.ts";
import { carrilSuccessors } from "./reference.ts";

/** Equal for the lines that count as one. */
export function spelling({ game }: Position, line: readonly Move[]): string {
  return (game === "suma" ? line.map((move) => move.split("+").sort().join("+")).sort() : line).join(" ");
}

/** Breadth first, keeping every shortest way to each position. */
function shortestLines(start, maxStates: number): string[] | undefined {
  const seen = new Set();
  let layer = new Map([[String(start.cells), { cells: start.cells, ways: [""] }]]);
  while (layer.size > 0 && seen.size < maxStates) {
    const won = [...layer.values()].filter(({ cells }) =>
      cells[start.cols - 1]?.every((face) => face === start.suits - 1),
    );
    if (won.length > 0) return won.flatMap(({ ways }) => ways.map((way) => way.trim()));
    for (const key of layer.keys()) seen.add(key);
    const next = new Map();
    for (const { cells, ways } of layer.values()) {
      for (const after of carrilSuccessors(start, cells)) {
        const key = String(after);
        if (seen.has(key)) continue;
        const move = formatTile(after[cells.indexOf(null)]);
        next.set(key, {
          cells: after,
          ways: [...(next.get(key)?.ways ?? []), ...ways.map((way) => `${way} ${move}`)],
        });
      }
    }
    layer = next;
  }
  return layer.size > 0 ? undefined : [];
}

/** Plays every move in every position, and gathers the sets of pairs that win. */
function winningPairings(start: Position, maxStates: number): string[] | undefined {
  const known = new Map<string, Set<string>>();
  function from(position: Position): Set<string> {
    const key = String(position.cells);
    if (known.has(key) || known.size > maxStates) return known.get(key) ?? new Set();
    const pairings = new Set(isWon(position) ? [""] : []);
    for (const move of legalMoves(position)) {
      for (const rest of from(play(position, move)))
        pairings.add(spelling(start, `${move} ${rest}`.trim().split(" ")));
    }
    known.set(key, pairings);
    return pairings;
  }
  const pairings = from(start);
  return known.size > maxStates ? undefined : [...pairings];
}

/** Spelt and sorted. Gives undefined after `maxStates` positions. */
export function everyLine(position: Position, maxStates: number): string[] | undefined {
  return (position.game === "suma" ? winningPairings : shortestLines)(position, maxStates)?.sort();
}

/** Carril's lines of at most so many moves, depth first. Only a weak bound cuts: the double moves at most every third time. */
export function linesWithin(start, moves: number): string[] {
  const { cols, suits } = start;
  const apart = (a, b) =>
    Math.abs(Math.floor(a / cols) - Math.floor(b / cols)) + Math.abs((a % cols) - (b % cols));
  function from(cells, left, lastHole) {
    const double = cells.findIndex((cell) => cell?.[0] === suits - 1 && cell[1] === suits - 1);
    const hole = cells.indexOf(null);
    if (double === cols - 1) return [[]];
    if (apart(hole, double) + 3 * (apart(double, cols - 1) - 1) > left) return [];
    return carrilSuccessors(start, cells)
      .filter((after) => after[lastHole] !== null)
      .flatMap((after) => from(after, left - 1, hole).map((rest) => [formatTile(after[hole]), ...rest]));
  }
  return from(start.cells, moves, -1)
    .map((line) => line.join(" "))
    .sort();
}
