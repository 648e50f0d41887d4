import { outcome } from "./outcome";

const MOST_STAGES = 16;
const MOST_PASSES = 2048;
const NO_PASS = -1;

/** Doubles: the nodes of each stage, and a bound and its nodes for each pass. */
export const STAGE_NODES = memory.data(MOST_STAGES * 8, 8);
export const PASSES = memory.data(MOST_PASSES * 16, 8);

function addTo(address: usize, nodes: f64): void {
  store<f64>(address, load<f64>(address) + nodes);
}

/**
 * Where the nodes of a batch of one went. Every node belongs to the stage that was last entered, the game's first
 * until one is, so the stages add up to `outcome.nodes`. A search only says when it turns to another stage.
 */
class Stats {
  private stage: i32 = 0;
  private bound: i32 = NO_PASS;
  private counted: i64 = 0;
  private passes: i32 = 0;

  reset(): void {
    this.stage = 0;
    this.bound = NO_PASS;
    this.counted = 0;
    this.clear();
  }

  clear(): void {
    memory.fill(STAGE_NODES, 0, MOST_STAGES * 8);
    this.passes = 0;
  }

  /** With a `bound`, the nodes also belong to the pass that looks for a line of that length. */
  enter(stage: i32, bound: i32 = NO_PASS): void {
    this.settle();
    this.stage = stage;
    this.bound = bound;
  }

  /** Books the nodes so far, and returns the number of passes. */
  settle(): i32 {
    const nodes = <f64>(outcome.nodes - this.counted);
    this.counted = outcome.nodes;
    if (nodes <= 0) return this.passes;
    addTo(STAGE_NODES + <usize>this.stage * 8, nodes);
    if (this.bound === NO_PASS) return this.passes;
    let last = PASSES + <usize>(this.passes - 1) * 16;
    if (this.passes === 0 || (load<f64>(last) !== <f64>this.bound && this.passes < MOST_PASSES)) {
      last += 16;
      this.passes++;
      store<f64>(last, <f64>this.bound);
      store<f64>(last + 8, 0);
    }
    addTo(last + 8, nodes);
    return this.passes;
  }
}

export const stats = new Stats();
