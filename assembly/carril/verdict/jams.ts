import { evidence } from "../../evidence";
import { job } from "../../job";
import { outcome } from "../../outcome";
import { Board, START } from "../board";
import { Grid, MOST_CELLS } from "../grid";
import { DROPPED, State } from "../state";
import { StateGraph } from "../state-graph";
import { Projection } from "./projection";

/** Each costs the real search a look-up for every state. */
const REMEMBERED_JAMS = 4;
/** A certificate needs the older ones too. Each is made when it is first needed, and takes 400 bytes of fixed memory. */
const MOST_KEPT_JAMS = 512;

/** For each place, whether the tile dealt to it has been part of a jam. */
const JAMMED = memory.data(MOST_CELLS);
const WITNESS = memory.data(MOST_CELLS);

/** Positions of one projection, each of which stands for lost real positions only. */
export class Jam {
  readonly projection: Projection = new Projection();
  readonly graph: StateGraph = new StateGraph();
  /** The states below this address are lost, since their search was exhausted. */
  lostBelow: usize = 0;

  lostImage(board: usize): State | null {
    const image = this.graph.find(this.projection.of(board));
    return changetype<usize>(image) < this.lostBelow ? image : null;
  }
}

/** The latest jams found in a deal, and a spare one to try the next projection in. */
export class Jams {
  found: i32 = 0;
  private readonly ring: StaticArray<Jam | null> = new StaticArray<Jam | null>(MOST_KEPT_JAMS);
  private ringSize: i32 = REMEMBERED_JAMS + 1;

  get spare(): Jam {
    const place = this.found % this.ringSize;
    if (!this.ring[place]) this.ring[place] = new Jam();
    return this.at(place);
  }

  get areAllKept(): bool {
    return this.found < this.ringSize;
  }

  @inline at(number: i32): Jam {
    return changetype<Jam>(this.ring[number % this.ringSize]);
  }

  reset(): void {
    if (this.found) memory.fill(JAMMED, 0, MOST_CELLS);
    this.found = 0;
    this.ringSize = evidence.isWanted ? MOST_KEPT_JAMS : REMEMBERED_JAMS + 1;
  }

  keepSpare(): void {
    const projection = this.spare.projection;
    for (let place = 0; place < job.cells; place++) {
      if (projection.names(Board.at(START, Grid.cellAt(place)))) store<bool>(JAMMED + place, true);
    }
    this.found++;
  }

  /** Whether a recent jam has this open state, which is then marked as dropped. */
  drop(state: State): bool {
    for (let i = this.found - 1; i >= max(0, this.found - REMEMBERED_JAMS); i--) {
      const image = this.at(i).lostImage(state.board);
      if (!image) continue;
      state.untried = DROPPED;
      state.parent = image;
      state.slack = i;
      return true;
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
