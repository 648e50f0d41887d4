import { arena } from "../../arena";
import { job } from "../../job";
import { outcome } from "../../outcome";
import { Grid } from "../grid";
import { Progress } from "../progress";
import { Scene } from "../scene";
import { State } from "../state";
import { StateGraph } from "../state-graph";
import { DeadEnds } from "./dead-ends";

/** What each doubling of a count adds to a rank, in moves. */
const PENALTY = 2;
/** Above any distance plus both penalties. */
export const RANKS = 256 + 32 * PENALTY;

/**
 * Greedy best-first search for any line. A state ranks by its distance, and by how often the search has seen its scene, and
 * its double and hole. A large dead end fills the counts of all scenes alike, and only the second count leads out of it.
 */
export class GreedySearch {
  /** The goal state, after `Progress.Found`. */
  found: State | null = null;
  /** The number of open states: stored, with moves still untried. */
  open: i32 = 0;
  /** A stack of open states for each rank. */
  private readonly stacks: StaticArray<usize> = new StaticArray<usize>(RANKS);
  /** No open state ranks below this. */
  private lowest: i32 = 0;
  /** Two bytes that stop at 65,535: for each hash of a scene, and then for each double and hole. */
  private counts: usize = 0;
  graph: StateGraph = new StateGraph();

  /** States that `deadEnds` traps are dropped instead of expanded. */
  constructor(private readonly deadEnds: DeadEnds) {}

  reset(graph: StateGraph = this.graph): void {
    this.graph = graph;
    const bytes = 2 * ((1 << sceneBits()) + job.cells * job.cells);
    this.counts = arena.take(bytes);
    this.graph.reset();
    if (this.counts) memory.fill(this.counts, 0, bytes);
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
    const deadEnds = this.deadEnds;
    const scenes = this.counts;
    const pairs = scenes + (2 << sceneBits());
    const cells: u32 = job.cells;
    const sceneShift = 32 - sceneBits();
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
      if (deadEnds.found > 0 && deadEnds.drop(state)) continue;
      for (let sides: u32 = state.untried; sides; sides &= sides - 1) {
        const child = graph.addChild(state, ctz(sides), goal);
        if (!child) continue;
        if (child.double === goal) {
          found = child;
          break;
        }
        const scene = Scene.hash(
          Scene.tiles(child.board, child.double),
          ((<u32>child.double) << 8) | child.hole,
        );
        const pair = <u32>child.double * cells + child.hole;
        const doublings =
          GreedySearch.count(scenes + (scene >> sceneShift) * 2) + GreedySearch.count(pairs + pair * 2);
        const rank = Grid.distance(child.double, child.hole) + PENALTY * doublings;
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

  /** Adds one, and returns how often the count has doubled. */
  @inline private static count(counter: usize): i32 {
    const count = <u32>load<u16>(counter) + 1;
    store<u16>(counter, count - (count >> 16));
    return 31 - clz(count);
  }
}

function sceneBits(): u32 {
  return job.cells > 16 ? 14 : 12;
}
