// The search is over, so a state that has been listed has new uses for its fields:
//
//   parent: the next state in the queue    slack: its entry's id    hash: its jam's number, or NO_JAM

import { Board, START } from "../board";
import { Grid, MOST_CELLS } from "../grid";
import { DROPPED, LISTED, State } from "../state";
import { StateGraph } from "../state-graph";
import { Jams } from "../verdict/jams";
import { Entry, FOR_EVER, STEPS_BYTES } from "./entry";

const NO_JAM = u32.MAX_VALUE;

const AFTER = memory.data(MOST_CELLS, 16);
const STEPS = memory.data(<i32>STEPS_BYTES, 16);
const NO_STEPS = memory.data(<i32>STEPS_BYTES, 16);

/** Writes an exhausted graph as entries, breadth first from the start. Of its jams, only what the start needs is written. */
export class Walk {
  private graph: StateGraph | null = null;
  private first: State | null = null;
  private last: State | null = null;
  private lastOfLevel: State | null = null;
  /** Of the entries of this level. */
  private moves: i32 = 0;
  private ids: i32 = 0;

  constructor(private readonly jams: Jams) {}

  begin(graph: StateGraph, moves: i32): void {
    this.graph = graph;
    this.moves = moves;
    this.ids = 0;
    this.first = null;
    this.idOf(<State>graph.find(START), NO_JAM);
    this.lastOfLevel = this.last;
  }

  /** Writes up to so many states. True once all are written. */
  run(states: i64): bool {
    for (; this.first && states > 0; states--) {
      const state = <State>this.first;
      this.write(state);
      this.first = state.parent;
      if (state !== this.lastOfLevel) continue;
      this.lastOfLevel = this.last;
      this.moves = this.movesLeft;
    }
    if (this.first) return false;
    Entry.start(1);
    return true;
  }

  @inline private get movesLeft(): i32 {
    return this.moves === FOR_EVER ? FOR_EVER : this.moves - 1;
  }

  private write(state: State): void {
    const graph = state.hash === NO_JAM ? <StateGraph>this.graph : this.jams.at(state.hash).graph;
    const hole: u32 = state.hole;
    memory.fill(STEPS, 0, STEPS_BYTES);
    for (let sides = Board.legalSides(state.board, hole); sides; sides &= sides - 1) {
      const from = Grid.neighbour(hole, ctz(sides));
      const double: u32 = from === state.double ? hole : state.double;
      if (Grid.distance(double, from) > this.movesLeft) continue;
      Board.copyAndSlide(AFTER, state.board, Board.bytes(), from, hole);
      const child = graph.find(AFTER);
      store<i32>(ctz(sides) * 4, child ? this.idOf(child, state.hash) : ++this.ids, STEPS);
      if (child) continue;
      // A graph leaves out the positions whose only way on is back.
      Entry.begin(this.ids, this.movesLeft, from, double, hole, NO_STEPS);
      Entry.endWithBoard(AFTER);
    }
    Entry.begin(state.slack, this.moves, hole, state.double, hole, STEPS);
    Entry.endWithBoard(state.board);
  }

  /** Of the entry that speaks for the state, which is queued if it is new. */
  private idOf(state: State, jam: u32): i32 {
    for (; state.untried === DROPPED; state = <State>state.parent) jam = state.slack;
    if (state.untried === LISTED) return state.slack;
    state.untried = LISTED;
    state.parent = null;
    state.slack = ++this.ids;
    state.hash = jam;
    if (this.first) (<State>this.last).parent = state;
    else this.first = state;
    this.last = state;
    return state.slack;
  }
}
