import { arena } from "../arena";
import { StateIndex } from "../carril/state-index";

const CHUNK_BYTES: usize = 16 << 10;
const HEADER_BYTES: usize = 16;
const MIXER: u64 = 0x9e3779b97f4a7c15;

/**
 * A position and a number of lines.
 *
 *   | lines f64 | 8 bytes for the game | key, in whole vectors |
 *   0           8                      16
 */
@unmanaged
export class Entry {
  lines: f64 = 0;

  @inline get key(): usize {
    return changetype<usize>(this) + HEADER_BYTES;
  }
}

/** An exact table: a hash picks the slot, and whole keys are compared. Entries never move. */
export class Table {
  /** Where a key is written, to be looked up and perhaps kept. */
  draft: Entry = changetype<Entry>(CHUNK_BYTES);
  private readonly index: StateIndex = new StateIndex();
  private keyBytes: usize = 0;
  private chunkEnd: usize = 0;
  /** Where the last search ended. */
  private hash: u32 = 0;
  private slot: usize = 0;

  /** False, here and below, when memory has run out. The table is then of no use until it is reset. */
  reset(keyBytes: usize): bool {
    this.keyBytes = keyBytes;
    return this.index.reset() && this.takeChunk();
  }

  /** The entry that has the draft's key. */
  @inline find(): Entry | null {
    const key = this.draft.key;
    const hash = this.hashOf(key);
    const segment = this.index.segmentOf(hash);
    let slot: usize = 0;
    for (let step: u32 = 0; ; step++) {
      slot = StateIndex.slot(segment, hash, step);
      const entry = StateIndex.stateIn(slot);
      if (!entry || (StateIndex.hashIn(slot) === hash && this.matches(entry + HEADER_BYTES, key))) break;
    }
    this.hash = hash;
    this.slot = slot;
    return changetype<Entry | null>(StateIndex.stateIn(slot));
  }

  /** Keeps the draft, which `find` has just missed. */
  @inline keep(): bool {
    const draft = changetype<usize>(this.draft);
    if (!this.index.fill(this.index.segmentOf(this.hash), this.slot, this.hash, draft)) return false;
    const next = draft + HEADER_BYTES + this.keyBytes;
    this.draft = changetype<Entry>(next);
    return next <= this.chunkEnd || this.takeChunk();
  }

  @inline private hashOf(key: usize): u32 {
    let hash: u64 = 0;
    for (let word = key, end = key + this.keyBytes; word < end; word += 8)
      hash = (hash ^ (hash >> 32) ^ load<u64>(word)) * MIXER;
    return <u32>(((hash ^ (hash >> 32)) * MIXER) >> 32);
  }

  private matches(one: usize, other: usize): bool {
    return memory.compare(one, other, this.keyBytes) === 0;
  }

  private takeChunk(): bool {
    const chunk = arena.take(CHUNK_BYTES);
    if (!chunk) return false;
    this.draft = changetype<Entry>(chunk);
    this.chunkEnd = chunk + CHUNK_BYTES - HEADER_BYTES - this.keyBytes;
    return true;
  }
}
