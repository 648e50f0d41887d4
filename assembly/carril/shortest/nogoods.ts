// A nogood says: from the position of this key there is no win if the tiles of this pattern are in place, whatever the
// other tiles are. The buckets lie in a hash table, by key:
//
//   | 32 bits: scope, or 0 | 13: slack | 3: the side of the move back | 8: double | 8: hole |
//
// On a small board, the keys with no scope are few enough for each to have its own slot in a direct table.
// That goes by the hole before the last move, so that the moves from one position share a cache line.

import { arena } from "../../arena";
import { evidence } from "../../evidence";
import { job } from "../../job";
import { Board } from "../board";
import { Grid } from "../grid";
import { CarrilPruning } from "../pruning";
import { BlockPool } from "./block-pool";
import { BARE_BUCKET_BYTES, BUCKET_BYTES, Bucket, MOST_PLACES } from "./bucket";
import { CellSet } from "./cell-set";
import { CHUNK_BYTES, PACKED, Packed } from "./packed";

/** In a plain iteration. With more detours left, a failure involves nearly every tile and teaches nothing. */
export const MOST_LEARNT_SLACK = 8;
const MOST_DIRECT_CELLS = 42;
/** Most keys with a scope get a single nogood, and those without get many. */
const FIRST_PLAIN_PLACES: u32 = 4;

/** An outgrown table becomes a slab, and even this one holds the largest block. */
const FIRST_SLOTS: u32 = 1024;
const GOLDEN_RATIO: u64 = 0x9e3779b97f4a7c15;
/** After each pattern, when evidence is written: room for the tracer's note on it. */
const NOTE_BYTES: u32 = 16;
/** The table while there is no other: one slot, which stays empty. */
const NO_TABLE = memory.data(<i32>BUCKET_BYTES, 8);

export class Nogoods {
  /** After a recall: that nogood had not been used, or not for long. */
  wasIdle: bool = false;
  private table: usize = NO_TABLE;
  private slots: u32 = 1;
  private keys: u32 = 0;
  private direct: usize = 0;
  private directSlots: u32 = 0;
  private cells: u32 = 0;
  private words: u32 = 0;
  /** From one pattern to the next. */
  private stride: u32 = 0;
  /** The failures that found no bucket since it last forgot. */
  private refused: u32 = 0;
  /** By the logarithm of their places. */
  private readonly blocks: BlockPool = new BlockPool();

  @inline static key(scope: u32, double: u32, hole: u32, back: u32, slack: u32): u64 {
    return ((<u64>scope) << 32) | (slack << 19) | (back << 16) | (double << 8) | hole;
  }

  @inline static noteOn(pattern: usize): usize {
    return pattern + CellSet.words() * CHUNK_BYTES;
  }

  /** They leave `reserve` free in the arena. False if they are switched off, or there is no room even to begin. None is kept then. */
  reset(reserve: u64): bool {
    this.words = CellSet.words();
    this.stride = this.words * CHUNK_BYTES + (evidence.isWanted ? NOTE_BYTES : 0);
    this.blocks.reset(job.uses(CarrilPruning.Nogoods) ? reserve : arena.available);
    this.refused = 0;
    this.table = NO_TABLE;
    this.slots = 1;
    this.keys = 0;
    const hasRoom = this.moveTable(FIRST_SLOTS);
    this.cells = job.cells;
    const slots = (MOST_LEARNT_SLACK + 1) * job.cells * job.cells * 4;
    const isDirect =
      hasRoom && job.cells <= MOST_DIRECT_CELLS && <u64>(slots * BARE_BUCKET_BYTES) < reserve >> 1;
    this.direct = isDirect ? this.blocks.takeSlab(slots * BARE_BUCKET_BYTES) : 0;
    this.directSlots = this.direct ? slots : 0;
    memory.fill(this.direct, 0, this.directSlots * BARE_BUCKET_BYTES);
    return hasRoom;
  }

