// What the tracer keeps in a frame:
//
//   of moves, in a plain iteration   trace: its steps, as an entry takes them         id: its own, if it is a whole board
//   of moves, in a lazy one          trace: the same                                  id: the end of the list of steps
//   of bridges or openings           trace: | its first in that list | its number |   id: the same
//
// Its note on a nogood:  | the id of its entry | the number of the last junction that listed it |

import { arena } from "../../arena";
import { evidence } from "../../evidence";
import { Board } from "../board";
import { Grid, MOST_CELLS } from "../grid";
import { CellSet } from "../shortest/cell-set";
import { Choice, Frame } from "../shortest/frame";
import { Nogoods } from "../shortest/nogoods";
import { MOST_BRIDGES } from "../shortest/trip/bridges";
import { Layers } from "../shortest/trip/layers";
import { Scope } from "../shortest/trip/scope";
import { State } from "../state";
import { Entry } from "./entry";

/** | cut point u32 | id u32 | */
const STEP_BYTES: usize = 8;
/** The junctions on a stack are at different cut points, so no bridge is listed twice; nor is an opening. */
const MOST_STEPS: usize = MOST_BRIDGES + 5 * MOST_CELLS;

/**
 * Listens to an iteration, and writes an entry for each frame that fails: its nogood if it learns,
 * and otherwise its whole board. A choice that a nogood or the table cuts leads to the entry that they hold.
 */
export class Tracer {
  /** The iteration in hand is the one for the claim. */
  isLast: bool = false;
  private root: Frame | null = null;
  private ids: i32 = 0;
  private junctions: i32 = 0;
  /** Of the frames on the stack that do not choose among moves. */
  private steps: usize = 0;
  private mostUps: i32 = 0;

  reset(): void {
    this.ids = 0;
    this.junctions = 0;
  }

  /** False if there is no room to listen to a lazy iteration. */
  prepareLazy(): bool {
    this.steps = arena.take(MOST_STEPS * STEP_BYTES);
    return this.steps !== 0;
  }

  begin(root: Frame): void {
    this.root = root;
    this.enter(root, null);
  }

  beginLazy(root: Frame, mostUps: i32): void {
    this.root = root;
    this.mostUps = mostUps;
    root.id = 0;
    store<i32>(root.trace, 0);
  }

  /** `noted` is the table's state for its board, whose parent is free to hold the id. */
  enter(frame: Frame, noted: State | null): void {
    v128.store(frame.trace, i32x4.splat(0));
    if (frame.key) return;
    frame.id = ++this.ids;
    if (noted) noted.parent = changetype<State>(frame.id);
    // Unlike a nogood, it may be met again from any side, so it answers for the move back too.
    if (frame !== this.root) store<i32>(frame.trace + <usize>frame.back * 4, frame.parent.id);
  }

  enterLazy(frame: Frame): void {
    frame.id = frame.parent.id;
    v128.store(
      frame.trace,
      frame.choice === <u8>Choice.Move ? i32x4.splat(0) : i32x4(frame.id, ++this.junctions, 0, 0),
    );
  }

  repeat(frame: Frame, side: u32, noted: State): void {
    store<i32>(frame.trace + side * 4, changetype<i32>(noted.parent));
  }

  recall(frame: Frame, side: u32, pattern: usize): void {
    store<i32>(frame.trace + side * 4, load<i32>(Nogoods.noteOn(pattern)));
  }

  recallAfterBridge(junction: Frame, start: u32, pattern: usize): void {
    const note = Nogoods.noteOn(pattern);
    if (load<i32>(note, 4) === load<i32>(junction.trace, 4)) return;
    store<i32>(note, load<i32>(junction.trace, 4), 4);
    this.list(junction, start, load<i32>(note));
  }

  /** `pattern` is where its nogood is kept, or 0. */
  fail(frame: Frame, board: usize, pattern: usize): void {
    const id = frame.key ? this.newId(pattern) : frame.id;
    if (frame.key) Tracer.dropBlockedSteps(frame, board);
    Entry.begin(id, Tracer.movesOf(frame), frame.hole, frame.double, Tracer.backOf(frame), frame.trace);
    if (frame.key) Tracer.endWithConflictSet(frame.conflictSet, board);
    else Entry.endWithBoard(board);
    if (frame === this.root) Entry.start(id);
    else store<i32>(frame.parent.trace + frame.parent.sideTaken * 4, id);
  }

