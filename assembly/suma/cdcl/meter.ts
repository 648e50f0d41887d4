// What each piece of work costs, roughly in proportion to its time.

/** For each link of a sweep, and for each pair of a choice. */
export const PAIR_EFFORT = 1;
export const WATCHER_EFFORT = 2;
/** For a literal that is propagated, and for a watched clause that has to be read. */
export const LITERAL_EFFORT = 6;
/** For each tile of a deadlock that is written out, and for each when the links are sorted. */
export const TILE_EFFORT = 28;
/** For each tile that is counted among those that stay. */
export const COUNT_EFFORT = 2;
/** A node of backjumping on a large board. */
const NODE_EFFORT = 160;

/** Turns clause learning's work into nodes, so that budgets and slices mean the same as in backjumping. */
@final
@unmanaged
class Meter {
  effort: i32;

  @inline add(effort: i32): void {
    this.effort += effort;
  }

  /** The nodes that the work since the last reading comes to: at least one. */
  read(): i32 {
    const nodes = 1 + this.effort / NODE_EFFORT;
    this.effort = 0;
    return nodes;
  }
}

export const meter = changetype<Meter>(memory.data(offsetof<Meter>(), 4));
