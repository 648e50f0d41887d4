import { arena } from "../../arena";
import { job } from "../../job";
import { outcome } from "../../outcome";
import { Board, DOUBLE, HOLE, START } from "../board";
import { Grid, MOST_CELLS, NO_SIDE } from "../grid";
import { Progress } from "../progress";
import { Tracer } from "../proof/tracer";
import { State } from "../state";
import { Conflicts } from "./conflicts";
import { BLOCKED_MOVES, FRAME_BYTES, Frame } from "./frame";
import { auditFrame } from "./frame-audit";
import { MOST_LEARNT_SLACK, Nogoods } from "./nogoods";
import { Packed } from "./packed";
import { SharedNogoods } from "./shared-nogoods";
import { Transpositions } from "./transpositions";

/** Above any clash-free distance. */
const DISTANCES = 256;
/** With no detour left, it costs little to see whether a blocked move would fail anyway. Up to so many cells, it pays with one too. */
const MOST_CRAMPED_CELLS = 30;

/** The board of the top frame, during a run. */
const BOARD = memory.data(MOST_CELLS, 16);

/**
 * Depth first through the lines within a bound, in fixed memory. Near the root a transposition table cuts repeats.
 * Near the leaves each failure is traced to the few tiles that caused it and kept as a nogood, which cuts every
 * position that shares them.
 */
export class Iteration {
  root: Frame = changetype<Frame>(FRAME_BYTES);
  top: Frame = changetype<Frame>(FRAME_BYTES);
  /** By clash-free distance, the detours that are held back. With any, failing proves nothing. */
  readonly held: StaticArray<i32> = new StaticArray<i32>(DISTANCES);
  /** Writes the evidence for an iteration, if any is wanted. */
  tracer: Tracer | null = null;
  readonly nogoods: Nogoods = new Nogoods();
  readonly shared: SharedNogoods = new SharedNogoods(this.nogoods);
  private readonly transpositions: Transpositions = new Transpositions();
  private bound: i32 = 0;
  /** The greatest slack that nogoods cover, or -1 without them. */
  private learntSlack: i32 = 0;
  /** The frame whose blocked move is being supposed legal. Wins above it are not real. */
  private supposing: Frame | null = null;

  /** Prepares for bounds up to `longest`, with empty tables, and to share nogoods with so many peers. False if even the stack does not fit. */
  prepare(longest: i32, peers: i32): bool {
    const stack = arena.take(<u64>(longest + 2) * FRAME_BYTES);
    if (!stack) return false;
    this.root = changetype<Frame>(stack);
    const room = arena.available;
    const learns = this.nogoods.reset(room / 4);
    this.learntSlack = learns ? MOST_LEARNT_SLACK : -1;
    this.shared.reset(peers);
    this.transpositions.reset(room / 2);
    return true;
  }

  /** What the tables hold is true only of the detours that were held back then. */
  forget(): void {
    this.nogoods.forget();
    this.transpositions.forget();
  }

  /** Goes to the start, with all its moves to try. */
  begin(bound: i32): void {
    const hole = Board.find(START, HOLE);
    const double = Board.find(START, DOUBLE);
    const slack = ((bound - Grid.distance(double, hole)) >> 1) - this.held[Grid.distance(double, hole)];
    this.bound = bound;
    this.top = this.root;
    this.supposing = null;
    memory.copy(BOARD, START, MOST_CELLS);
    Iteration.open(this.root, 0, double, hole, NO_SIDE, slack);
    if (this.tracer) (<Tracer>this.tracer).begin(this.root);
  }

  /** Goes back to the start. Nogoods hold on any path, but what the table has entered may be unfinished. */
  restart(): void {
    this.transpositions.forget();
    this.begin(this.bound);
  }

  /** Right after `begin` or another step: tries that move first. False if it is not one to try, or wins. */
  step(side: u32): bool {
    const frame = this.top;
    const from = Grid.neighbour(frame.hole, side);
    const double: u32 = from === frame.double ? frame.hole : frame.double;
    const slack = Iteration.slackAfter(frame, side, this.held);
    if (!((frame.untried >> side) & 1) || slack < 0 || double === Grid.goal) return false;
    frame.restrict(~(1 << side) & 15);
    Board.slide(BOARD, from, frame.hole);
    this.top = frame.child;
    Iteration.open(this.top, 0, double, from, side ^ 1, slack);
    return true;
  }

  /** After `Progress.Found`: writes the line, and returns its length. */
  writeLine(line: usize): i32 {
    let moves = 0;
    for (let frame = this.root; frame !== this.top; frame = frame.child)
      store<u8>(line + moves++, frame.child.hole);
    return moves;
  }

