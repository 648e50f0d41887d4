import { arena } from "../../../arena";
import { job } from "../../../job";
import { outcome } from "../../../outcome";
import { Board, HOLE, START } from "../../board";
import { Grid, MOST_CELLS, NO_SIDE } from "../../grid";
import { Progress } from "../../progress";
import { Tracer } from "../../proof/tracer";
import { CarrilPruning } from "../../pruning";
import { Conflicts } from "../conflicts";
import { BLOCKED_MOVES, Choice, FRAME_BYTES, Frame } from "../frame";
import { auditTop } from "../frame-audit";
import { Nogoods } from "../nogoods";
import { Packed } from "../packed";
import { SharedNogoods } from "../shared-nogoods";
import { Bridge, Bridges } from "./bridges";
import { DOLL_LEVEL_BYTES, DollStack } from "./doll-stack";
import { Dolls, Outlook } from "./dolls";
import { Layers } from "./layers";
import { NO_SCOPE, Scope } from "./scope";
import { TripTables } from "./trip-tables";

/** The board of the top frame, during a run. Its unsettled layers are as dealt. */
const BOARD = memory.data(MOST_CELLS, 16);

/**
 * An iteration of IDA* that chooses the hole's trip lazily: backwards from the double, a short bridge at a time, and only
 * when the hole comes back to the layers that are not settled. A nogood names no tile there, so it serves every head.
 *
 * It opens in one of two ways. If all bridges are short, it starts at the trip's end. Otherwise it starts on the first
 * long bridge, and makes the rest of the trip move by move. The openings of the first kind come first, one for each end. Then
 * come four for each cell, the highest first: those cost most, and need fewest dolls, so another thread can begin them at once.
 */
export class LazyIteration {
  root: Frame = changetype<Frame>(FRAME_BYTES);
  top: Frame = changetype<Frame>(FRAME_BYTES);
  tracer: Tracer | null = null;
  private readonly tables: TripTables = new TripTables();
  readonly dolls: Dolls = this.tables.dolls;
  /** Until the count of nodes is here it searches no doll, which a branch could not show for its nodes. */
  dollsFrom: i64 = 0;
  private readonly bridges: Bridges = this.tables.bridges;
  private bound: i32 = 0;
  /** The board between runs, or 0 until it has its stacks. */
  private board: usize = 0;
  private readonly dollStack: DollStack = new DollStack();
  /** The frame whose blocked move is being supposed legal. Wins above it are not real. */
  private supposing: Frame | null = null;
  private progress: Progress = Progress.Paused;

  constructor(
    private readonly nogoods: Nogoods,
    private readonly shared: SharedNogoods,
  ) {}

  /** Forgets the last deal. */
  reset(): void {
    this.tables.reset();
    this.board = 0;
    this.dollsFrom = 0;
  }

  /** Whether it can search for that bound. The first call prepares it for bounds up to `longest`, if there is room. */
  isReadyFor(bound: i32, longest: i32): bool {
    if (!this.tables.areReadyFor(bound, longest)) return false;
    if (this.board) return true;
    // Dolls nest no deeper than there are layers, and each has a frame for every move and bridge of a line.
    const levels: usize = Layers.last + 1;
    const stackBytes = levels * <usize>(this.tables.longest + 3) * FRAME_BYTES;
    const tracer = this.tracer;
    if (!tracer || tracer.prepareLazy())
      this.board = arena.take(stackBytes + levels * DOLL_LEVEL_BYTES + MOST_CELLS);
    this.root = changetype<Frame>(this.board + MOST_CELLS + levels * DOLL_LEVEL_BYTES);
    return this.board !== 0;
  }

  /** Goes to the start, with all openings to try. */
  begin(bound: i32): void {
    this.bound = bound;
    this.top = this.root;
    this.dollStack.reset(this.board + MOST_CELLS);
    this.supposing = null;
    memory.copy(BOARD, START, MOST_CELLS);
    memory.copy(this.board, START, MOST_CELLS);
    this.root.place(0, Layers.double, Layers.origin, NO_SIDE, 0);
    this.root.scope = NO_SCOPE;
    this.root.choice = <u8>Choice.Opening;
    this.root.moves = 0;
    this.root.end = <u16>(Layers.ends + 4 * Layers.uppers);
    if (this.tracer) (<Tracer>this.tracer).beginLazy(this.root, this.bridges.mostUps);
  }

  /** The last frame that is in no doll, and follows no move that is only supposed. */
  get lastReal(): Frame {
    const last = this.isInDoll ? this.dollStack.outermost.parent : this.top;
    const supposing = this.supposing;
    if (!supposing) return last;
    return supposing.isBefore(last) ? supposing : last;
  }

