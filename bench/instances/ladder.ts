// The rule that chooses the standard instances. It asks no solver, and it never changes: an id keeps its deal.

import { pips } from "../../src/games/tile.ts";
import { deals, type GameName, type Position, type SetupOptions, type Tile } from "../../src/index.ts";

const SEED = 100;

/** Its instances are the first `count` deals of the seed that it `keeps`. */
interface Rung {
  readonly count: number;
  readonly setup: Omit<SetupOptions, "game">;
  readonly keeps?: (position: Position) => boolean;
}

function rung(count: number, suits: number, rows: number, cols: number, rules = {}): Rung {
  return { count, setup: { suits, rows, cols, ...rules } };
}

/** Whether all tiles but one at most would go, if a foot could leave alone once any mate of it had been uncovered. */
function peels(columns: number[][], total: number): boolean {
  const uncovered = columns.map((column) => column[column.length - 1]);
  function isLoose(column: number[]): boolean {
    const mate = total - column[column.length - 1];
    const others = uncovered.filter((each) => each === mate).length - Number(2 * mate === total);
    return column.length > 0 && (others > 0 || column.at(-2) === mate);
  }
  for (let loose = columns.find(isLoose); loose; loose = columns.find(isLoose)) {
    loose.pop();
    uncovered.push(...loose.slice(-1));
  }
  return columns.flat().length <= 1;
}

/** About half of the large Suma deals are lost at a glance, from one end or the other, and would test nothing. */
function peelsFromBothEnds({ suits, cols, cells }: Position): boolean {
  const column = (col: number): number[] =>
    cells.filter((_, cell) => cell % cols === col).map((tile) => pips(tile as Tile));
  const columns = Array.from({ length: cols }, (_, col) => column(col));
  return [columns.map((each) => each.toReversed()), columns].every((end) => peels(end, 2 * (suits - 1)));
}

const sifted = (plain: Rung): Rung => ({ ...plain, keeps: peelsFromBothEnds });

const upright = { upright: true };
const leaveOne = { leaveOne: true };
const noColumnSum = { columnSum: false };

// biome-ignore format: a table
const LADDERS: Readonly<Record<GameName, readonly Rung[]>> = {
  carril: [
    rung(5, 7, 3, 3), rung(5, 7, 3, 4, upright), rung(10, 7, 4, 4), rung(5, 10, 4, 4, upright), rung(5, 7, 4, 5),
    rung(5, 13, 5, 5), rung(10, 10, 5, 5), rung(5, 10, 3, 9), rung(5, 13, 6, 6, upright), rung(10, 10, 6, 7),
    rung(5, 10, 9, 5), rung(5, 13, 8, 10), rung(5, 16, 11, 11), rung(5, 19, 13, 13), rung(5, 13, 4, 20, upright),
    rung(5, 19, 7, 24), rung(5, 19, 32, 5), rung(5, 13, 3, 26), rung(5, 16, 30, 4, upright),
  ],
  suma: [
    rung(5, 7, 4, 7), rung(5, 8, 4, 9, noColumnSum), rung(5, 10, 5, 11, leaveOne), rung(5, 12, 6, 13),
    ...[
      rung(5, 13, 7, 13, leaveOne), rung(5, 15, 8, 15), rung(10, 16, 8, 17), rung(5, 17, 9, 17, leaveOne),
      rung(10, 18, 9, 19, { ...leaveOne, ...noColumnSum }), rung(25, 19, 10, 19), rung(20, 19, 10, 19, noColumnSum),
    ].map(sifted),
  ],
};

export interface Chosen {
  readonly id: string;
  readonly seed: number;
  readonly index: number;
  readonly position: Position;
}

export function chooseDeals(game: GameName): Chosen[] {
  const chosen: Chosen[] = [];
  for (const [order, { count, setup, keeps }] of LADDERS[game].entries()) {
    const end = chosen.length + count;
    // Rungs that differ only in their rules would otherwise share deals.
    const seed = SEED + order;
    for (const deal of deals({ game, ...setup, seed, count: Number.MAX_SAFE_INTEGER })) {
      if (keeps && !keeps(deal.position)) continue;
      if (chosen.push({ id: `${game}-${`${chosen.length + 1}`.padStart(3, "0")}`, ...deal }) === end) break;
    }
  }
  return chosen;
}
