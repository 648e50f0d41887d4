import { arena } from "../../arena";
import { job } from "../../job";
import { CarrilPruning } from "../pruning";
import { State } from "../state";
import { StateGraph } from "../state-graph";

/**
 * IDA*'s table. An entry means "covered elsewhere in this search", and is no bound for another root.
 * Once full it takes no new states, so it keeps those nearest the root, which save most.
 */
export class Transpositions {
  private readonly graph: StateGraph = new StateGraph();
  private usable: bool = false;
  private reserve: u64 = 0;
  /** Added to each slack that is noted, and raised past all of them to forget. */
  private floor: i32 = 0;
  private highest: i32 = 0;

  /** The table grows only while the arena has more than `reserve` free. */
  reset(reserve: u64): void {
    this.graph.reset();
    this.usable = job.uses(CarrilPruning.TranspositionTable) && !this.graph.full;
    this.reserve = reserve;
    this.floor = 0;
    this.highest = 0;
  }

  forget(): void {
    this.floor = this.highest + 1;
  }

  find(board: usize): State | null {
    return this.usable ? this.graph.find(board) : null;
  }

  /** Notes a visit. False if the board has been searched, or is being searched, with as much slack. */
  admits(board: usize, slack: i32): bool {
    if (!this.usable) return true;
    let state = this.graph.find(board);
    if (state && state.slack >= this.floor + slack) return false;
    if (!state && arena.available > this.reserve) state = this.graph.addRoot(board);
    if (state) state.slack = this.floor + slack;
    this.highest = max(this.highest, this.floor + slack);
    return true;
  }
}
