// The steps of Suma's evidence that resolve clauses. docs/formats.md has their format.
//
// Suppose that a line leaves fewer than k pairs. Every clause is true of it:
// - Deadlock, from the feet. If the first tile leaves, one of the tiles is the first to do so, and its mate is not buried.
// - From the top. Take off the staying tiles one by one, read the line backwards, and the same holds.
// - Held. The mate is buried, so neither the held tile nor one that leaves with it is the first.
// - Count. A tile that stays keeps those above it, and the staying tiles pair up by class.
// Resolution keeps clauses true, and the empty clause is not. So there is no such line.

import { Rejection } from "../evidence.ts";
import { type Failure, isBuried, type Layout, lowestRanks, type Place, pairOf } from "./layout.ts";

const LEMMAS = 2 ** 16;

/** Twice a pair's number if its tiles leave together, and one more if they do not. A tile that stays is its own mate. */
type Literal = number;
type Clause = readonly Literal[];

const joined = (a: Place, b: Place): Literal => 2 * pairOf(a, b);
const parted = (a: Place, b: Place): Literal => 2 * pairOf(a, b) + 1;

function placeOf(layout: Layout, cell: number): Place {
  const tile = layout.byCell[cell];
  if (!tile) throw new Rejection(`cell ${cell} has no tile`);
  return tile;
}

/** Follows a proof by resolution that a position fails. Every clause is true of any line that would beat the claim. */
export class ResolutionProof {
  isComplete = false;
  private readonly failure: Failure;
  private readonly upright: Layout;
  /** To keep less than one pair is to win, and then no tile stays. */
  private readonly hasStays: boolean;
  private readonly lemmas: (Clause | undefined)[] = [];
  /** The literals that a unit has denied. */
  private readonly denied = new Set<Literal>();
  /** Of the clauses since the last that was kept. */
  private resolvent: Set<Literal> | undefined;

  constructor(failure: Failure) {
    this.failure = failure;
    this.upright = failure.layout(false);
    this.hasStays = failure.kept > 1;
  }

  /** A tile leaves with one of its mates, or stays. */
  mates(cell: number): Clause {
    const tile = placeOf(this.upright, cell);
    return [...tile.mates.map((mate) => joined(tile, mate)), ...this.stays([tile])];
  }

  /** It does only one of those. */
  rivals(cell: number, first: number, second: number): Clause {
    const tile = placeOf(this.upright, cell);
    if (first === second) throw new Rejection("a pair is no rival of itself");
    return [parted(tile, placeOf(this.upright, first)), parted(tile, placeOf(this.upright, second))];
  }

  /** One of these tiles is the first of them to go. From the feet, they may all stay, the first among them. */
  deadlock(end: number, cells: Int32Array): Clause {
    const layout = this.layoutFrom(end);
    const tiles = Array.from(cells, (cell) => placeOf(layout, cell));
    return [...escapes(tiles, lowestRanks(layout, tiles)), ...this.stays(end ? tiles : [tiles[0]])];
  }

  /** The same, if the held tile leaves with a mate that these tiles bury: it is then not the first, nor that one's partner. */
  heldBack(end: number, heldCell: number, mateCell: number, cells: Int32Array): Clause {
    const layout = this.layoutFrom(end);
    const held = placeOf(layout, heldCell);
    const mate = placeOf(layout, mateCell);
    const tiles = Array.from(cells, (cell) => placeOf(layout, cell));
    const ranks = lowestRanks(layout, [held, ...tiles]);
    if (!isBuried(mate, held, ranks)) throw new Rejection(`cell ${mateCell} is not buried`);
    return [parted(held, mate), ...escapes(tiles, ranks, held), ...this.stays(end ? tiles : [])];
  }

  /** It cannot be that the first `leaving` of these tiles leave and the rest stay. */
  count(leaving: number, cells: Int32Array): Clause {
    const { failure, upright } = this;
    if (!this.hasStays) throw new Rejection("no tile stays in a win");
    if (leaving < 0) throw new Rejection(`${leaving} tiles cannot leave`);
    const tiles = Array.from(cells, (cell) => placeOf(upright, cell));
    const clause = tiles.map((tile, at) => (at < leaving ? joined(tile, tile) : parted(tile, tile)));
    const floors = upright.columns.map(() => 0);
    for (const { column, rank } of tiles.slice(0, leaving))
      floors[column] = Math.max(floors[column], rank + 1);
    const ceilings = lowestRanks(upright, tiles.slice(leaving));
    if (floors.some((floor, column) => floor > ceilings[column])) return clause;

    const pairs = failure.fewestPairs(failure.count(upright, ceilings));
    if (pairs.reduce((a, b) => a + b) >= failure.kept) return clause;
    const may = failure.count(upright, floors);
    const middle = may.length >> 1;
    const room = (total: number): number =>
      total === middle ? (may[middle] - failure.spare) >> 1 : Math.min(may[total], may[2 * middle - total]);
    if (pairs.some((fewest, total) => fewest > room(total))) return clause;
    throw new Rejection("the tiles that stay could pair up, and be few enough");
  }

  lemma(id: number): Clause {
    const clause = this.lemmas[id];
    if (!clause) throw new Rejection(`there is no lemma ${id}`);
    return clause;
  }

  /** Starts a resolvent, or resolves it with a clause that clashes with it. A second clash leaves a clause that is always true. */
  resolve(clause: Clause): void {
    const isFirst = !this.resolvent;
    this.resolvent ??= new Set();
    const { resolvent, denied } = this;
    const pivot = clause.find((literal) => resolvent.has(literal ^ 1));
    if (pivot !== undefined) resolvent.delete(pivot ^ 1);
    else if (!isFirst) throw new Rejection("the clause does not clash with those before it");
    for (const literal of clause) if (literal !== pivot && !denied.has(literal)) resolvent.add(literal);
  }

  keep(id: number): void {
    if (id < 0 || id >= LEMMAS) throw new Rejection(`the id of a lemma is from 0 to ${LEMMAS - 1}`);
    this.lemmas[id] = this.takeResolvent();
  }

  keepUnit(): void {
    const clause = this.takeResolvent();
    if (clause.length > 1)
      throw new Rejection(`the clause has ${clause.length} literals, and a unit has one`);
    if (clause.length === 0) this.isComplete = true;
    else this.denied.add(clause[0] ^ 1);
  }

  private takeResolvent(): Clause {
    if (!this.resolvent) throw new Rejection("there is no clause to keep");
    const clause = [...this.resolvent];
    this.resolvent = undefined;
    return clause;
  }

  private stays(tiles: readonly Place[]): Clause {
    return this.hasStays ? tiles.map((tile) => joined(tile, tile)) : [];
  }

  private layoutFrom(end: number): Layout {
    if (end !== 0 && end !== 1) throw new Rejection("an end is 0 or 1");
    return this.failure.layout(end === 1);
  }
}

/** The pairs by which one of these tiles could leave before the tiles of those ranks. A held tile has only its mate. */
function escapes(tiles: readonly Place[], ranks: readonly number[], held?: Place): Clause {
  const clause: Literal[] = [];
  for (const tile of tiles) {
    for (const mate of tile.mates)
      if (mate !== held && !isBuried(mate, tile, ranks)) clause.push(joined(tile, mate));
  }
  return clause;
}
