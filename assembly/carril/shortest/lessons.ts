// A lesson is a nogood on its way to other threads:
//
//   | before the move: double u8, hole u8, slack u8 | side u8 | the double after it u8 | 11 spare | pattern |

import { LESSONS, MOST_LESSON_BYTES } from "../../handover";
import { job } from "../../job";
import { Board } from "../board";
import { CarrilPruning } from "../pruning";
import { CellSet } from "./cell-set";
import { Frame } from "./frame";
import { Nogoods } from "./nogoods";
import { GROUP_BYTES } from "./packed";
import { SHELF_BYTES, Shelf } from "./shelf";

const HEADER_BYTES: u32 = 16;
/**
 * The nodes that a nogood must have cost to be passed on: cheaper ones only crowd the shelves. It is for each peer,
 * so that what a thread takes in does not grow with their number.
 */
const COST_PER_PEER: u32 = 80;

/** Many of the hole's paths lead to the same failures, which each thread would otherwise find for itself. */
export class Lessons {
  /** The nodes that a nogood must have cost to be added. */
  leastCost: u32 = 0;
  private patternBytes: u32 = 0;
  private size: u32 = 0;
  private isOn: bool = false;

  constructor(private readonly nogoods: Nogoods) {}

  reset(peers: u32): void {
    this.isOn = peers > 0 && job.uses(CarrilPruning.Lessons);
    const cost = job.uses(CarrilPruning.Patience) ? peers * COST_PER_PEER : 1;
    this.leastCost = this.isOn ? cost : u32.MAX_VALUE;
    this.patternBytes = CellSet.words() * GROUP_BYTES;
    this.size = 0;
  }

  /** The nogood that the frame's failure has just given. */
  add(frame: Frame, pattern: usize): void {
    const end = this.size + HEADER_BYTES + this.patternBytes;
    if (end > <u32>MOST_LESSON_BYTES) return;
    const lesson = LESSONS + this.size;
    const parent = frame.parent;
    store<u8>(lesson, parent.double);
    store<u8>(lesson, parent.hole, 1);
    store<u8>(lesson, parent.slack, 2);
    store<u8>(lesson, parent.sideTaken, 3);
    store<u8>(lesson, frame.double, 4);
    Board.copy(lesson + HEADER_BYTES, pattern, this.patternBytes);
    this.size = end;
  }

  /** Returns the size of those added, and starts afresh. */
  hand(): i32 {
    const size = this.size;
    this.size = 0;
    return size;
  }

  study(size: i32): void {
    this.size = 0;
    if (!this.isOn) return;
    for (let lesson = LESSONS; lesson < LESSONS + size; lesson += HEADER_BYTES + this.patternBytes) {
      const row = this.nogoods.row(load<u8>(lesson), load<u8>(lesson, 1), load<u8>(lesson, 2));
      const shelf = changetype<Shelf>(row + <u32>load<u8>(lesson, 3) * SHELF_BYTES);
      this.nogoods.adopt(shelf, load<u8>(lesson, 4), lesson + HEADER_BYTES);
    }
  }
}
