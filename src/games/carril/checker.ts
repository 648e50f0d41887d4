// Checks that no line wins, or none within a bound. docs/certificates.md argues why this is enough.
//
// An entry is a pattern (the hole, the double and some tiles in their cells) and a number of moves, and says that no
// board that fits the pattern is won in so few. It holds if each of its moves is blocked, is too dear, or leads to an entry.

import { type Checker, type OpenChecker, Rejection } from "../evidence.ts";
import type { Size } from "../grid.ts";
import { type Cell, formatTile, isDouble, type Tile } from "../tile.ts";
import { BACK, DOUBLE, Entries, FOR_EVER, HOLE, LINE, MOVES, TILES } from "./entries.ts";
import { clash, neighbour, OFF_BOARD, SIDES } from "./moves.ts";
import type { Setup } from "./rules.ts";

/** On a board, a tile goes by the cell that it has in the claim's deal. This is any tile at all. */
const ANY = -1;

const knownDistances = new Map<string, Int16Array>();

/** For each cell, the cell on each of its sides. */
function neighboursOf(size: Size): number[][] {
  const cells = Array.from({ length: size.rows * size.cols }, (_, cell) => cell);
  return cells.map((cell) => SIDES.map((side) => neighbour(size, cell, side)));
}

/** At `double * cells + hole`, the moves that it would take to win if no faces clashed. Breadth first from the goal. */
function distancesOf(size: Size, neighbours: number[][]): Int16Array {
  const cells = neighbours.length;
  const goal = size.cols - 1;
  const distances = new Int16Array(cells * cells).fill(-1).fill(0, goal * cells, (goal + 1) * cells);
  const queue = [...neighbours.keys()].filter((hole) => hole !== goal).map((hole) => [goal, hole]);
  for (const [double, hole] of queue) {
    for (const from of neighbours[hole]) {
      const after = from === double ? hole : double;
      if (from === OFF_BOARD || distances[after * cells + from] >= 0) continue;
      distances[after * cells + from] = distances[double * cells + hole] + 1;
      queue.push([after, from]);
    }
  }
  return distances;
}

class CarrilChecker implements Checker {
  private readonly setup: Setup;
  private readonly deal: readonly Cell[];
  /** The claim is that no line of so many moves or fewer wins. */
  private readonly moves: number;
  private readonly neighbours: number[][];
  private readonly distances: Int16Array;
  private readonly entries: Entries;
  /** The pattern in hand. */
  private readonly board: Int16Array;
  private start: number | undefined;

  constructor(setup: Setup, deal: readonly Cell[], moves: number) {
    this.setup = setup;
    this.deal = deal;
    this.moves = moves;
    this.neighbours = neighboursOf(setup);
    const size = `${setup.rows} ${setup.cols}`;
    this.distances = knownDistances.get(size) ?? distancesOf(setup, this.neighbours);
    knownDistances.set(size, this.distances);
    this.entries = new Entries(deal.length);
    this.board = new Int16Array(deal.length);
  }

  read(letter: string, numbers: Int32Array): void {
    if (this.start !== undefined) throw new Rejection("it follows the start, which comes last");
    if (letter === "s" && numbers.length === 1) this.start = numbers[0];
    else this.entries.add(letter, numbers);
  }

  finish(): void {
    const { deal, board, start } = this;
    const hole = deal.indexOf(null);
    const double = deal.findIndex((tile) => tile !== null && isDouble(tile));
    board.set([...deal.keys()]);
    board[hole] = ANY;
    if (start === undefined) {
      if (this.distance(double, hole) <= this.moves)
        throw new Rejection("the evidence ends without naming the entry for the start");
    } else {
      const fault = this.misfit(start, double, hole, hole, this.moves);
      if (fault) throw new Rejection(`the start is said to fit entry ${start}, which ${fault}`);
    }
    for (const entry of this.entries) {
      const fault = this.faultOf(entry, double);
      if (fault) throw new Rejection(`line ${this.entries.words[entry + LINE]}: ${fault}`);
    }
  }

