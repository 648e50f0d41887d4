import { outcome } from "../../outcome";
import { stats } from "../../stats";
import { START } from "../board";
import { Grid } from "../grid";
import { Progress } from "../progress";
import { CarrilStage } from "../pruning";
import { State } from "../state";
import { StateGraph } from "../state-graph";

/**
 * A* on the clash-free distance, with partial expansion. A move either keeps moves + distance or raises it
 * by two, so stacks make the queue, and each state is first met on a shortest path.
 */
export class AStar {
  /** Moves + distance of the states in hand. No line is shorter. */
  bound: i32 = 0;
  found: State | null = null;
  readonly graph: StateGraph = new StateGraph();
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
    this.bound = 0;
    if (!root) return;
    root.next = null;
    this.enterBound(Grid.distance(root.double, root.hole));
  }

  /** `Exhausted` when it finds no line within `longest` moves. */
  run(limit: i64, longest: i32): Progress {
    const graph = this.graph;
    const goal = Grid.goal;
    while (!graph.full) {
      if (!this.current && !this.due) {
        if (!this.deferred || this.bound + 2 > longest) return Progress.Exhausted;
        this.enterBound(this.bound + 2);
      }
      if (outcome.nodes >= limit) return Progress.Paused;
      outcome.nodes++;
      const state = changetype<State>(this.current ? this.current : this.due);
      for (let sides = this.takeMoves(state); sides; sides &= sides - 1) {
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

  private enterBound(bound: i32): void {
    this.bound = bound;
    stats.enter(CarrilStage.AStar, bound);
    this.due = this.deferred;
    this.deferred = null;
  }

  /** Pops the state, and returns the sides of its moves that belong to this bound. */
  @inline private takeMoves(state: State): u32 {
    if (!this.current) {
      this.due = state.next;
      return state.untried;
    }
    this.current = state.next;
    const sides = state.untried & Grid.tightSides(state.double, state.hole);
    state.untried ^= <u8>sides;
    if (state.untried) {
      state.next = this.deferred;
      this.deferred = state;
    }
    return sides;
  }
}
