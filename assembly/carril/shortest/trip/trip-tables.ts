import { arena } from "../../../arena";
import { Grid } from "../../grid";
import { Bridges } from "./bridges";
import { Dolls } from "./dolls";
import { Layers } from "./layers";

/** With more, lines go round in circles, which only a transposition table cuts. */
const MOST_SLACK = 40;
const UNPREPARED = -1;

/** What the lazy iterations on a deal have in common. It is made when the first needs it. */
export class TripTables {
  readonly bridges: Bridges = new Bridges();
  readonly dolls: Dolls = new Dolls(this.bridges);
  /** The greatest bound that they are for. */
  longest: i32 = UNPREPARED;

  /** Forgets the last deal. */
  reset(): void {
    this.longest = UNPREPARED;
    this.dolls.drop();
  }

  /** The first call prepares them for bounds up to `longest`, if there is room. */
  areReadyFor(bound: i32, longest: i32): bool {
    if (this.longest === UNPREPARED) {
      const mark = arena.mark();
      Layers.prepare();
      this.longest = min(longest, Grid.distance(Layers.double, Layers.origin) + 2 * MOST_SLACK);
      if (!this.bridges.prepare() || !this.dolls.prepare()) {
        this.longest = 0;
        arena.release(mark);
      }
    }
    return bound <= this.longest;
  }
}
