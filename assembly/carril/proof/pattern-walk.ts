import { CELL_NUMBERS, evidence } from "../../evidence";
import { job } from "../../job";
import { Board, DOUBLE, START } from "../board";
import { DEAREST, ON_BOTH, ON_LEFT, Pattern, PatternDatabase } from "../frontier/pattern-database";
import { Grid } from "../grid";
import { State } from "../state";
import { StateGraph } from "../state-graph";
import { Entry, FOR_EVER, STEPS_BYTES } from "./entry";
import { Walk } from "./walk";

const STEPS = memory.data(<i32>STEPS_BYTES, 16);

/**
 * Frontier search forgets its positions, so this walk makes them again: all that the pattern database leaves within the
 * moves. First it writes the database, to which every other move leads. A listed state's `hash` is its pattern.
 */
export class PatternWalk extends Walk {
  private readonly made: StateGraph = new StateGraph();
  private database: PatternDatabase | null = null;
  private written: i32 = 0;

  /** Memory has run out, and the entries are of no use. */
  get full(): bool {
    return this.made.full;
  }

  beginWith(database: PatternDatabase, moves: i32): void {
    this.database = database;
    this.written = 0;
    this.made.reset();
    const root = this.made.addRoot(START);
    if (root) this.beginAt(root, changetype<u32>(database.start), moves, database.size + 1);
  }

  run(states: i64): bool {
    const database = <PatternDatabase>this.database;
    for (; this.written < database.size && states > 0; states--)
      this.writePattern(database.at(this.written++));
    return this.full || (this.written === database.size && super.run(states));
  }

  protected follow(state: State, side: u32, after: usize): i32 {
    const pattern = changetype<Pattern>(state.hash);
    if (pattern.cost(side) > min(this.moves, DEAREST)) return this.idOfPattern(pattern.beside(side));
    const child = this.made.find(after) || this.made.addRoot(after);
    return child ? this.idOf(child, changetype<u32>(pattern.beside(side))) : 0;
  }

  private idOfPattern(pattern: Pattern): i32 {
    return (<PatternDatabase>this.database).numberOf(pattern) + 1;
  }

  /** No move leads to one that says no more than the clash-free distance does, since that move is too dear. */
  private writePattern(pattern: Pattern): void {
    const hole = pattern.hole;
    let double: u32 = 0;
    while (pattern.tileAt(double) !== ON_BOTH) double++;
    const distance = min(min(pattern.cost(0), pattern.cost(1)), min(pattern.cost(2), pattern.cost(3)));
    if (double === Grid.goal || distance === Grid.distance(double, hole)) return;
    const moves = distance > DEAREST ? FOR_EVER : distance - 1;
    for (let side: u32 = 0; side < 4; side++) {
      const from = Grid.neighbour(hole, side);
      const isStep = pattern.allows(side) && Grid.distance(from === double ? hole : double, from) < moves;
      store<i32>(side * 4, isStep ? this.idOfPattern(pattern.beside(side)) : 0, STEPS);
    }
    Entry.begin(this.idOfPattern(pattern), moves, hole, double, hole, STEPS);
    for (let cell: u32 = 0, cells: u32 = job.cells; cell < cells; cell++) {
      if (cell === double || !pattern.tileAt(cell)) continue;
      evidence.cell(Grid.placeOf(cell));
      evidence.number(cells + load<u8>(CELL_NUMBERS + placeOfExample(pattern.tileAt(cell) === ON_LEFT)));
    }
    evidence.end();
  }
}

/** Of a tile of the deal that has the double's suit on that side. */
function placeOfExample(onLeft: bool): u32 {
  const face = Board.faces(DOUBLE) & (onLeft ? <u64>u32.MAX_VALUE : ~(<u64>u32.MAX_VALUE));
  let cell: u32 = 0;
  while (Board.at(START, cell) === DOUBLE || !(Board.faces(Board.at(START, cell)) & face)) cell++;
  return Grid.placeOf(cell);
}