  run(limit: i64): Progress {
    const nogoods = this.nogoods;
    const tracer = this.tracer;
    const held = this.held;
    const learntSlack = this.learntSlack;
    const supposedSlack = i32(job.cells <= MOST_CRAMPED_CELLS);
    const worthSharing = this.shared.leastCost;
    const goal = Grid.goal;
    let progress = Progress.Paused;
    let nodes = outcome.nodes;
    let frame = this.top;
    this.layBoards();
    while (nodes < limit) {
      const moves = frame.moves;
      if (!moves) {
        const pattern = frame.key ? nogoods.learn(frame.key, frame.conflictSet) : 0;
        if (<u32>nodes - frame.entered >= worthSharing && pattern) this.shared.add(frame.key, pattern);
        if (tracer) tracer.fail(frame, BOARD, pattern);
        if (frame === this.root) {
          progress = Progress.Exhausted;
          break;
        }
        frame = frame.parent;
        this.takeBack(frame);
        if (frame === this.supposing) {
          this.supposing = null;
          Conflicts.lighter(frame);
        } else {
          Conflicts.child(frame);
        }
        continue;
      }
      frame.moves = moves & (moves - 1);
      const move = ctz(moves);
      const side = move & 3;
      const hole: u32 = frame.hole;
      const from = Grid.neighbour(hole, side);
      const blocked = move >= BLOCKED_MOVES;
      if (blocked) {
        frame.blocker = <u8>Conflicts.blocker(frame, BOARD, from);
        if (frame.conflictSet.count(from) & frame.conflictSet.count(frame.blocker)) continue;
      }

      const before: u32 = frame.double;
      const double = select<u32>(hole, before, from === before);
      let slack = Iteration.slackAfter(frame, side, held);
      // Nothing beneath a frame that learns may be left to the table.
      const learns = frame.slack <= learntSlack;
      if (learns) slack = min(slack, learntSlack);
      if (slack < 0) continue;
      const child = frame.child;
      child.hole = <u8>from;
      if (double === goal) {
        if (blocked) Conflicts.clash(frame);
        else if (this.supposing) frame = this.dropSupposition(frame);
        else {
          frame = child;
          progress = Progress.Found;
          break;
        }
        continue;
      }

      Packed.put(hole, Board.at(BOARD, from));
      const key = learns ? Nogoods.key(0, double, from, side ^ 1, slack) : 0;
      if (learns) {
        const nogood = Conflicts.recall(frame, nogoods, key, blocked);
        if (nogood) {
          if (tracer) tracer.recall(frame, side, nogood);
          continue;
        }
        if (blocked) {
          if (slack > supposedSlack || this.supposing) {
            Conflicts.clash(frame);
            continue;
          }
          this.supposing = frame;
        }
      }
      Board.slide(BOARD, from, hole);
      if (!learns && !this.transpositions.admits(BOARD, slack)) {
        if (tracer) tracer.repeat(frame, side, <State>this.transpositions.find(BOARD));
        this.takeBack(frame);
        continue;
      }
      child.entered = <u32>nodes;
      nodes++;
      Iteration.open(child, key, double, from, side ^ 1, slack);
      if (tracer) tracer.enter(child, learns ? null : this.transpositions.find(BOARD));
      frame = child;
      if (!ASC_NO_ASSERT) this.audit(frame);
    }
    outcome.nodes = nodes;
    this.top = frame;
    return progress;
  }

  /** The first frame whose move is only supposed, or else the top: the frames up to it are real. */
  get lastReal(): Frame {
    const supposing = this.supposing;
    return supposing ? supposing : this.top;
  }

  @inline private static slackAfter(frame: Frame, side: u32, held: StaticArray<i32>): i32 {
    const distance = Grid.distance(frame.double, frame.hole);
    const tight: i32 = (Grid.tightSides(frame.double, frame.hole) >> side) & 1;
    return frame.slack - 1 + tight + held[distance] - held[distance + 1 - 2 * tight];
  }

  /** Another iteration may have used the boards since the last run. */
  private layBoards(): void {
    memory.copy(BOARD, START, MOST_CELLS);
    for (let frame = this.root; frame !== this.top; frame = frame.child)
      Board.slide(BOARD, frame.child.hole, frame.hole);
    Packed.pack(BOARD);
  }

  @inline private static open(frame: Frame, key: u64, double: u32, hole: u32, back: u32, slack: i32): void {
    frame.place(key, double, hole, back, slack);
    frame.scope = 0;
    frame.listMoves(BOARD);
  }

  @inline private takeBack(frame: Frame): void {
    const from: u32 = frame.child.hole;
    Board.slide(BOARD, frame.hole, from);
    Packed.put(from, Board.at(BOARD, from));
    if (!ASC_NO_ASSERT) this.audit(frame);
  }

  /** A line won thanks to the supposed move. Goes back to it. */
  private dropSupposition(frame: Frame): Frame {
    do {
      frame = frame.parent;
      this.takeBack(frame);
    } while (frame !== this.supposing);
    this.supposing = null;
    Conflicts.clash(frame);
    return frame;
  }

  private audit(frame: Frame): void {
    const longest =
      auditFrame(BOARD, this.root, frame) + 2 * this.held[Grid.distance(frame.double, frame.hole)];
    // Only detours that were held back are ever forfeited.
    const forfeits = this.held[Grid.distance(this.root.double, this.root.hole)] > 0;
    assert(longest === this.bound || (forfeits && longest < this.bound), "a frame's slack is wrong");
  }
}