  forget(): void {
    this.blocks.clear();
    this.refused = 0;
    memory.fill(this.table, 0, this.slots * BUCKET_BYTES);
    memory.fill(this.direct, 0, this.directSlots * BARE_BUCKET_BYTES);
    this.keys = 0;
  }

  /** Of the patterns that fit the packed board, writes to `cause` the cells of the one that adds least to `known`, and returns its address; or 0. */
  @inline recall(key: u64, known: CellSet, cause: CellSet): usize {
    const bucket = this.slotFor(key);
    if (!bucket.count) return 0;
    const first = Nogoods.windowFor(key);
    const atHome = Nogoods.plane(PACKED, 0, first);
    const unknown = ~Nogoods.window(known.first, known.second, first);
    let candidates = bucket.sift(atHome, Nogoods.plane(PACKED, 1, first));
    while (candidates) {
      // | weight | 6 bits: place |
      let best = u64.MAX_VALUE;
      for (let rest = candidates; rest; rest &= rest - 1) {
        const weight: u64 = Packed.weight(bucket.namedAt(<u32>ctz(rest)) & unknown, atHome);
        best = min(best, (weight << 6) | ctz(rest));
      }
      const place = <u32>best & 63;
      const bit = (<u64>1) << place;
      const pattern = bucket.patternAt(place, this.stride);
      if (Packed.fits(pattern, cause, this.words)) {
        if (!ASC_NO_ASSERT) this.audit(bucket, place, first);
        this.wasIdle = !(bucket.used & bit);
        bucket.used |= bit;
        return pattern;
      }
      candidates ^= bit;
    }
    return 0;
  }

  /** Keeps the pattern of these cells of the packed board, and returns its address; or 0 if it cannot. */
  @inline learn(key: u64, conflictSet: CellSet): usize {
    const words = this.words;
    const bucket = Packed.canName(conflictSet, words) ? this.withRoom(key) : null;
    if (!bucket) return 0;
    const place = bucket.vacate();
    const pattern = bucket.patternAt(place, this.stride);
    const first = Nogoods.windowFor(key);
    const named = Nogoods.window(conflictSet.first, conflictSet.second, first);
    bucket.setSignature(place, named, Nogoods.digest(PACKED, named, first));
    Packed.extract(pattern, conflictSet, words);
    if (!ASC_NO_ASSERT) this.audit(bucket, place, first);
    return pattern;
  }

  /** Keeps a pattern that another thread has learnt. */
  adopt(key: u64, pattern: usize): void {
    const bucket = this.withRoom(key);
    if (!bucket) return;
    const place = bucket.vacate();
    // As if it had been used, so that it is not passed back.
    bucket.used |= (<u64>1) << place;
    const first = Nogoods.windowFor(key);
    const named = Nogoods.named(pattern, this.words, first);
    bucket.setSignature(place, named, Nogoods.digest(pattern, named, first));
    Board.copy(bucket.patternAt(place, this.stride), pattern, this.words * CHUNK_BYTES);
  }

  @inline private isDirect(key: u64): bool {
    return key >> 32 === 0 && this.direct !== 0;
  }

  /** The bucket with that key, or else the empty slot where it belongs. Linear probing. */
  @inline private slotFor(key: u64): Bucket {
    if (this.isDirect(key)) {
      const low = <u32>key;
      const back = (low >> 16) & 3;
      const line =
        ((low >> 19) * this.cells + ((low >> 8) & 255)) * this.cells + Grid.neighbour(low & 255, back);
      return changetype<Bucket>(this.direct + (4 * line + back) * BARE_BUCKET_BYTES);
    }
    const mask = this.slots - 1;
    let slot = <u32>((key * GOLDEN_RATIO) >> 38) & mask;
    let bucket = Bucket.at(this.table, slot);
    while (bucket.key !== key && bucket.key) {
      slot = (slot + 1) & mask;
      bucket = Bucket.at(this.table, slot);
    }
    return bucket;
  }

