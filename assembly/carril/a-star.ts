import { job } from "../job";
import { outcome } from "../outcome";
import { START } from "./board";
import { Grid } from "./grid";
import { Progress } from "./progress";
import { State } from "./state";
import { StateGraph } from "./state-graph";

/**
 * A* on the clash-free distance, with partial expansion. A move either keeps moves + distance or raises it
 * by two, so two stacks make the queue, and each state is first met on a shortest path.
 */
export class AStar {
  /** Every shorter line has been ruled out. */
  bound: i32 = 0;
  found: State | null = null;
  private readonly graph: StateGraph = new StateGraph();
  /** States with untried moves that stay within the bound. */
  private current: State | null = null;
  /** States whose untried moves are all detours, due when the bound rises. */
  private deferred: State | null = null;
  /** The states of the last bound whose detours are being made. */
  private due: State | null = null;

  begin(): void {
    this.graph.reset();
    const root = this.graph.addRoot(START);
    this.current = root;
    this.deferred = null;
    this.due = null;
    if (!root) return;
    root.next = null;
    this.bound = Grid.distance(root.double, root.hole);
  }

  /** `Exhausted` when there is no line within `longest` moves. */
  run(limit: i64, longest: i32): Progress {
    const graph = this.graph;
    const goal: u32 = job.cols - 1;
    while (!graph.full) {
      let state = this.current;
      let sides: u32 = 0;
      if (!state && !this.due) {
        this.bound = this.deferred ? this.bound + 2 : i32.MAX_VALUE;
        if (this.bound > longest || !this.deferred) return Progress.Exhausted;
        this.due = this.deferred;
        this.deferred = null;
      }
      if (outcome.nodes >= limit) return Progress.Paused;
      outcome.nodes++;
      if (state) {
        this.current = state.next;
        sides = state.untried & Grid.tightSides(state.double, state.hole);
        state.untried ^= <u8>sides;
        if (state.untried) {
          state.next = this.deferred;
          this.deferred = state;
        }
      } else {
        state = changetype<State>(this.due);
        this.due = state.next;
        sides = state.untried;
      }
      for (; sides; sides &= sides - 1) {
        const child = graph.addChild(state, ctz(sides), goal);
        if (!child) continue;
        if (child.double === goal) {
          this.found = child;
          return Progress.Found;
        }
        child.next = this.current;
        this.current = child;
      }
    }
    return Progress.OutOfMemory;
  }
}