  /** Right after `begin` or another step: makes that choice, whatever is known against it. False if it is none. */
  step(choice: u32): bool {
    const frame = this.top;
    if (frame.choice === <u8>Choice.Move) {
      if (choice > 3 || !((frame.untried >> choice) & 1)) return false;
      const from = Grid.neighbour(frame.hole, choice);
      const scope = LazyIteration.scopeAfter(frame, from);
      if (scope === NO_SCOPE || (from === frame.double && frame.hole === Grid.goal)) return false;
      Board.slide(BOARD, from, frame.hole);
      const double = from === frame.double ? frame.hole : frame.double;
      this.open(frame.child, scope, double, from, choice ^ 1, LazyIteration.slackAfter(frame, choice));
    } else if (choice < frame.moves || choice >= frame.end) {
      return false;
    } else if (frame.choice === <u8>Choice.Bridge) {
      const bridge = this.bridges.at(choice);
      if (!LazyIteration.joins(bridge, frame)) return false;
      bridge.lay(BOARD);
      this.open(frame.child, bridge.scope, frame.double, frame.hole, frame.back, frame.slack - bridge.ups);
    } else if (!this.makeOpening(choice)) {
      return false;
    }
    frame.taken = <u16>choice;
    this.top = frame.child;
    memory.copy(this.board, BOARD, MOST_CELLS);
    return this.top.slack >= 0;
  }

  /** After `Progress.Found`: writes the line, and returns its length. Its bridges were chosen last to first. */
  writeLine(line: usize): i32 {
    let moves = 0;
    for (let frame = this.top.parent; frame !== this.root; frame = frame.parent) {
      if (frame.choice !== <u8>Choice.Bridge) continue;
      const bridge = this.bridges.at(frame.taken);
      memory.copy(line + moves, bridge.path, bridge.moves);
      moves += bridge.moves;
    }
    if (<u32>this.root.taken >= Layers.ends) store<u8>(line + moves++, this.root.child.hole);
    for (let frame = this.root.child; frame !== this.top; frame = frame.child)
      if (frame.choice === <u8>Choice.Move) store<u8>(line + moves++, frame.child.hole);
    assert(moves <= this.bound, "a line is longer than its bound");
    return moves;
  }

  run(limit: i64): Progress {
    let frame = this.top;
    // Another iteration may have used the boards since the last run.
    memory.copy(BOARD, this.board, MOST_CELLS);
    Packed.pack(BOARD);
    this.progress = Progress.Paused;
    while (outcome.nodes < limit && this.progress === Progress.Paused) {
      if (frame.choice === <u8>Choice.Move) frame = frame.moves ? this.tryMove(frame) : this.fail(frame);
      else if (frame.moves >= frame.end) frame = this.fail(frame);
      else if (frame.choice === <u8>Choice.Bridge) frame = this.tryBridge(frame);
      else frame = this.tryOpening(frame);
      if (!ASC_NO_ASSERT && this.progress === Progress.Paused) auditTop(BOARD, frame);
    }
    this.top = frame;
    memory.copy(this.board, BOARD, MOST_CELLS);
    return this.progress;
  }

  @inline private get isInDoll(): bool {
    return !this.dollStack.isEmpty;
  }

  /** The frame of the innermost doll, or else the root. */
  @inline private get innermost(): Frame {
    return this.isInDoll ? this.dollStack.innermost : this.root;
  }

  @inline private static key(scope: u32, double: u32, hole: u32, back: u32, slack: i32): u64 {
    return Nogoods.key(Scope.anySide(scope), double, hole, back, slack);
  }

  @inline private static slackAfter(frame: Frame, side: u32): i32 {
    return frame.slack - 1 + <i32>((Grid.tightSides(frame.double, frame.hole) >> side) & 1);
  }

  @inline private static scopeAfter(frame: Frame, from: u32): u32 {
    return Scope.isOnBridge(frame.scope) ? Scope.afterOnLong(frame.scope, frame.hole, from) : frame.scope;
  }

  /** Whether the trip can go on from that bridge as the junction assumes. */
  @inline private static joins(bridge: Bridge, junction: Frame): bool {
    return ((<u32>bridge.onward >> Scope.side(junction.scope)) & 1) !== 0;
  }

  @inline private outlook(scope: u32, double: u32, hole: u32, slack: i32): Outlook {
    if (Scope.isOnBridge(scope)) return this.dolls.outlookOnBridge(scope, hole, slack);
    return this.dolls.outlook(Scope.cut(scope), double, hole, slack);
  }

  /** If so, the choice in hand stays untried until the doll has been searched. */
  @inline private wantsDoll(outlook: Outlook): bool {
    return outlook === Outlook.Unknown && outcome.nodes >= this.dollsFrom;
  }

