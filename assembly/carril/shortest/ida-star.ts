import { arena } from "../../arena";
import { job } from "../../job";
import { outcome } from "../../outcome";
import { Board, DOUBLE, HOLE, START } from "../board";
import { Grid, MOST_CELLS, NO_SIDE } from "../grid";
import { Progress } from "../progress";
import { CarrilPruning } from "../pruning";
import { BLOCKED_MOVES, FRAME_HEADER, Frame, TIGHT_MOVES } from "./frame";
import { auditFrame } from "./frame-audit";
import { MOST_LEARNT_SLACK, Nogoods } from "./nogoods";
import { Pattern } from "./pattern";
import { Transpositions } from "./transpositions";

/** With at most this many detours left, a blocked move is searched as if it were legal. */
const MOST_SUPPOSED_SLACK = 1;

const BOARD = memory.data(MOST_CELLS, 16);

/**
 * IDA* in fixed memory. Near the root a transposition table cuts repeats. Near the leaves each failure is
 * traced to the few tiles that caused it and kept as a nogood, which cuts every position that shares them.
 */
export class IdaStar {
  /** The length of the lines being tried. No line is shorter. */
  bound: i32 = 0;
  private readonly nogoods: Nogoods = new Nogoods();
  private readonly transpositions: Transpositions = new Transpositions();
  /** The greatest slack that nogoods cover, or -1 without them. */
  private learntSlack: i32 = 0;
  private patternBytes: usize = 0;
  private root: Frame = changetype<Frame>(FRAME_HEADER);
  private top: Frame = changetype<Frame>(FRAME_HEADER);
  /** The frame whose blocked move is being supposed legal. Wins above it are not real. */
  private supposing: Frame | null = null;

  /** Prepares for bounds up to `longest`. False if even the stack does not fit. */
  begin(longest: i32): bool {
    this.patternBytes = Pattern.bytes();
    const stack = arena.take(<u64>(longest + 1) * (FRAME_HEADER + this.patternBytes));
    if (!stack) return false;
    this.root = changetype<Frame>(stack);
    const room = arena.available;
    const learns = job.uses(CarrilPruning.Nogoods) && this.nogoods.reset(room / 4);
    this.learntSlack = learns ? MOST_LEARNT_SLACK : -1;
    this.transpositions.reset(room / 2);
    memory.copy(BOARD, START, MOST_CELLS);
    return true;
  }

  /** Starts the pass for a bound. Any earlier pass must have been exhausted. */
  beginPass(bound: i32): void {
    const hole = Board.find(START, HOLE);
    const double = Board.find(START, DOUBLE);
    const slack = (bound - Grid.distance(double, hole)) >> 1;
    this.bound = bound;
    this.top = this.root;
    this.supposing = null;
    this.transpositions.admits(BOARD, slack);
    this.open(this.root, double, hole, NO_SIDE, slack, 0);
  }

  /** After `Progress.Found`: writes the `bound` moves of the line. */
  writeLine(line: usize): void {
    for (let move = 0; move < this.bound; move++) {
      store<u8>(line + move, this.root.offsetBy(<usize>(move + 1) * (FRAME_HEADER + this.patternBytes)).hole);
    }
  }

  run(limit: i64): Progress {
    const stride: isize = FRAME_HEADER + this.patternBytes;
    let frame = this.top;
    while (outcome.nodes < limit) {
      if (!ASC_NO_ASSERT) auditFrame(BOARD, this.root, frame, stride, this.bound);
      if (!frame.moves) {
        if (frame === this.root) return Progress.Exhausted;
        if (frame.label) this.nogoods.learn(frame.label, frame.blamed);
        const parent = frame.offsetBy(-stride);
        if (parent === this.supposing) this.supposing = null;
        this.takeBack(parent, frame.hole, frame.blamed);
        frame = parent;
        continue;
      }
      const move = ctz(frame.moves);
      frame.moves &= frame.moves - 1;
      const side = move & 3;
      const hole: u32 = frame.hole;
      const from = Grid.neighbour(hole, side);
      const blocked = move >= BLOCKED_MOVES;
      frame.blocker = <u8>(blocked ? this.chooseBlocker(frame, from) : hole);
      if (blocked && !clashNovelty(frame, from)) continue;

      const double: u32 = from === frame.double ? hole : frame.double;
      const slack = frame.slack - 1 + ((Grid.tightSides(frame.double, hole) >> side) & 1);
      const child = frame.offsetBy(stride);
      Board.slide(BOARD, from, hole);
      if (double === Grid.goal) {
        child.hole = <u8>from;
        if (!blocked && !this.supposing) return Progress.Found;
        frame = this.dropSupposition(child);
        continue;
      }

      const label = slack <= this.learntSlack ? this.nogoods.label(double, from, side, slack) : 0;
      const nogood = label ? this.nogoods.recall(label, BOARD, frame.blamed) : 0;
      const searches = label
        ? !nogood && (!blocked || this.suppose(frame, slack))
        : this.transpositions.admits(BOARD, slack);
      if (searches) {
        outcome.nodes++;
        this.open(child, double, from, side ^ 1, slack, label);
        frame = child;
      } else {
        this.takeBack(frame, from, nogood);
      }
    }
    this.top = frame;
    return Progress.Paused;
  }

