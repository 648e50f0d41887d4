import { graph } from "./graph";
import { joined, Literal, opposite } from "./literal";
import { TRUE, trail, truthOf } from "./trail";

/** A probe goes this much of the way from the lower bound to the upper. */
const PROBE_DIVISOR = 3;

/** The literal which says that more pairs than this stay. No clause denies it, and only a probe chooses its opposite. */
export function keepsMoreThan(pairs: i32): Literal {
  return joined(graph.pairs + pairs);
}

/** How many pairs stay on the board after the line that is sought. */
@final
@unmanaged
class Bounds {
  /** No line keeps fewer. */
  least: i32;
  /** A line that keeps more is no better than the best. It only falls. */
  most: i32;
  /** What the count is held to: `most`, or less during a probe. */
  limit: i32;

  reset(most: i32): void {
    this.least = 0;
    this.tighten(most);
  }

  /** At level 0. */
  tighten(most: i32): void {
    this.most = most;
    this.limit = most;
  }

  /** At level 0: takes in what the probes have refuted. */
  update(): void {
    for (let pairs = this.least; pairs < this.most; pairs++) {
      if (truthOf[keepsMoreThan(pairs)] === TRUE) this.least = pairs + 1;
    }
  }

  /** At level 0: assumes a tighter bound as the first choice, if there is one left to try. */
  probe(): bool {
    if (this.least >= this.most) return false;
    this.limit = this.least + (this.most - this.least) / PROBE_DIVISOR;
    trail.choose(opposite(keepsMoreThan(this.limit)));
    return true;
  }

  @inline endProbe(): void {
    this.limit = this.most;
  }
}

export const bounds = changetype<Bounds>(memory.data(offsetof<Bounds>(), 4));
