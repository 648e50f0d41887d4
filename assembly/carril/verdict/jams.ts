import { job } from "../../job";
import { outcome } from "../../outcome";
import { Board, START } from "../board";
import { Grid, MOST_CELLS } from "../grid";
import { StateGraph } from "../state-graph";
import { Projection } from "./projection";

/** Each costs the real search a look-up for every state. */
const REMEMBERED_JAMS = 4;

/** For each place, whether the tile dealt to it has been part of a jam. */
const JAMMED = memory.data(MOST_CELLS);
const WITNESS = memory.data(MOST_CELLS);

/** Positions of one projection, each of which stands for lost real positions only. */
export class Jam {
  readonly projection: Projection = new Projection();
  readonly graph: StateGraph = new StateGraph();
  /** The states below this address are lost, since their search was exhausted. */
  lostBelow: usize = 0;

  traps(board: usize): bool {
    const image = changetype<usize>(this.graph.find(this.projection.of(board)));
    return image !== 0 && image < this.lostBelow;
  }
}

/** The latest jams found in a deal, and a spare one to try the next projection in. */
export class Jams {
  found: i32 = 0;
  private readonly ring: StaticArray<Jam> = new StaticArray<Jam>(REMEMBERED_JAMS + 1);

  constructor() {
    for (let i = 0; i <= REMEMBERED_JAMS; i++) this.ring[i] = new Jam();
  }

  get spare(): Jam {
    return this.ring[this.found % (REMEMBERED_JAMS + 1)];
  }

  reset(): void {
    if (this.found) memory.fill(JAMMED, 0, MOST_CELLS);
    this.found = 0;
  }

  keepSpare(): void {
    const projection = this.spare.projection;
    for (let place = 0; place < job.cells; place++) {
      if (projection.names(Board.at(START, Grid.cellAt(place)))) store<bool>(JAMMED + place, true);
    }
    this.found++;
  }

  trap(board: usize): bool {
    for (let i = this.found - 1; i >= max(0, this.found - REMEMBERED_JAMS); i--) {
      if (this.ring[i % (REMEMBERED_JAMS + 1)].traps(board)) return true;
    }
    return false;
  }

  reportWitness(): void {
    outcome.witness = WITNESS;
    for (let place = 0; place < job.cells; place++) {
      if (load<bool>(JAMMED + place)) store<u8>(WITNESS + outcome.witnessSize++, place);
    }
  }
}
