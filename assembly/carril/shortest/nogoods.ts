// A nogood says: with the double, the hole and the slack as they were, the move from this side leads to no win if
// it leaves the tiles of this pattern in place, whatever the other tiles are.
//
//   directory   | for each double and hole: the address of its rack, or 0 |
//   rack        | for each slack: a row of four shelves, by side | the address of the rack made before it |

import { arena } from "../../arena";
import { job } from "../../job";
import { Board } from "../board";
import { Grid } from "../grid";
import { CellSet } from "./cell-set";
import { GROUP_BYTES, PACKED, Packed } from "./packed";
import { FEWEST_PLACES, MOST_PLACES, SHELF_BYTES, Shelf } from "./shelf";

/** With more detours left, a failure involves nearly every tile and teaches nothing. */
export const MOST_LEARNT_SLACK = 8;

const ROW_BYTES: u32 = 4 * SHELF_BYTES;
const RACK_BYTES: u32 = (MOST_LEARNT_SLACK + 1) * ROW_BYTES;
/** Stands for every rack that there is no room for. Its shelves stay empty. */
const NO_RACK = memory.data(<i32>RACK_BYTES, 64);

export class Nogoods {
  private directory: usize = 0;
  private lastRack: usize = 0;
  private cells: u32 = 0;
  private words: u32 = 0;
  /** The part of the arena that shelves must leave free. */
  private reserve: u64 = 0;
  /** By the logarithm of their places, lists of the blocks that no shelf has. */
  private readonly spareBlocks: StaticArray<usize> = new StaticArray<usize>(8);

  /** False if there is no room even to begin. */
  reset(reserve: u64): bool {
    this.cells = job.cells;
    this.words = CellSet.words();
    this.reserve = reserve;
    this.lastRack = 0;
    this.spareBlocks.fill(0);
    const bytes = this.cells * this.cells * 4;
    this.directory = arena.take(bytes);
    if (this.directory) memory.fill(this.directory, 0, bytes);
    return this.directory !== 0;
  }

  /** Empties the shelves, and keeps their blocks for later ones. */
  forget(): void {
    for (let rack = this.lastRack; rack; rack = load<usize>(rack, RACK_BYTES)) {
      for (let at = rack; at < rack + RACK_BYTES; at += SHELF_BYTES) {
        const shelf = changetype<Shelf>(at);
        this.keepSpare(shelf.block, shelf.places);
      }
      memory.fill(rack, 0, RACK_BYTES);
    }
  }

  /** The four shelves for the moves from a position. */
  @inline row(double: u32, hole: u32, slack: u32): usize {
    const entry = this.directory + (double * this.cells + hole) * 4;
    return (load<usize>(entry) || this.addRack(entry)) + slack * ROW_BYTES;
  }

  /** Of the patterns that fit the packed board, writes to `cause` the cells of the one that adds least to `known`, and returns its address; or 0. */
  @inline recall(shelf: Shelf, double: u32, known: CellSet, cause: CellSet): usize {
    const first = Grid.surroundings(double);
    const atHome = Nogoods.plane(PACKED, 0, first);
    const unknown = ~Nogoods.window(known.first, known.second, first);
    let candidates = shelf.sift(atHome, Nogoods.plane(PACKED, 1, first));
    while (candidates) {
      // | weight | 6 bits: place |
      let best = u64.MAX_VALUE;
      for (let rest = candidates; rest; rest &= rest - 1) {
        const weight: u64 = Packed.weight(shelf.namedAt(<u32>ctz(rest)) & unknown, atHome);
        best = min(best, (weight << 6) | ctz(rest));
      }
      const place = <u32>best & 63;
      const bit = (<u64>1) << place;
      const pattern = shelf.patternAt(place, this.words * GROUP_BYTES);
      if (Packed.fits(pattern, cause, this.words)) {
        if (!ASC_NO_ASSERT) this.audit(shelf, place, first);
        shelf.used |= bit;
        return pattern;
      }
      candidates ^= bit;
    }
    return 0;
  }