  private distance(double: number, hole: number): number {
    return this.distances[double * this.deal.length + hole];
  }

  /** Why the entry does not hold, if it does not. */
  private faultOf(entry: number, doubleTile: number): string | undefined {
    const { board, entries } = this;
    const { words, bytes } = entries;
    const hole = words[entry + HOLE];
    const double = words[entry + DOUBLE];
    const moves = words[entry + MOVES];
    if (double === this.setup.cols - 1) return "the double is at the goal";
    for (let cell = 0; cell < board.length; cell++) board[cell] = ANY;
    board[double] = doubleTile;
    for (let at = entries.firstTile(entry), left = words[entry + TILES]; left > 0; left--, at += 2) {
      const cell = bytes[at];
      const tile = bytes[at + 1];
      if (cell === hole || board[cell] !== ANY) return `cell ${cell} is taken twice`;
      if (this.deal[tile] === null) return `the deal has no tile in cell ${tile}`;
      board[cell] = tile;
    }
    const movesLeft = moves === FOR_EVER ? FOR_EVER : moves - 1;
    for (const from of this.neighbours[hole]) {
      if (from === OFF_BOARD || from === words[entry + BACK]) continue;
      const doubleAfter = from === double ? hole : double;
      const next = entries.stepFrom(entry, from);
      const tile = board[from];
      if (next === undefined) {
        if (this.distance(doubleAfter, from) > movesLeft || this.isBlocked(from, hole)) continue;
        return `${this.move(tile, from)} is not blocked, is not too dear, and leads to no entry`;
      }
      board[hole] = tile;
      board[from] = ANY;
      const fault = this.misfit(next, doubleAfter, from, hole, movesLeft);
      board[from] = tile;
      board[hole] = ANY;
      if (fault) return `${this.move(tile, from)} is said to lead to entry ${next}, which ${fault}`;
    }
    return undefined;
  }

  /** Whether two tiles of the pattern would clash. */
  private isBlocked(from: number, hole: number): boolean {
    const { board, deal } = this;
    if (board[from] === ANY) return false;
    return this.neighbours[hole].some((cell, side) => {
      if (cell === OFF_BOARD || cell === from || board[cell] === ANY) return false;
      return clash(deal[board[from]] as Tile, deal[board[cell]] as Tile, SIDES[side], this.setup.upright);
    });
  }

  /** Why that entry does not speak for all boards that fit the one in hand. The last move went to the cell `back`. */
  private misfit(id: number, double: number, hole: number, back: number, moves: number): string | undefined {
    const { board, entries } = this;
    const { words, bytes } = entries;
    const entry = entries.find(id);
    if (entry === undefined) return "is missing";
    if (words[entry + HOLE] !== hole || words[entry + DOUBLE] !== double)
      return "has its hole or double elsewhere";
    if (words[entry + MOVES] < moves) return "is for fewer moves";
    if (words[entry + BACK] !== hole && words[entry + BACK] !== back)
      return "leaves out a move that undoes nothing";
    for (let at = entries.firstTile(entry), left = words[entry + TILES]; left > 0; left--, at += 2) {
      if (board[bytes[at]] !== bytes[at + 1]) return `has another tile in cell ${bytes[at]}`;
    }
    return undefined;
  }

  private move(tile: number, from: number): string {
    return `the move of ${tile === ANY ? "the tile" : formatTile(this.deal[tile] as Tile)} from cell ${from}`;
  }
}

export const openChecker: OpenChecker<Setup> = (
  setup,
  cells,
  { verdict, depth, length, optimal, lowerBound },
) => {
  const lostWithin = verdict === "lost" ? (depth ?? FOR_EVER) : -1;
  const shorter = Math.max(lowerBound, optimal ? (length as number) : 0) - 1;
  return new CarrilChecker(setup, cells, Math.min(FOR_EVER, Math.max(lostWithin, shorter)));
};
