// What is on its way to other threads, record after record:
//
//   a nogood        | key u64 | 8 spare | pattern |
//   a doll's bound  | 0 u64 | the bound, as trip/dolls.ts gives it: u32 | 4 spare |

import { MOST_NOGOOD_BYTES, SHARED_NOGOODS } from "../../handover";
import { job } from "../../job";
import { Board } from "../board";
import { CarrilPruning } from "../pruning";
import { CellSet } from "./cell-set";
import { Nogoods } from "./nogoods";
import { CHUNK_BYTES } from "./packed";
import { Dolls } from "./trip/dolls";

const HEADER_BYTES: u32 = 16;
/**
 * The nodes that a nogood must have cost to be passed on: cheaper ones only crowd the buckets. It is for each peer,
 * so that what a thread takes in does not grow with their number.
 */
const COST_PER_PEER: u32 = 160;
/**
 * Lazy iterations gain most from the small nogoods that cut again and again, however little they cost. Those that
 * name up to so many tiles are passed on when they first cut, and a tile fewer for each doubling of the peers.
 */
const MOST_TILES = 8;

/** Many of the hole's paths lead to the same failures, which each thread would otherwise find for itself. */
export class SharedNogoods {
  /** The nodes that a nogood must have cost to be added. */
  leastCost: u32 = 0;
  private mostTiles: i32 = 0;
  private patternBytes: u32 = 0;
  private size: u32 = 0;
  private isOn: bool = false;

  constructor(private readonly nogoods: Nogoods) {}

  reset(peers: u32): void {
    this.isOn = peers > 0 && job.uses(CarrilPruning.NogoodSharing);
    const cost = job.uses(CarrilPruning.Patience) ? peers * COST_PER_PEER : 1;
    this.leastCost = this.isOn ? cost : u32.MAX_VALUE;
    this.mostTiles = this.isOn ? MOST_TILES - (31 - clz(peers)) : 0;
    this.patternBytes = CellSet.words() * CHUNK_BYTES;
    this.size = 0;
  }

  add(key: u64, pattern: usize): void {
    const record = this.append(key, HEADER_BYTES + this.patternBytes);
    if (record) Board.copy(record + HEADER_BYTES, pattern, this.patternBytes);
  }

  /** Right after a nogood with these cells has been recalled. */
  @inline noteUse(key: u64, pattern: usize, cells: CellSet): void {
    if (this.isOn && this.nogoods.wasIdle && cells.size <= this.mostTiles) this.add(key, pattern);
  }

  addBound(bound: u32): void {
    const record = this.isOn ? this.append(0, HEADER_BYTES) : 0;
    if (record) store<u32>(record, bound, 8);
  }

  /** Returns the size of those added, and starts afresh. */
  hand(): i32 {
    const size = this.size;
    this.size = 0;
    return size;
  }

  importNogoods(size: i32, dolls: Dolls): void {
    this.size = 0;
    if (!this.isOn) return;
    for (let record = SHARED_NOGOODS; record < SHARED_NOGOODS + size; record += HEADER_BYTES) {
      const key = load<u64>(record);
      if (key) {
        this.nogoods.adopt(key, record + HEADER_BYTES);
        record += this.patternBytes;
      } else {
        dolls.adopt(load<u32>(record, 8));
      }
    }
  }

  /** The address of a new record, or 0 if there is no room. */
  private append(key: u64, bytes: u32): usize {
    if (this.size + bytes > <u32>MOST_NOGOOD_BYTES) return 0;
    const record = SHARED_NOGOODS + this.size;
    store<u64>(record, key);
    this.size += bytes;
    return record;
  }
}
