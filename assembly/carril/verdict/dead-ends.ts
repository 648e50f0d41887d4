import { evidence } from "../../evidence";
import { job } from "../../job";
import { outcome } from "../../outcome";
import { FIRST_TILE } from "../board";
import { Grid, MOST_CELLS } from "../grid";
import { DROPPED, State } from "../state";
import { StateGraph } from "../state-graph";
import { Projection } from "./projection";

/** Each costs the real search a look-up for every state. */
const REMEMBERED_PATTERNS = 4;
/** A certificate needs the older ones too. Each is made when it is first needed, and takes 400 bytes of fixed memory. */
const MOST_KEPT_PATTERNS = 512;

/** For each place, whether the tile dealt to it has been part of a pattern. */
const IS_WITNESS = memory.data(MOST_CELLS);
const WITNESS = memory.data(MOST_CELLS);
/** Whether any place is marked. The solver and the certifier share it, as they do the places. */
let hasWitness = false;

/** Positions of one projection, each of which stands for lost real positions only. */
export class DeadEndPattern {
  readonly projection: Projection = new Projection();
  readonly graph: StateGraph = new StateGraph();
  /** The states below this address are lost, since their search was exhausted. */
  lostBelow: usize = 0;

  lostImage(board: usize): State | null {
    const image = this.graph.find(this.projection.of(board));
    return changetype<usize>(image) < this.lostBelow ? image : null;
  }
}

/** The latest dead-end patterns found in a deal, and a spare one to try the next projection in. */
export class DeadEnds {
  found: i32 = 0;
  private readonly ring: StaticArray<DeadEndPattern | null> = new StaticArray<DeadEndPattern | null>(
    MOST_KEPT_PATTERNS,
  );
  private ringSize: i32 = REMEMBERED_PATTERNS + 1;

  get spare(): DeadEndPattern {
    const place = this.found % this.ringSize;
    if (!this.ring[place]) this.ring[place] = new DeadEndPattern();
    return this.at(place);
  }

  get areAllKept(): bool {
    return this.found < this.ringSize;
  }

  @inline at(number: i32): DeadEndPattern {
    return changetype<DeadEndPattern>(this.ring[number % this.ringSize]);
  }

  reset(): void {
    if (hasWitness) memory.fill(IS_WITNESS, 0, MOST_CELLS);
    hasWitness = false;
    this.found = 0;
    this.ringSize = evidence.isWanted ? MOST_KEPT_PATTERNS : REMEMBERED_PATTERNS + 1;
  }

  /** Makes a tile of the deal part of the witness. */
  blame(tile: u32): void {
    hasWitness = true;
    store<bool>(IS_WITNESS + Grid.placeOf(tile - FIRST_TILE), true);
  }

  keepSpare(): void {
    const projection = this.spare.projection;
    for (let tile = FIRST_TILE; tile < FIRST_TILE + job.cells; tile++) {
      if (projection.keeps(tile)) this.blame(tile);
    }
    this.found++;
  }

  /** Whether a recent pattern has this open state, which is then marked as dropped. */
  drop(state: State): bool {
    for (let i = this.found - 1; i >= max(0, this.found - REMEMBERED_PATTERNS); i--) {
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
    for (let place = 0; hasWitness && place < job.cells; place++) {
      if (load<bool>(IS_WITNESS + place)) store<u8>(WITNESS + outcome.witnessSize++, place);
    }
  }
}
