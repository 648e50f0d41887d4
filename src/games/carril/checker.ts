// Checks that no line wins, or none within a bound. docs/formats.md argues why this is enough.
//
// An entry is a pattern (the hole, the double and some tiles in their cells) and a number of moves, and says that no
// board that fits the pattern is won in so few. It holds if each of its moves is blocked, is too dear, or leads to an entry.
// An entry with a cut point leaves the head of the trip open, and at a junction the same goes for each short bridge.

import { type Checker, type OpenChecker, Rejection } from "../evidence.ts";
import { type Cell, formatTile } from "../tile.ts";
import { Bounds } from "./bounds.ts";
import { BACK, DOUBLE, Entries, FOR_EVER, HOLE, LINE, MOST_OWED, MOVES, TILES } from "./entries.ts";
import { OFF_BOARD } from "./moves.ts";
import { ANY, Pattern } from "./pattern.ts";
import type { Setup } from "./rules.ts";
import { type BridgeGroup, covers, isOnBridge, type Scope, scopeAt, Trips } from "./trips.ts";

/** The ids in those of the pairs that have that cell. */
function idsFor(steps: Int32Array, cell: number): number[] {
  const ids: number[] = [];
  for (let at = 0; at < steps.length; at += 2) if (steps[at] === cell) ids.push(steps[at + 1]);
  return ids;
}

class CarrilChecker implements Checker {
  /** The claim is that no line of so many moves or fewer wins. */
  private readonly moves: number;
  /** The pattern in hand. */
  private readonly pattern: Pattern;
  private readonly trips: Trips;
  private readonly bounds: Bounds;
  private readonly entries: Entries;
  private bridges: BridgeGroup[][] | undefined;
  /** The last line: the entry for the start, or the steps of the openings. */
  private start: number | Int32Array | undefined;
  private mostUps = 0;

  constructor(setup: Setup, deal: readonly Cell[], moves: number) {
    this.moves = moves;
    this.pattern = new Pattern(setup, deal);
    this.trips = new Trips(this.pattern);
    this.bounds = new Bounds(this.pattern, this.trips, (cut) => this.bridgesTo(cut));
    this.entries = new Entries(this.pattern);
  }

  read(letter: string, numbers: Int32Array): void {
    if (this.start !== undefined) throw new Rejection("it follows the start, which comes last");
    if (letter === "s" && numbers.length === 1) this.start = numbers[0];
    else if (letter === "t" && numbers.length % 2 === 1 && numbers[0] >= 0 && numbers[0] < MOST_OWED)
      [this.mostUps, this.start] = [numbers[0], numbers.slice(1)];
    else this.entries.add(letter, numbers);
  }

  finish(): void {
    const { pattern, entries, start } = this;
    const { origin, double } = pattern;
    for (const entry of entries) this.noteDoll(entry);
    if (start === undefined) {
      if (pattern.distance(double, origin) <= this.moves)
        throw new Rejection("the evidence ends without naming the entry for the start");
    } else if (typeof start === "number") {
      this.trips.layOut(origin);
      const fault = this.misfit(start, scopeAt(origin), double, origin, origin, this.moves);
      if (fault) throw new Rejection(`the start is said to fit entry ${start}, which ${fault}`);
    } else {
      this.checkOpenings(start);
    }
    for (const entry of entries) {
      const fault = this.faultOf(entry);
      if (fault) throw new Rejection(`line ${entries.words[entry + LINE]}: ${fault}`);
    }
  }

  /** They are listed when first needed, which must not disturb the pattern in hand. */
  private bridgesTo(cut: number): BridgeGroup[] {
    const { setup, deal } = this.pattern;
    this.bridges ??= new Trips(new Pattern(setup, deal)).shortBridges(this.mostUps);
    return this.bridges[cut];
  }

  /** A doll is a junction that assumes nothing but its cut point, its double and its hole. */
  private noteDoll(entry: number): void {
    const { words } = this.entries;
    const hole = words[entry + HOLE];
    if (words[entry + TILES] > 0 || words[entry + BACK] !== hole) return;
    const scope = this.entries.scopeOf(entry);
    if (scope.next === scope.cut && !isOnBridge(scope) && this.trips.isJunction(scope.cut, hole))
      this.bounds.addDoll(scope.cut, words[entry + DOUBLE], hole, words[entry + MOVES]);
  }

  /** The bridges of a trip are all short, or one of them is the first long one. */
  private checkOpenings(steps: Int32Array): void {
    const { trips, pattern } = this;
    const { double } = pattern;
    const leadsOn = (scope: Scope, hole: number, moves: number): boolean =>
      this.bounds.fewestMoves(scope, double, hole) > moves ||
      idsFor(steps, scope.cut).some((id) => !this.misfit(id, scope, double, hole, scope.cut, moves));
    if (double === pattern.goal) throw new Rejection("the start has the double at the goal");
    for (const end of trips.ends) {
      trips.layOut(end);
      if (!leadsOn(scopeAt(end), end, this.moves))
        throw new Rejection(`the start has no entry for the trips that end in cell ${end}`);
    }
    for (const before of trips.firstMoves(this.mostUps + 1)) {
      const { cut, next } = before;
      const scope = trips.afterOnLong(before, cut, next);
      pattern.slide(next, cut);
      if (scope && !leadsOn(scope, next, this.moves - 1))
        throw new Rejection(`the start has no entry for the long bridges from cell ${cut} to cell ${next}`);
    }
  }

