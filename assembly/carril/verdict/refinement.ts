import { arena } from "../../arena";
import { outcome } from "../../outcome";
import { Board, HOLE } from "../board";
import { MOST_CELLS } from "../grid";
import { Progress } from "../progress";
import { State } from "../state";
import { DeadEndPattern, DeadEnds } from "./dead-ends";
import { impassableTile } from "./deadlock";
import { Flaws } from "./flaws";
import { GreedySearch, RANKS } from "./greedy-search";

/** The board that the refinement tries to prove lost. */
const SUBJECT = memory.data(MOST_CELLS, 16);

/**
 * Counterexample-guided abstraction refinement, which drops hopeless open states from the real search. It refines a projection
 * until it proves the best open state lost, then sweeps the open states for all that it proves lost too.
 */
export class Refinement {
  /** The nodes that the refinement took to find its pattern, or 0 if it found none. */
  cost: i64 = 0;
  /** The end of a real winning line, after `Progress.Found`. */
  found: State | null = null;

  private readonly relaxed: GreedySearch;
  private pattern: DeadEndPattern;
  /** The real state that `SUBJECT` copies, or null if that is a state of an earlier projection. */
  private source: State | null = null;
  private budget: i64 = 0;
  private mark: usize = 0;
  private began: i64 = 0;
  private giveUpAt: i64 = 0;

  private sweeping: bool = false;
  /** Cleared once a search of the sweep fails: its states are undecided, so no later one may rely on them. */
  private mayExtend: bool = false;
  private rank: i32 = 0;
  private lastKept: State | null = null;

  constructor(
    private readonly real: GreedySearch,
    private readonly deadEnds: DeadEnds,
  ) {
    this.relaxed = new GreedySearch(deadEnds);
    this.pattern = deadEnds.spare;
  }

  begin(budget: i64): void {
    this.mark = arena.mark();
    this.began = outcome.nodes;
    this.cost = 0;
    this.sweeping = false;
    this.pattern = this.deadEnds.spare;
    this.source = this.real.best;
    const impassable = impassableTile((<State>this.source).board);
    // That tile's projection is sure to be exhausted, however large it is.
    this.budget = impassable === HOLE ? budget : i32.MAX_VALUE;
    this.aimAtBest(this.real, this.budget, impassable);
  }

  /** `Exhausted` when the refinement is over, whatever it achieved. */
  run(limit: i64): Progress {
    let progress = Progress.Paused;
    while (progress === Progress.Paused && outcome.nodes < limit) {
      progress = this.sweeping ? this.sweep(limit) : this.refine(limit);
    }
    if (progress === Progress.Exhausted && !this.sweeping) arena.release(this.mark);
    return progress;
  }

  private aimAtBest(search: GreedySearch, budget: i64, kept: u32 = HOLE): void {
    this.giveUpAt = outcome.nodes + budget;
    Board.copy(SUBJECT, search.best.board, Board.bytes());
    Flaws.observe(search);
    this.pattern.projection.keepNone();
    this.pattern.projection.keep(kept);
    this.searchSubject();
  }

  private searchSubject(): void {
    arena.release(this.mark);
    this.relaxed.reset(this.pattern.graph);
    this.relaxed.addRoot(this.pattern.projection.of(SUBJECT));
  }

  private refine(limit: i64): Progress {
    const progress = this.relaxed.run(min(limit, this.giveUpAt));
    if (progress === Progress.Found) return this.learnFrom(<State>this.relaxed.found);
    if (progress === Progress.Exhausted) return this.beginSweep();
    if (progress === Progress.OutOfMemory) return Progress.Exhausted;
    if (outcome.nodes < this.giveUpAt) return Progress.Paused;
    if (!this.source) return Progress.Exhausted;
    // The projection may have run into a dead end of its own, behind which its kept tiles roam for ever.
    this.source = null;
    this.aimAtBest(this.relaxed, this.budget / 2);
    return Progress.Paused;
  }

  private learnFrom(goal: State): Progress {
    const moves = goal.depth();
    const line = arena.take(moves);
    if (!line) return Progress.Exhausted;
    goal.writeLine(line, moves);
    const tile = Flaws.tileToKeep(this.pattern.projection, SUBJECT, line, moves);
    if (tile === HOLE) {
      if (!this.source) return Progress.Exhausted;
      goal.ancestor(moves - 1).parent = this.source;
      this.found = goal;
      return Progress.Found;
    }
    this.pattern.projection.keep(tile);
    this.searchSubject();
    return Progress.Paused;
  }

  private beginSweep(): Progress {
    this.pattern.lostBelow = this.pattern.graph.watermark;
    this.deadEnds.keepSpare();
    this.cost = outcome.nodes - this.began;
    this.giveUpAt += this.budget + this.real.open;
    this.sweeping = true;
    this.mayExtend = true;
    this.rank = 0;
    this.lastKept = null;
    return Progress.Paused;
  }

  /** Takes one step: to the next rank, through one open state, or through some search on its behalf. */
  private sweep(limit: i64): Progress {
    if (this.mayExtend && this.relaxed.open > 0) {
      this.extend(limit);
      return Progress.Paused;
    }
    const lastKept = this.lastKept;
    const state = lastKept ? lastKept.next : this.real.top(this.rank);
    if (!state) {
      this.lastKept = null;
      return ++this.rank < RANKS ? Progress.Paused : Progress.Exhausted;
    }
    outcome.nodes++;
    const next = state.next;
    if (this.deadEnds.drop(state)) {
      if (lastKept) lastKept.next = next;
      else this.real.setTop(this.rank, next);
      this.real.open--;
    } else if (this.mayExtend) {
      this.relaxed.addRoot(this.pattern.projection.of(state.board));
      this.mayExtend = !this.pattern.graph.full;
    } else {
      this.lastKept = state;
    }
    return Progress.Paused;
  }

  private extend(limit: i64): void {
    const progress = this.relaxed.run(min(limit, this.giveUpAt));
    if (progress === Progress.Exhausted) this.pattern.lostBelow = this.pattern.graph.watermark;
    else if (progress !== Progress.Paused || outcome.nodes >= this.giveUpAt) this.mayExtend = false;
  }
}
