// Between the library's text for tiles and moves, and the cells of a board.

import { describeMove, formatTile, type Move, type Position, type Setup, type Tile } from "../../browser.ts";

export const RULES = ["columnSum", "leaveOne", "upright"] as const;
export type Rule = (typeof RULES)[number];
export type Rules = Partial<Record<Rule, boolean>>;

export type Direction = "up" | "down" | "left" | "right";

/** The rules that this game has, each on or off. */
export function rulesOf(setup: Setup): Rules {
  return Object.fromEntries(
    RULES.filter((rule) => rule in setup).map((rule) => [rule, Reflect.get(setup, rule)]),
  );
}

/** A position or a result, without its other fields. */
export function setupOf(setup: Setup): Setup {
  const { game, suits, rows, cols } = setup;
  return { game, suits, rows, cols, ...rulesOf(setup) } as Setup;
}

export function tilesOf(move: Move): Tile[] {
  return move.split("+").map((name) => {
    const [first, second] = name.split("|").map(Number);
    return [first, second];
  });
}

/** Where a tile lies, whichever way round it is named, or −1. */
export function cellOf({ cells }: Position, [first, second]: Tile): number {
  return cells.findIndex(
    (cell) => (cell?.[0] === first && cell[1] === second) || (cell?.[0] === second && cell[1] === first),
  );
}

export function cellsOf(position: Position, move: Move): number[] {
  return tilesOf(move).map((tile) => cellOf(position, tile));
}

export function moveOf({ cells }: Position, picked: readonly number[]): Move {
  return picked.map((cell) => formatTile(cells[cell] as Tile)).join("+");
}

/** The way that a legal move slides, if it does. */
export function directionOf(position: Position, move: Move): Direction | undefined {
  return /up|down|left|right/.exec(describeMove(position, move))?.[0] as Direction | undefined;
}

export function pipsOf([first, second]: Tile): number {
  return first + second;
}