  /** No step leads to a doll: the checker takes its bound wherever it finds it. */
  failLazy(frame: Frame, board: usize, pattern: usize, isDoll: bool): void {
    if (frame === this.root) {
      if (!this.isLast) return;
      evidence.begin("t");
      evidence.number(this.mostUps);
      this.writeSteps(frame);
      evidence.end();
      return;
    }
    const id = this.newId(pattern);
    const cut = Scope.cut(frame.scope);
    Entry.beginScoped(id, <i32>Layers.at(cut) + Tracer.movesOf(frame), Tracer.scopeOf(frame));
    Entry.marks(frame.hole, frame.double, Tracer.backOf(frame));
    if (frame.choice === <u8>Choice.Move) {
      Tracer.dropBlockedSteps(frame, board);
      Entry.steps(frame.hole, frame.trace);
    } else {
      evidence.number(frame.id - load<i32>(frame.trace));
      this.writeSteps(frame);
    }
    Tracer.endWithConflictSet(frame.conflictSet, board);
    if (isDoll) return;
    const parent = frame.parent;
    if (parent.choice === <u8>Choice.Move) store<i32>(parent.trace + parent.sideTaken * 4, id);
    else if (pattern && parent !== this.root) this.recallAfterBridge(parent, cut, pattern);
    else this.list(parent, cut, id);
  }

  /** Lines from here have the parity of the distance, so one move more is ruled out as well. */
  private static movesOf(frame: Frame): i32 {
    return Grid.distance(frame.double, frame.hole) + 2 * frame.slack + 1;
  }

  /** Its failure holds whichever way the trip left the cut point, unless it names the tile that shows that. */
  private static scopeOf(frame: Frame): u32 {
    const scope = frame.scope;
    const anySide = Scope.anySide(scope);
    if (scope === anySide || Scope.cut(scope) === Layers.origin) return anySide;
    return frame.conflictSet.count(Scope.witness(scope, frame.hole, frame.back)) ? scope : anySide;
  }

  private static backOf(frame: Frame): u32 {
    return frame.key && frame.back < 4 ? Grid.neighbour(frame.hole, frame.back) : frame.hole;
  }

  /** A blocked move may have been looked into, and its clash then taken as the cause after all. */
  private static dropBlockedSteps(frame: Frame, board: usize): void {
    const hole: u32 = frame.hole;
    for (let sides = Grid.sides(hole) & ~Board.legalSides(board, hole); sides; sides &= sides - 1) {
      const from = Grid.neighbour(hole, ctz(sides));
      if (!frame.conflictSet.count(from)) continue;
      for (let rest = Board.blockers(board, hole, Board.at(board, from)); rest; rest &= rest - 1) {
        if (frame.conflictSet.count(Grid.neighbour(hole, ctz(rest))))
          store<i32>(frame.trace + ctz(sides) * 4, 0);
      }
    }
  }

  private static endWithConflictSet(conflictSet: CellSet, board: usize): void {
    for (let word: u32 = 0; word < CellSet.words(); word++) {
      for (let cells = conflictSet.word(word); cells; cells &= cells - 1)
        Entry.tile(board, 64 * word + <u32>ctz(cells));
    }
    evidence.end();
  }

  private newId(pattern: usize): i32 {
    this.ids++;
    if (pattern) store<u64>(Nogoods.noteOn(pattern), <u32>this.ids);
    return this.ids;
  }

  private list(frame: Frame, cut: u32, id: i32): void {
    const step = this.steps + <usize>frame.id * STEP_BYTES;
    frame.id++;
    store<u32>(step, cut);
    store<i32>(step, id, 4);
  }

  private writeSteps(frame: Frame): void {
    for (let step = load<i32>(frame.trace); step < frame.id; step++) {
      Entry.cell(load<u32>(this.steps + <usize>step * STEP_BYTES));
      evidence.number(load<i32>(this.steps + <usize>step * STEP_BYTES, 4));
    }
  }
}
