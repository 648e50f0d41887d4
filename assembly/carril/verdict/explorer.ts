import { arena } from "../../arena";
import { job } from "../../job";
import { outcome } from "../../outcome";
import { Grid } from "../grid";
import { Progress } from "../progress";
import { State } from "../state";
import { StateGraph } from "../state-graph";
import { Jams } from "./jams";

/** What each doubling of the visits to a (double, hole) pair adds to a rank, in moves. */
const VISIT_PENALTY = 2;
/** Above any distance plus any penalty. */
export const RANKS = 256 + 32 * VISIT_PENALTY;

/**
 * Greedy best-first search for any line. A state ranks by its clash-free distance plus a penalty that
 * grows with the visits to its (double, hole) pair, which keeps it from shuffling tiles for ever in one spot.
 */
export class Explorer {
  /** The goal state, after `Progress.Found`. */
  found: State | null = null;
  /** The number of open states: stored, with moves still untried. */
  open: i32 = 0;
  /** A stack of open states for each rank. */
  private readonly stacks: StaticArray<usize> = new StaticArray<usize>(RANKS);
  /** No open state ranks below this. */
  private lowest: i32 = 0;
  private visits: usize = 0;
  graph: StateGraph = new StateGraph();

  /** States that `jams` traps are dropped instead of expanded. */
  constructor(private readonly jams: Jams) {}

  reset(graph: StateGraph = this.graph): void {
    this.graph = graph;
    const visitBytes = job.cells * job.cells * 4;
    this.visits = arena.take(visitBytes);
    this.graph.reset();
    if (this.visits) memory.fill(this.visits, 0, visitBytes);
    else this.graph.full = true;
    memory.fill(changetype<usize>(this.stacks), 0, RANKS * 4);
    this.open = 0;
    this.lowest = 0;
  }

  /** Adds a board to search from, unless it has been met. */
  addRoot(board: usize): void {
    const root = this.graph.addRoot(board);
    if (!root) return;
    root.next = this.top(0);
    this.setTop(0, root);
    this.lowest = 0;
    this.open++;
  }

  /** The open state that is next in line. There must be one. */
  get best(): State {
    while (!this.top(this.lowest)) this.lowest++;
    return <State>this.top(this.lowest);
  }

  @inline top(rank: i32): State | null {
    return changetype<State | null>(this.stacks[rank]);
  }

  @inline setTop(rank: i32, state: State | null): void {
    this.stacks[rank] = changetype<usize>(state);
  }

  run(limit: i64): Progress {
    const graph = this.graph;
    const jams = this.jams;
    const visits = this.visits;
    const cells: u32 = job.cells;
    const goal = Grid.goal;
    let nodes = outcome.nodes;
    let lowest = this.lowest;
    let open = this.open;
    let found: State | null = null;
    while (open > 0 && nodes < limit && !graph.full && !found) {
      while (!this.top(lowest)) lowest++;
      const state = changetype<State>(this.top(lowest));
      this.setTop(lowest, state.next);
      open--;
      nodes++;
      if (jams.found > 0 && jams.drop(state)) continue;
      for (let sides: u32 = state.untried; sides; sides &= sides - 1) {
        const child = graph.addChild(state, ctz(sides), goal);
        if (!child) continue;
        if (child.double === goal) {
          found = child;
          break;
        }
        const counter = visits + (child.double * cells + child.hole) * 4;
        const count = load<u32>(counter) + 1;
        store<u32>(counter, count);
        const rank = Grid.distance(child.double, child.hole) + VISIT_PENALTY * (31 - clz(count));
        child.next = this.top(rank);
        this.setTop(rank, child);
        lowest = min(lowest, rank);
        open++;
      }
    }
    outcome.nodes = nodes;
    this.lowest = lowest;
    this.open = open;
    this.found = found;
    if (found) return Progress.Found;
    if (graph.full) return Progress.OutOfMemory;
    return open > 0 ? Progress.Paused : Progress.Exhausted;
  }
}
