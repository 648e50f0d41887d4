import { headStart, NO_BRANCH } from "../../handover";
import { job } from "../../job";
import { outcome } from "../../outcome";
import { BestLine } from "../best-line";
import { Board, DOUBLE, HOLE, START } from "../board";
import { Grid } from "../grid";
import { Progress } from "../progress";
import { Tracer } from "../proof/tracer";
import { CarrilPruning } from "../pruning";
import { Iteration } from "./iteration";
import { PlainBranch } from "./plain-branch";
import { LazyBranch } from "./trip/lazy-branch";
import { LazyIteration } from "./trip/lazy-iteration";

/** However short a resumed run is, so many of its nodes advance the branch that it saves. */
const FIRST_REAL_NODES = 16;
/**
 * Dolls have to be paid for, so lazy trips gain only where plain iterations grow dear. That is the sooner the more layers lie
 * between the goal and the double: with the fewest it is after so many nodes, and each further layer halves those.
 */
const FEWEST_LAYERS = 9;
const PLAIN_NODES: i64 = 1 << 19;
const NEVER = i64.MAX_VALUE;

/**
 * IDA*: an iteration for each lower bound in turn, with a lazy trip where that suits. Alone it goes from one iteration to
 * the next. Once one is shared, with other threads or earlier runs, only the host knows when it is over, and hands out the next.
 */
export class Prover {
  /** It has a branch in hand. */
  busy: bool = false;
  /** Which kind of iteration that belongs to. */
  isLazy: bool = false;
  private readonly plain: Iteration = new Iteration();
  private readonly lazy: LazyIteration = new LazyIteration(this.plain.nogoods, this.plain.shared);
  private alone: bool = false;
  /** The count of nodes from which the iterations that it begins are lazy. */
  private lazyFrom: i64 = NEVER;

  constructor(private readonly best: BestLine) {}

  trace(tracer: Tracer): void {
    this.lazy.tracer = tracer;
  }

  /** False if there is no room. */
  begin(alone: bool): bool {
    if (!this.plain.prepare(this.best.longest, headStart.peers)) return false;
    this.lazy.reset();
    this.lazyFrom = firstLazyNode();
    const tracer = this.lazy.tracer;
    if (tracer) tracer.reset();
    // The last iteration is all the evidence that a known bound needs, unless the others have to tell which kind suits.
    if (tracer && this.lazyFrom === NEVER) this.best.raiseBound(this.best.longest);
    this.alone = alone;
    this.busy = alone;
    this.isLazy = false;
    if (alone) this.beginIteration(this.prefersLazy);
    else this.lazy.dollsFrom = outcome.nodes + FIRST_REAL_NODES;
    return true;
  }

  run(limit: i64): void {
    const progress = this.isLazy ? this.lazy.run(limit) : this.plain.run(limit);
    if (progress === Progress.Found) {
      this.best.accept(this.isLazy ? this.lazy.writeLine(outcome.line) : this.plain.writeLine(outcome.line));
    } else if (progress === Progress.Exhausted) {
      this.busy = this.alone;
      if (!this.alone) return;
      this.best.raiseBound(outcome.lowerBound + 2);
      if (!this.best.settled) this.beginIteration(this.prefersLazy);
    }
  }

  /** Takes up the branch at `BRANCH`, of the iteration for the lower bound. False if it is no branch of that iteration. */
  take(size: i32): bool {
    const isLazy = LazyBranch.isAtHand(size);
    if (isLazy && this.lazyFrom !== NEVER) this.lazyFrom = 0;
    this.beginIteration((isLazy || size === 0) && this.prefersLazy);
    this.alone = false;
    // Without the room or the switch for a lazy branch, it searches the whole iteration.
    if (size === 0 || isLazy !== this.isLazy) this.busy = true;
    else this.busy = isLazy ? LazyBranch.take(this.lazy, size) : PlainBranch.take(this.plain, size);
    return this.busy;
  }

  /** Writes the branch in hand, and returns its size. */
  write(): i32 {
    if (!this.busy) return NO_BRANCH;
    return this.isLazy ? LazyBranch.write(this.lazy) : PlainBranch.write(this.plain);
  }

  /** The same for a part of it, which it will not search. */
  give(isNeeded: bool): i32 {
    if (!this.busy) return NO_BRANCH;
    if (!this.isLazy && !isNeeded) return NO_BRANCH;
    const size = this.isLazy ? LazyBranch.give(this.lazy, isNeeded) : PlainBranch.give(this.plain);
    if (size !== NO_BRANCH) this.alone = false;
    return size;
  }

  exportNogoods(): i32 {
    return this.plain.shared.hand();
  }

  importNogoods(size: i32): void {
    this.plain.shared.importNogoods(size, this.lazy.dolls);
  }

  private get prefersLazy(): bool {
    return outcome.nodes >= this.lazyFrom;
  }

  private beginIteration(lazily: bool): void {
    this.isLazy = lazily && this.lazy.isReadyFor(outcome.lowerBound, this.best.longest);
    const tracer = this.lazy.tracer;
    if (tracer) {
      // Lazy iterations build on each other's dolls and nogoods, so all are traced. Of plain ones only the last is.
      tracer.isLast = outcome.lowerBound === this.best.longest;
      this.plain.tracer = tracer.isLast ? tracer : null;
      if (tracer.isLast && !this.isLazy) this.plain.forget();
    }
    if (this.isLazy) this.lazy.begin(outcome.lowerBound);
    else this.plain.begin(outcome.lowerBound);
  }
}

function firstLazyNode(): i64 {
  const origin = Board.find(START, HOLE);
  const trip = Grid.steps(origin, Board.find(START, DOUBLE));
  if (!job.uses(CarrilPruning.LazyTrips) || trip < 2) return NEVER;
  if (!job.uses(CarrilPruning.Patience)) return 0;
  const layers = trip - Grid.steps(origin, Grid.goal);
  return layers < FEWEST_LAYERS ? NEVER : PLAIN_NODES >> (layers - FEWEST_LAYERS);
}