  /** Like the other tries and `fail`, it returns the frame that is then on top. */
  @inline private tryMove(frame: Frame): Frame {
    const moves = frame.moves;
    const side = ctz(moves) & 3;
    const blocked = ctz(moves) >= BLOCKED_MOVES;
    const hole: u32 = frame.hole;
    const from = Grid.neighbour(hole, side);
    const double = select<u32>(hole, frame.double, from === frame.double);
    const slack = LazyIteration.slackAfter(frame, side);
    const scope = LazyIteration.scopeAfter(frame, from);
    const outlook = scope === NO_SCOPE ? Outlook.Fails : this.outlook(scope, double, from, slack);
    if (!blocked && this.wantsDoll(outlook)) return this.enterDoll(frame);
    frame.moves = moves & (moves - 1);
    if (outlook === Outlook.Fails) return frame;
    if (blocked) {
      frame.blocker = <u8>Conflicts.blocker(frame, BOARD, from);
      if (frame.conflictSet.count(from) & frame.conflictSet.count(frame.blocker)) return frame;
    }
    frame.child.hole = <u8>from;
    if (double === Grid.goal && !blocked) return this.win(frame.child);

    Packed.put(hole, Board.at(BOARD, from));
    const key = LazyIteration.key(scope, double, from, side ^ 1, slack);
    const nogood = Conflicts.recall(frame, this.nogoods, key, blocked);
    if (nogood) {
      this.shared.noteUse(key, nogood, frame.child.conflictSet);
      if (this.tracer) (<Tracer>this.tracer).recall(frame, side, nogood);
      return frame;
    }
    if (blocked) {
      // With no detour left, it costs little to see whether the move would fail anyway.
      const isCheap = slack === 0 && outlook === Outlook.Open && double !== Grid.goal;
      if (!isCheap || this.supposing || !job.uses(CarrilPruning.Nogoods)) {
        Conflicts.clash(frame);
        return frame;
      }
      this.supposing = frame;
    }
    Board.slide(BOARD, from, hole);
    this.open(frame.child, scope, double, from, side ^ 1, slack);
    return this.enter(frame.child);
  }

  @inline private tryBridge(frame: Frame): Frame {
    const number = frame.moves;
    const bridge = this.bridges.at(number);
    const slack = frame.slack - bridge.ups;
    const outlook = this.dolls.outlook(bridge.start, frame.double, frame.hole, slack);
    if (this.wantsDoll(outlook)) return this.enterDoll(frame);
    frame.moves = slack < 0 ? frame.end : outlook === Outlook.Fails ? bridge.groupEnd : number + 1;
    if (outlook === Outlook.Fails) return frame;
    if (!LazyIteration.joins(bridge, frame)) {
      frame.conflictSet.add(Scope.witness(frame.scope, frame.hole, frame.back));
      return frame;
    }

    bridge.lay(BOARD);
    const key = LazyIteration.key(bridge.scope, frame.double, frame.hole, frame.back, slack);
    const nogood = this.nogoods.recall(key, frame.conflictSet, frame.child.conflictSet);
    if (nogood) {
      this.shared.noteUse(key, nogood, frame.child.conflictSet);
      if (this.tracer) (<Tracer>this.tracer).recallAfterBridge(frame, bridge.start, nogood);
      bridge.lift(BOARD);
      frame.conflictSet.merge(frame.child.conflictSet);
      return frame;
    }
    frame.taken = <u16>number;
    this.open(frame.child, bridge.scope, frame.double, frame.hole, frame.back, slack);
    return this.enter(frame.child);
  }

  private tryOpening(frame: Frame): Frame {
    const opening = frame.moves;
    const child = frame.child;
    let outlook = Outlook.Fails;
    if (this.makeOpening(opening) && child.slack >= 0) {
      // The doll at the trip's end would be the whole search over again.
      const isLong = Scope.isOnBridge(child.scope);
      outlook = isLong ? this.dolls.outlookOnBridge(child.scope, child.hole, child.slack) : Outlook.Open;
    }
    const wantsDoll = this.wantsDoll(outlook);
    if (wantsDoll || outlook === Outlook.Fails) memory.copy(BOARD, START, MOST_CELLS);
    if (wantsDoll) return this.enterDoll(frame);
    frame.moves++;
    if (outlook === Outlook.Fails) return frame;
    frame.taken = <u16>opening;
    Packed.pack(BOARD);
    return this.enter(child);
  }

