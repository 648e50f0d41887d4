import { arena } from "../../arena";
import { job } from "../../job";
import { outcome } from "../../outcome";
import { Grid } from "../grid";
import { Progress } from "../progress";
import { Scene } from "../scene";
import { State } from "../state";
import { StateGraph } from "../state-graph";
import { DeadEnds } from "./dead-ends";

/** What each doubling of a scene's count adds to a rank, in moves. */
const SCENE_PENALTY = 3;
/** Above any distance plus any penalty. */
export const RANKS = 256 + 16 * SCENE_PENALTY;

/** Greedy best-first search for any line. A state ranks by its distance, and by how often the search has seen its scene. */
export class GreedySearch {
  /** The goal state, after `Progress.Found`. */
  found: State | null = null;
  /** The number of open states: stored, with moves still untried. */
  open: i32 = 0;
  /** A stack of open states for each rank. */
  private readonly stacks: StaticArray<usize> = new StaticArray<usize>(RANKS);
  /** No open state ranks below this. */
  private lowest: i32 = 0;
  /** By the hash of a scene, how often it has come up: two bytes that stop at 65,535. */
  private scenes: usize = 0;
  graph: StateGraph = new StateGraph();

  /** States that `deadEnds` traps are dropped instead of expanded. */
  constructor(private readonly deadEnds: DeadEnds) {}

  reset(graph: StateGraph = this.graph): void {
    this.graph = graph;
    this.scenes = arena.take(2 << sceneBits());
    this.graph.reset();
    if (this.scenes) memory.fill(this.scenes, 0, 2 << sceneBits());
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
    const scenes = this.scenes;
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
        const counter = scenes + (scene >> sceneShift) * 2;
        const count = <u32>load<u16>(counter) + 1;
        store<u16>(counter, count - (count >> 16));
        const rank = Grid.distance(child.double, child.hole) + SCENE_PENALTY * (31 - clz(count));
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

function sceneBits(): u32 {
  return job.cells > 16 ? 14 : 12;
}
