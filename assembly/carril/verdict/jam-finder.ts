import { arena } from "../../arena";
import { job } from "../../job";
import { outcome } from "../../outcome";
import { FIRST_TILE } from "../board";
import { Grid, MOST_CELLS } from "../grid";
import { Progress } from "../progress";
import { State } from "../state";
import { Explorer, RANKS } from "./explorer";
import { Projection } from "./projection";

/** For each cell, whether the tile dealt to it has been part of a jam. */
const JAMMED = memory.data(MOST_CELLS);
const WITNESS = memory.data(MOST_CELLS);

/**
 * Drops hopeless open states from the real search, a round at a time. A round first refines a projection
 * until the best open state is lost in it, then sweeps the open states for all that are lost in it too.
 */
export class JamFinder {
  /** Whether any state of this deal has been dropped. */
  foundJam: bool = false;
  /** The nodes that the round took to find its jam, or 0 if it found none. */
  cost: i64 = 0;
  /** The end of a real winning line, after `Progress.Found`. */
  found: State | null = null;

  private readonly relaxed: Explorer = new Explorer();
  private source: State | null = null;
  private mark: usize = 0;
  private began: i64 = 0;
  private giveUpAt: i64 = 0;

  /** Projected states below this address are lost, since their search was exhausted. */
  private lostBelow: usize = 0;
  /** Cleared once a search of the sweep fails: its states are undecided, so no later one may rely on them. */
  private mayExtend: bool = false;
  private rank: i32 = 0;
  private lastKept: State | null = null;

  constructor(private readonly real: Explorer) {}

  beginDeal(): void {
    if (this.foundJam) memory.fill(JAMMED, 0, MOST_CELLS);
    this.foundJam = false;
  }

  beginRound(budget: i64): void {
    this.mark = arena.mark();
    this.began = outcome.nodes;
    this.giveUpAt = outcome.nodes + budget;
    this.cost = 0;
    let rank = 0;
    while (!this.real.top(rank)) rank++;
    this.source = this.real.top(rank);
    Projection.observe(this.real);
    Projection.keepNone();
    this.searchFromSource();
  }

  /** `Exhausted` when the round is over, whatever it achieved. */
  run(limit: i64): Progress {
    let progress = Progress.Paused;
    while (progress === Progress.Paused && outcome.nodes < limit) {
      progress = this.cost ? this.sweep(limit) : this.refine(limit);
    }
    if (progress === Progress.Exhausted) arena.release(this.mark);
    return progress;
  }

  reportWitness(): void {
    outcome.witness = WITNESS;
    for (let place = 0; place < job.cells; place++) {
      if (load<bool>(JAMMED + Grid.cellAt(place))) store<u8>(WITNESS + outcome.witnessSize++, place);
    }
  }

  private searchFromSource(): void {
    const source = <State>this.source;
    arena.release(this.mark);
    this.relaxed.reset();
    this.relaxed.addRoot(Projection.of(source.board));
  }

  private refine(limit: i64): Progress {
    const progress = this.relaxed.run(min(limit, this.giveUpAt));
    if (progress === Progress.Found) return this.learnFrom(<State>this.relaxed.found);
    if (progress === Progress.Exhausted) return this.beginSweep();
    return progress === Progress.Paused && outcome.nodes < this.giveUpAt ? progress : Progress.Exhausted;
  }

  private learnFrom(goal: State): Progress {
    const source = <State>this.source;
    const moves = goal.depth();
    const line = arena.take(moves);
    if (!line) return Progress.Exhausted;
    goal.writeLine(line, moves);
    if (Projection.refine(source, line, moves)) {
      this.searchFromSource();
      return Progress.Paused;
    }
    goal.ancestor(moves - 1).parent = source;
    this.found = goal;
    return Progress.Found;
  }

  private beginSweep(): Progress {
    for (let cell = 0; cell < job.cells; cell++) {
      if (Projection.keeps(FIRST_TILE + cell)) store<bool>(JAMMED + cell, true);
    }
    this.foundJam = true;
    this.cost = outcome.nodes - this.began;
    this.giveUpAt += this.giveUpAt - this.began + this.real.open;
    this.lostBelow = this.relaxed.graph.watermark;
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
    const board = Projection.of(state.board);
    const image = this.relaxed.graph.find(board);
    if (image && changetype<usize>(image) < this.lostBelow) {
      if (lastKept) lastKept.next = state.next;
      else this.real.setTop(this.rank, state.next);
      this.real.open--;
    } else if (this.mayExtend) {
      this.relaxed.addRoot(board);
      this.mayExtend = !this.relaxed.graph.full;
    } else {
      this.lastKept = state;
    }
    return Progress.Paused;
  }

  private extend(limit: i64): void {
    const progress = this.relaxed.run(min(limit, this.giveUpAt));
    if (progress === Progress.Exhausted) this.lostBelow = this.relaxed.graph.watermark;
    else if (progress !== Progress.Paused || outcome.nodes >= this.giveUpAt) this.mayExtend = false;
  }
}