  /** Makes it on the board, but not the packed one, and opens the root's child. False if there is no such opening. */
  private makeOpening(opening: u32): bool {
    const ends = Layers.ends;
    const cut = opening < ends ? Layers.end(opening) : Layers.upper((opening - ends) >> 2);
    let scope = Scope.at(cut, NO_SIDE);
    let hole = cut;
    let back: u32 = NO_SIDE;
    if (opening < ends) {
      store<u8>(BOARD + cut, HOLE);
    } else {
      const side = (opening - ends) & 3;
      if (Layers.at(cut) + 1 >= Layers.last || !Layers.mayLeave(cut, side)) return false;
      hole = Grid.neighbour(cut, side);
      back = side ^ 1;
      scope = Scope.afterOnLong(Scope.ofBridge(cut, side, this.bridges.mostUps + 1), cut, hole);
      Board.slide(BOARD, hole, cut);
    }
    const spare = this.bound - <i32>Layers.at(hole) - Grid.distance(Layers.double, hole);
    this.open(this.root.child, scope, Layers.double, hole, back, spare >> 1);
    return true;
  }

  @inline private open(frame: Frame, scope: u32, double: u32, hole: u32, back: u32, slack: i32): void {
    frame.place(LazyIteration.key(scope, double, hole, back, slack), double, hole, back, slack);
    frame.scope = scope;
    const cut = Scope.cut(scope);
    if (Scope.isJunction(cut, hole) && !Scope.isOnBridge(scope)) {
      frame.choice = <u8>Choice.Bridge;
      frame.moves = Bridges.firstTo(cut);
      frame.end = <u16>Bridges.firstTo(cut + 1);
      // It costs nothing to name a tile that the bridge has put there. They are taken out again when all have failed.
      frame.conflictSet.merge(Layers.above(Layers.at(cut)));
    } else {
      frame.listMoves(BOARD);
    }
  }

  @inline private enter(frame: Frame): Frame {
    frame.entered = <u32>outcome.nodes;
    outcome.nodes++;
    if (this.tracer) (<Tracer>this.tracer).enterLazy(frame);
    return frame;
  }

  @inline private fail(frame: Frame): Frame {
    if (frame.choice === <u8>Choice.Bridge)
      frame.conflictSet.subtract(Layers.above(Layers.at(Scope.cut(frame.scope))));
    const isDoll = this.isInDoll && frame === this.innermost;
    const pattern = frame.key && !isDoll ? this.nogoods.learn(frame.key, frame.conflictSet) : 0;
    if (pattern && <u32>outcome.nodes - frame.entered >= this.shared.leastCost)
      this.shared.add(frame.key, pattern);
    if (this.tracer) (<Tracer>this.tracer).failLazy(frame, BOARD, pattern, isDoll);
    if (isDoll) return this.leaveDoll(false);
    if (frame === this.root) {
      this.progress = Progress.Exhausted;
      return frame;
    }
    const parent = this.takeBack(frame);
    if (parent === this.supposing) {
      this.supposing = null;
      Conflicts.lighter(parent);
    } else if (parent.choice === <u8>Choice.Move) {
      Conflicts.child(parent);
    } else if (parent.choice === <u8>Choice.Bridge) {
      parent.conflictSet.merge(frame.conflictSet);
    }
    return parent;
  }

  /** Undoes the choice that led to that frame, and returns its parent. */
  @inline private takeBack(frame: Frame): Frame {
    const parent = frame.parent;
    if (parent.choice === <u8>Choice.Move) {
      Board.slide(BOARD, parent.hole, frame.hole);
      Packed.put(frame.hole, Board.at(BOARD, frame.hole));
    } else if (parent.choice === <u8>Choice.Bridge) {
      this.bridges.at(parent.taken).lift(BOARD);
    } else {
      memory.copy(BOARD, START, MOST_CELLS);
      Packed.pack(BOARD);
    }
    return parent;
  }

  private win(last: Frame): Frame {
    const supposing = this.supposing;
    if (supposing && this.innermost.isBefore(supposing)) {
      for (let frame = last.parent; frame !== supposing; ) frame = this.takeBack(frame);
      this.supposing = null;
      Conflicts.clash(supposing);
      return supposing;
    }
    if (this.isInDoll) return this.leaveDoll(true);
    this.progress = Progress.Found;
    return last;
  }

  /** Searches the doll that is wanted, on top of that frame. */
  private enterDoll(frame: Frame): Frame {
    const doll = this.dolls.wanted;
    const scope = Scope.at(Dolls.cutOf(doll), NO_SIDE);
    this.dollStack.push(BOARD, frame.child, doll);
    this.open(frame.child, scope, Dolls.doubleOf(doll), Dolls.holeOf(doll), NO_SIDE, Dolls.leastOf(doll));
    return this.enter(frame.child);
  }

  /** Goes back to the frame that wanted the innermost doll. */
  private leaveDoll(wins: bool): Frame {
    const frame = this.dollStack.innermost;
    const nodes = <u32>outcome.nodes - frame.entered;
    this.shared.addBound(this.dolls.conclude(this.dollStack.pop(BOARD), wins, nodes));
    return frame.parent;
  }
}