  /** A shortest line never slides a tile straight back, so the side `back` is left out. */
  @inline private open(frame: Frame, double: u32, hole: u32, back: u32, slack: i32, label: usize): void {
    const tight = Grid.tightSides(double, hole);
    const affordable = (slack > 0 ? Grid.sides(hole) : tight) & ~(1 << back);
    const legal = Board.legalSides(BOARD, hole) & affordable;
    const blocked = label ? affordable ^ legal : 0;
    frame.label = label;
    frame.slack = slack;
    frame.moves = (legal & ~tight) | ((legal & tight) << TIGHT_MOVES) | (blocked << BLOCKED_MOVES);
    frame.hole = <u8>hole;
    frame.double = <u8>double;
    Pattern.clear(frame.blamed, this.patternBytes);
    store<u8>(frame.blamed + double, DOUBLE);
  }

  /** Of the tiles that block the move, one that is blamed already if possible. */
  @inline private chooseBlocker(frame: Frame, from: u32): u32 {
    const mover = Board.at(BOARD, from);
    let blocker: u32 = frame.hole;
    for (let side: u32 = 0; side < 4; side++) {
      const cell = Grid.neighbour(frame.hole, side);
      const better =
        u32(Board.blocks(BOARD, frame.hole, side, mover)) & u32(!Board.at(frame.blamed, blocker));
      blocker = select<u32>(cell, blocker, better);
    }
    return blocker;
  }

  /** If a blocked move would fail anyway, its clash need not be blamed, and the nogood fits more boards. */
  @inline private suppose(frame: Frame, slack: i32): bool {
    if (slack > MOST_SUPPOSED_SLACK || this.supposing) return false;
    this.supposing = frame;
    return true;
  }

  /** A line won thanks to a blocked move. Goes back to the latest such move and blames its clash. */
  private dropSupposition(frame: Frame): Frame {
    const stride: isize = FRAME_HEADER + this.patternBytes;
    let parent = frame.offsetBy(-stride);
    for (; parent.blocker === parent.hole; frame = parent, parent = parent.offsetBy(-stride)) {
      Board.slide(BOARD, parent.hole, frame.hole);
    }
    if (parent === this.supposing) this.supposing = null;
    this.takeBack(parent, frame.hole, 0);
    return parent;
  }

  /**
   * Undoes a move that failed, and adds its cause to the frame's blame: the pattern that refuted it, or
   * the clash that forbids it if that names fewer new tiles. There is no pattern above the learnt slack.
   */
  @inline private takeBack(frame: Frame, from: u32, refutation: usize): void {
    const hole: u32 = frame.hole;
    const blamed = frame.blamed;
    Board.slide(BOARD, hole, from);
    if (frame.blocker !== hole && (!refutation || this.clashIsSimpler(frame, from, refutation))) {
      store<u8>(blamed + from, Board.at(BOARD, from));
      store<u8>(blamed + frame.blocker, Board.at(BOARD, frame.blocker));
    } else if (refutation) {
      Pattern.merge(blamed, refutation, this.patternBytes);
      store<u8>(blamed + from, Board.at(blamed, from) | Board.at(refutation, hole));
      store<u8>(blamed + hole, HOLE);
    }
  }

  @inline private clashIsSimpler(frame: Frame, from: u32, refutation: usize): bool {
    // The refutation sees the moved tile in the hole's cell, where it looks new even if it is blamed.
    const seenTwice = i32(Board.at(refutation, frame.hole) !== 0) & i32(Board.at(frame.blamed, from) !== 0);
    return (
      inline.always(clashNovelty(frame, from)) <=
      Pattern.novelty(refutation, frame.blamed, this.patternBytes) - seenTwice
    );
  }
}

/** How many of the two tiles of the frame's clash are not yet blamed. */
function clashNovelty(frame: Frame, from: u32): i32 {
  return i32(!Board.at(frame.blamed, from)) + i32(!Board.at(frame.blamed, frame.blocker));
}
