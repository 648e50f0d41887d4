// Beside each frame of the descent lies a note:  | steps, as an entry takes them | its id, if it is a whole board | 12 spare |

import { arena } from "../../arena";
import { evidence } from "../../evidence";
import { job } from "../../job";
import { Board } from "../board";
import { Grid } from "../grid";
import { CellSet } from "../shortest/cell-set";
import { FRAME_BYTES, Frame } from "../shortest/frame";
import { MOST_LEARNT_SLACK } from "../shortest/nogoods";
import { GROUP_BYTES } from "../shortest/packed";
import { MOST_PLACES, Shelf } from "../shortest/shelf";
import { State } from "../state";
import { Entry, STEPS_BYTES } from "./entry";

const ID: usize = STEPS_BYTES;
const NOTE_BYTES: usize = 32;
const SHELVES_IN_RACK: u32 = 4 * (MOST_LEARNT_SLACK + 1);

/**
 * Listens to a pass of the descent, and writes an entry for each frame that fails: its nogood if it has a shelf,
 * and otherwise its whole board. A move that a shelf or the table cuts leads to the entry that they hold.
 */
export class Tracer {
  /** An id could not be kept, and the evidence is of no use. */
  full: bool = false;
  private root: usize = 0;
  private notes: usize = 0;
  /** For each shelf, the address of the ids of its places, or 0. */
  private directory: usize = 0;
  private ids: i32 = 0;

  /** False if there is no room. */
  prepare(longest: i32): bool {
    const bytes = job.cells * job.cells * SHELVES_IN_RACK * 4;
    this.notes = arena.take(<u64>(longest + 2) * NOTE_BYTES);
    this.directory = this.notes ? arena.take(bytes) : 0;
    this.full = !this.directory;
    if (this.directory) memory.fill(this.directory, 0, bytes);
    return !this.full;
  }

  begin(root: Frame): void {
    this.root = changetype<usize>(root);
    this.ids = 0;
    this.enter(root, null);
  }

  /** `noted` is the table's state for its board, whose parent is free to hold the id. */
  enter(frame: Frame, noted: State | null): void {
    const note = this.noteOf(frame);
    v128.store(note, i32x4.splat(0));
    if (frame.shelf) return;
    store<i32>(note, ++this.ids, ID);
    if (noted) noted.parent = changetype<State>(this.ids);
    // Unlike a nogood, it may be met again from any side, so it answers for the move back too.
    if (note !== this.notes)
      store<i32>(note + (frame.parent.sideTaken ^ 1) * 4, load<i32>(note - NOTE_BYTES, ID));
  }

  repeat(frame: Frame, side: u32, noted: State): void {
    store<i32>(this.noteOf(frame) + side * 4, changetype<i32>(noted.parent));
  }

  recall(frame: Frame, side: u32, shelf: Shelf, pattern: usize): void {
    const slot = this.slotOf(frame, side, shelf, pattern);
    if (slot) store<i32>(this.noteOf(frame) + side * 4, load<i32>(slot));
  }

  /** `pattern` is where its shelf keeps the nogood, or 0. */
  fail(frame: Frame, board: usize, pattern: usize): void {
    const note = this.noteOf(frame);
    const shelf = frame.shelf;
    const id = shelf ? ++this.ids : load<i32>(note, ID);
    // Lines from here have the parity of the distance, so one move more is ruled out as well.
    const moves = Grid.distance(frame.double, frame.hole) + 2 * frame.slack + 1;
    if (shelf) Tracer.dropBlockedSteps(frame, board, note);
    Entry.begin(id, moves, frame.hole, frame.double, shelf ? frame.parent.hole : frame.hole, note);
    if (shelf) Tracer.endWithBlamed(frame.blamed, board);
    else Entry.endWithBoard(board);
    if (note === this.notes) {
      Entry.start(id);
      return;
    }
    const side = frame.parent.sideTaken;
    store<i32>(note - NOTE_BYTES + side * 4, id);
    const slot = pattern ? this.slotOf(frame.parent, side, <Shelf>shelf, pattern) : 0;
    if (slot) store<i32>(slot, id);
  }

  /** A blocked move may have been looked into, and its clash then blamed after all. */
  private static dropBlockedSteps(frame: Frame, board: usize, steps: usize): void {
    const hole: u32 = frame.hole;
    for (let sides = Grid.sides(hole) & ~Board.legalSides(board, hole); sides; sides &= sides - 1) {
      const from = Grid.neighbour(hole, ctz(sides));
      if (!frame.blamed.count(from)) continue;
      for (let rest = Board.blockers(board, hole, Board.at(board, from)); rest; rest &= rest - 1) {
        if (frame.blamed.count(Grid.neighbour(hole, ctz(rest)))) store<i32>(steps + ctz(sides) * 4, 0);
      }
    }
  }

  private static endWithBlamed(blamed: CellSet, board: usize): void {
    for (let word: u32 = 0; word < CellSet.words(); word++) {
      for (let cells = blamed.word(word); cells; cells &= cells - 1)
        Entry.tile(board, 64 * word + <u32>ctz(cells));
    }
    evidence.end();
  }

  @inline private noteOf(frame: Frame): usize {
    return this.notes + ((changetype<usize>(frame) - this.root) / FRAME_BYTES) * NOTE_BYTES;
  }

  /** Where the id of a pattern on the shelf for that move is kept, or 0 if there is no room. */
  private slotOf(frame: Frame, side: u32, shelf: Shelf, pattern: usize): usize {
    const rack = <u32>frame.double * job.cells + frame.hole;
    const entry = this.directory + (rack * SHELVES_IN_RACK + frame.slack * 4 + side) * 4;
    const ids = load<usize>(entry) || arena.take(MOST_PLACES * 4);
    store<usize>(entry, ids);
    if (!ids) this.full = true;
    const patternBytes = CellSet.words() * GROUP_BYTES;
    return ids ? ids + ((pattern - shelf.patternAt(0, patternBytes)) / patternBytes) * 4 : 0;
  }
}
