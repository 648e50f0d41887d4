import { arena } from "../../arena";
import { job } from "../../job";
import { outcome } from "../../outcome";
import { Grid } from "../grid";
import { Progress } from "../progress";
import { State } from "../state";
import { StateGraph } from "../state-graph";

export const NO_QUOTA = u32.MAX_VALUE;

/**
 * A* on the clash-free distance, with partial expansion. A move either keeps moves + distance or raises it
 * by two, so stacks make the queue, and each state is first met on a shortest path.
 *
 * With a quota it is a beam: each bound admits only so many states for each (double, hole) pair. That cuts
 * the crowd near the start and spares the few states that get far.
 */
export class AStar {
  /** Moves + distance of the states in hand. */
  bound: i32 = 0;
  /** No line is shorter: the last bound entered while `complete`. */
  proved: i32 = 0;
  /** It began at the start, and no state has been turned away by the quota. */
  complete: bool = true;
  found: State | null = null;
  private readonly graph: StateGraph = new StateGraph();
  private quota: u32 = 0;
  private admitted: usize = 0;
  /** States with untried moves that stay within the bound. */
  private current: State | null = null;
  /** States whose untried moves are all detours, due when the bound rises. */
  private deferred: State | null = null;
  /** The states of the last bound whose detours are being made. */
  private due: State | null = null;

  /** Searches from a board that lies `opening` moves into the game. Only with none can it prove anything. */
  begin(board: usize, opening: i32, quota: u32): void {
    this.quota = quota;
    this.complete = opening === 0;
    this.admitted = arena.take(job.cells * job.cells * 4);
    this.graph.reset();
    if (!this.admitted) this.graph.full = true;
    const root = this.graph.addRoot(board);
    this.current = root;
    this.deferred = null;
    this.due = null;
    this.proved = 0;
    if (!root) return;
    root.next = null;
    this.enterBound(opening + Grid.distance(root.double, root.hole));
  }

  /** `Exhausted` when it finds no line within `longest` moves. */
  run(limit: i64, longest: i32): Progress {
    const graph = this.graph;
    const goal = Grid.goal;
    const cells: u32 = job.cells;
    while (!graph.full) {
      if (!this.current && !this.due) {
        if (!this.deferred || this.bound + 2 > longest) return Progress.Exhausted;
        this.enterBound(this.bound + 2);
      }
      if (outcome.nodes >= limit) return Progress.Paused;
      outcome.nodes++;
      const state = changetype<State>(this.current ? this.current : this.due);
      for (let sides = this.takeMoves(state); sides; sides &= sides - 1) {
        const from = Grid.neighbour(state.hole, ctz(sides));
        const double: u32 = from === state.double ? state.hole : state.double;
        const admitted = this.admitted + (double * cells + from) * 4;
        if (load<u32>(admitted) === this.quota) {
          this.complete = false;
          continue;
        }
        const child = graph.addChild(state, ctz(sides), goal);
        if (!child) continue;
        if (double === goal) {
          this.found = child;
          return Progress.Found;
        }
        store<u32>(admitted, load<u32>(admitted) + 1);
        child.next = this.current;
        this.current = child;
      }
    }
    return Progress.OutOfMemory;
  }

  private enterBound(bound: i32): void {
    this.bound = bound;
    if (this.complete) this.proved = bound;
    this.due = this.deferred;
    this.deferred = null;
    memory.fill(this.admitted, 0, job.cells * job.cells * 4);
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