  /** Why the entry does not hold, if it does not. */
  private faultOf(entry: number): string | undefined {
    const { pattern, entries, trips } = this;
    const { board } = pattern;
    const { words, bytes } = entries;
    const { layers } = trips;
    const hole = words[entry + HOLE];
    const double = words[entry + DOUBLE];
    const scope = entries.scopeOf(entry);
    const top = layers[scope.cut];
    const isJunction = !isOnBridge(scope) && trips.isJunction(scope.cut, hole);
    if (double === pattern.goal) return "the double is at the goal";
    if (top > trips.last) return "its cut point is past the trip's end";
    if (Math.min(layers[hole], layers[double]) < top) return "its hole or double is above its cut point";
    for (let cell = 0; cell < board.length; cell++)
      board[cell] = layers[cell] < top && isJunction ? cell : ANY;
    board[double] = pattern.double;
    for (let at = entries.firstTile(entry), left = words[entry + TILES]; left > 0; left--, at += 2) {
      const cell = bytes[at];
      const tile = bytes[at + 1];
      if (layers[cell] < top) return `cell ${cell} is above its cut point`;
      if (cell === hole || board[cell] !== ANY) return `cell ${cell} is taken twice`;
      if (tile === pattern.origin) return `the deal has no tile in cell ${tile}`;
      board[cell] = tile;
    }
    return isJunction ? this.faultOfBridges(entry, scope) : this.faultOfMoves(entry, scope);
  }

  private faultOfMoves(entry: number, before: Scope): string | undefined {
    const { pattern, entries } = this;
    const { words } = entries;
    const hole = words[entry + HOLE];
    const double = words[entry + DOUBLE];
    const moves = words[entry + MOVES];
    const movesLeft = moves === FOR_EVER ? FOR_EVER : moves - 1;
    for (const from of pattern.neighbours[hole]) {
      if (from === OFF_BOARD || from === words[entry + BACK]) continue;
      const scope = isOnBridge(before) ? this.trips.afterOnLong(before, hole, from) : before;
      if (!scope) continue;
      const doubleAfter = from === double ? hole : double;
      const next = entries.stepFrom(entry, from);
      if (next === undefined) {
        if (this.bounds.fewestMoves(scope, doubleAfter, from) > movesLeft || pattern.isBlocked(from, hole))
          continue;
        return `${this.move(from)} is not blocked, is not too dear, and leads to no entry`;
      }
      pattern.slide(from, hole);
      const fault = this.misfit(next, scope, doubleAfter, from, hole, movesLeft);
      pattern.slide(hole, from);
      if (fault) return `${this.move(from)} is said to lead to entry ${next}, which ${fault}`;
    }
    return undefined;
  }

  /** The board has the dealt tiles above the cut point. */
  private faultOfBridges(entry: number, { cut, next }: Scope): string | undefined {
    const { board } = this.pattern;
    const { words } = this.entries;
    const hole = words[entry + HOLE];
    const double = words[entry + DOUBLE];
    const back = words[entry + BACK];
    const steps = this.entries.stepsOf(entry);
    for (const { start, moves, bridges } of this.bridgesTo(cut)) {
      const movesLeft = words[entry + MOVES] - moves;
      if (this.bounds.offBridge(start, double, hole) > movesLeft) continue;
      const ids = idsFor(steps, start);
      for (const { scope, cells, tiles, onward } of bridges) {
        if (!onward.includes(next)) continue;
        for (let at = 0; at < cells.length; at++) board[cells[at]] = tiles[at];
        const fitting = ids.findIndex((id) => !this.misfit(id, scope, double, hole, back, movesLeft));
        if (fitting < 0)
          return `the bridge through cells ${cells.join(", ")} is not too dear, and leads to no entry`;
        // The next bridge is much like this one.
        [ids[0], ids[fitting]] = [ids[fitting], ids[0]];
        for (const cell of cells) board[cell] = cell;
      }
    }
    return undefined;
  }

  /** Why that entry does not speak for all boards that fit the one in hand. The last move went to the cell `back`. */
  private misfit(
    id: number,
    scope: Scope,
    double: number,
    hole: number,
    back: number,
    moves: number,
  ): string | undefined {
    const { entries } = this;
    const { words, bytes } = entries;
    const entry = entries.find(id);
    if (entry === undefined) return "is missing";
    if (words[entry + HOLE] !== hole || words[entry + DOUBLE] !== double)
      return "has its hole or double elsewhere";
    if (words[entry + MOVES] < moves) return "is for fewer moves";
    if (words[entry + BACK] !== hole && words[entry + BACK] !== back)
      return "leaves out a move that undoes nothing";
    if (!covers(entries.scopeOf(entry), scope)) return "is for other trips";
    for (let at = entries.firstTile(entry), left = words[entry + TILES]; left > 0; left--, at += 2) {
      if (!this.pattern.holds(bytes[at], bytes[at + 1])) return `has another tile in cell ${bytes[at]}`;
    }
    return undefined;
  }

  private move(from: number): string {
    const tile = this.pattern.deal[this.pattern.board[from]];
    return `the move of ${tile ? formatTile(tile) : "the tile"} from cell ${from}`;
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