  /** The bucket with that key, if it has or can get a place to give. */
  @inline private withRoom(key: u64): Bucket | null {
    let bucket = this.slotFor(key);
    if (!this.isDirect(key) && !bucket.key) {
      if (this.keys >= this.slots >> 1) {
        if (!this.moveTable(2 * this.slots)) return this.refuse();
        bucket = this.slotFor(key);
      }
      bucket.key = key;
      this.keys++;
    }
    if (bucket.count === bucket.places && <u32>bucket.places < MOST_PLACES)
      this.enlarge(bucket, key >> 32 ? 1 : FIRST_PLAIN_PLACES);
    return bucket.places ? bucket : this.refuse();
  }

  /** The search moves on to other keys, so a table that is full and keeps turning them away starts afresh. */
  private refuse(): Bucket | null {
    this.refused++;
    if (this.refused > (this.slots + this.directSlots) >> 4) this.forget();
    return null;
  }

  /** The first cell of the window that the signatures under that key cover. */
  @inline private static windowFor(key: u64): u32 {
    return Grid.surroundings((<u32>key >> 8) & 255);
  }

  @inline private static named(pattern: usize, words: u32, first: u32): u64 {
    return Nogoods.window(Packed.named(pattern), words > 1 ? Packed.named(pattern + CHUNK_BYTES) : 0, first);
  }

  /** The 64 bits from `first` on, which is below 64. */
  @inline private static window(low: u64, high: u64, first: u32): u64 {
    return (low >> first) | ((high << 1) << ~first);
  }

  @inline private static plane(packed: usize, bit: u32, first: u32): u64 {
    return Nogoods.window(load<u64>(packed + bit * 8), load<u64>(packed + bit * 8, CHUNK_BYTES), first);
  }

  @inline private static digest(packed: usize, named: u64, first: u32): u32 {
    return Bucket.digest(named, Nogoods.plane(packed, 0, first), Nogoods.plane(packed, 1, first));
  }

  /** False if there is no room for so many slots. */
  private moveTable(slots: u32): bool {
    const table = this.blocks.takeSlab(<u64>slots * BUCKET_BYTES);
    if (!table) return false;
    memory.fill(table, 0, slots * BUCKET_BYTES);
    const outgrown = this.table;
    const before = this.slots;
    this.table = table;
    this.slots = slots;
    for (let slot: u32 = 0; slot < before; slot++) {
      const bucket = Bucket.at(outgrown, slot);
      if (bucket.key) bucket.copyTo(this.slotFor(bucket.key));
    }
    if (outgrown !== NO_TABLE) this.blocks.addSlab(outgrown, before * BUCKET_BYTES);
    return true;
  }

  private enlarge(bucket: Bucket, fewest: u32): void {
    const outgrown = bucket.block;
    const before: u32 = bucket.places;
    const places = max(fewest, 2 * before);
    const block = this.blocks.take(ctz(places), Bucket.blockBytes(places, this.stride));
    if (!block) return;
    bucket.moveTo(block, places, this.stride);
    if (before) this.blocks.giveBack(ctz(before), outgrown);
  }

  /** In the checked build: the place is in use, its pattern fits the board, and its signature is its pattern's. */
  private audit(bucket: Bucket, place: u32, first: u32): void {
    assert(place < <u32>bucket.count && bucket.count <= bucket.places, "a bucket's count is wrong");
    const pattern = bucket.patternAt(place, this.stride);
    for (let chunk: u32 = 0; chunk < this.words * CHUNK_BYTES; chunk += CHUNK_BYTES) {
      const misfits = Packed.named(pattern + chunk) & Packed.differences(pattern + chunk, PACKED + chunk);
      assert(!misfits, "a pattern does not fit the board");
    }
    const named = Nogoods.named(pattern, this.words, first);
    assert(bucket.namedAt(place) === named, "a signature names other cells than its pattern");
    assert(bucket.digestAt(place) === Nogoods.digest(pattern, named, first), "a signature's digest is wrong");
  }
}