  /** Keeps the pattern of the blamed cells of the packed board, and returns its address; or 0 if it cannot. */
  @inline learn(shelf: Shelf, double: u32, blamed: CellSet): usize {
    const words = this.words;
    if (!Packed.canName(blamed, words) || !this.hasRoom(shelf)) return 0;
    const place = shelf.vacate();
    const pattern = shelf.patternAt(place, words * GROUP_BYTES);
    const first = Grid.surroundings(double);
    const named = Nogoods.window(blamed.first, blamed.second, first);
    shelf.setSketch(place, named, Nogoods.digest(PACKED, named, first));
    Packed.extract(pattern, blamed, words);
    if (!ASC_NO_ASSERT) this.audit(shelf, place, first);
    return pattern;
  }

  /** Keeps a pattern that another thread has learnt. */
  adopt(shelf: Shelf, double: u32, pattern: usize): void {
    if (!this.hasRoom(shelf)) return;
    const place = shelf.vacate();
    const first = Grid.surroundings(double);
    const named = Nogoods.named(pattern, this.words, first);
    shelf.setSketch(place, named, Nogoods.digest(pattern, named, first));
    Board.copy(shelf.patternAt(place, this.words * GROUP_BYTES), pattern, this.words * GROUP_BYTES);
  }

  @inline private hasRoom(shelf: Shelf): bool {
    if (shelf.count === shelf.places && <u32>shelf.places < MOST_PLACES) this.enlarge(shelf);
    return shelf.places !== 0;
  }

  @inline private static named(pattern: usize, words: u32, first: u32): u64 {
    return Nogoods.window(Packed.named(pattern), words > 1 ? Packed.named(pattern + GROUP_BYTES) : 0, first);
  }

  /** The 64 bits from `first` on, which is below 64. */
  @inline private static window(low: u64, high: u64, first: u32): u64 {
    return (low >> first) | ((high << 1) << ~first);
  }

  @inline private static plane(packed: usize, bit: u32, first: u32): u64 {
    return Nogoods.window(load<u64>(packed + bit * 8), load<u64>(packed + bit * 8, GROUP_BYTES), first);
  }

  @inline private static digest(packed: usize, named: u64, first: u32): u32 {
    return Shelf.digest(named, Nogoods.plane(packed, 0, first), Nogoods.plane(packed, 1, first));
  }

  private take(bytes: u32): usize {
    return arena.available > this.reserve ? arena.take(bytes) : 0;
  }

  private addRack(entry: usize): usize {
    const rack = this.take(RACK_BYTES + 4);
    if (rack) {
      memory.fill(rack, 0, RACK_BYTES);
      store<usize>(rack, this.lastRack, RACK_BYTES);
      this.lastRack = rack;
    }
    store<usize>(entry, rack || NO_RACK);
    return rack || NO_RACK;
  }

  private enlarge(shelf: Shelf): void {
    if (changetype<usize>(shelf) - NO_RACK < RACK_BYTES) return;
    const outgrown = shelf.block;
    const before: u32 = shelf.places;
    const places = max(FEWEST_PLACES, 2 * before);
    const patternBytes = this.words * GROUP_BYTES;
    let block = this.spareBlocks[ctz(places)];
    if (block) this.spareBlocks[ctz(places)] = load<usize>(block);
    else block = this.take(Shelf.blockBytes(places, patternBytes));
    if (!block) return;
    shelf.moveTo(block, places, patternBytes);
    this.keepSpare(outgrown, before);
  }

  private keepSpare(block: usize, places: u32): void {
    if (!places) return;
    store<usize>(block, this.spareBlocks[ctz(places)]);
    this.spareBlocks[ctz(places)] = block;
  }

  /** In the checked build: the place is in use, its pattern fits the board, and its sketch is its pattern's. */
  private audit(shelf: Shelf, place: u32, first: u32): void {
    assert(place < <u32>shelf.count && shelf.count <= shelf.places, "a shelf's count is wrong");
    const pattern = shelf.patternAt(place, this.words * GROUP_BYTES);
    for (let group: u32 = 0; group < this.words * GROUP_BYTES; group += GROUP_BYTES) {
      const misfits = Packed.named(pattern + group) & Packed.differences(pattern + group, PACKED + group);
      assert(!misfits, "a pattern does not fit the board");
    }
    const named = Nogoods.named(pattern, this.words, first);
    assert(shelf.namedAt(place) === named, "a sketch names other cells than its pattern");
    assert(shelf.digestAt(place) === Nogoods.digest(pattern, named, first), "a sketch's digest is wrong");
  }
}
