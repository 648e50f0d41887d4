// The search is over, so a state that has been listed has new uses for its fields:
//
//   parent: the next state in the queue    slack: its entry's id    hash: its pattern's number, or NO_PATTERN

import { Board, DOUBLE, START } from "../board";
import { Grid, MOST_CELLS } from "../grid";
import { DROPPED, LISTED, State } from "../state";
import { StateGraph } from "../state-graph";
import { DeadEnds } from "../verdict/dead-ends";
import { Entry, FOR_EVER, STEPS_BYTES } from "./entry";

const NO_PATTERN = u32.MAX_VALUE;

const AFTER = memory.data(MOST_CELLS, 16);
const STEPS = memory.data(<i32>STEPS_BYTES, 16);
const NO_STEPS = memory.data(<i32>STEPS_BYTES, 16);

/** Writes an exhausted graph as entries, breadth first from the start. Of its dead-end patterns, only what the start needs is written. */
export class Walk {
  private graph: StateGraph | null = null;
  private first: State | null = null;
  private last: State | null = null;
  private lastOfLevel: State | null = null;
  /** Of the entries of this level. */
  protected moves: i32 = 0;
  private startId: i32 = 0;
  private ids: i32 = 0;

  constructor(private readonly deadEnds: DeadEnds) {}

  begin(graph: StateGraph, moves: i32): void {
    this.graph = graph;
    this.beginAt(<State>graph.find(START), NO_PATTERN, moves, 1);
  }

  protected beginAt(root: State, pattern: u32, moves: i32, id: i32): void {
    this.moves = moves;
    this.ids = id - 1;
    this.first = null;
    this.startId = this.idOf(root, pattern);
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
    Entry.start(this.startId);
    return true;
  }

  @inline private get movesLeft(): i32 {
    return this.moves === FOR_EVER ? FOR_EVER : this.moves - 1;
  }

  private write(state: State): void {
    const hole: u32 = state.hole;
    memory.fill(STEPS, 0, STEPS_BYTES);
    for (let sides = Board.legalSides(state.board, hole); sides; sides &= sides - 1) {
      const from = Grid.neighbour(hole, ctz(sides));
      if (Grid.distance(from === state.double ? hole : state.double, from) > this.movesLeft) continue;
      Board.copyAndSlide(AFTER, state.board, Board.bytes(), from, hole);
      store<i32>(ctz(sides) * 4, this.follow(state, ctz(sides), AFTER), STEPS);
    }
    Entry.begin(state.slack, this.moves, hole, state.double, hole, STEPS);
    Entry.endWithBoard(state.board);
  }

  /** The id of the entry for the board that a move gives. */
  protected follow(state: State, side: u32, after: usize): i32 {
    const graph = state.hash === NO_PATTERN ? <StateGraph>this.graph : this.deadEnds.at(state.hash).graph;
    const child = graph.find(after);
    if (child) return this.idOf(child, state.hash);
    // A graph leaves out the positions whose only way on is back.
    const from = Grid.neighbour(state.hole, side);
    Entry.begin(++this.ids, this.movesLeft, from, Board.find(after, DOUBLE), state.hole, NO_STEPS);
    Entry.endWithBoard(after);
    return this.ids;
  }

  /** Of the entry that speaks for the state, which is queued if it is new. */
  protected idOf(state: State, pattern: u32): i32 {
    for (; state.untried === DROPPED; state = <State>state.parent) pattern = state.slack;
    if (state.untried === LISTED) return state.slack;
    state.untried = LISTED;
    state.parent = null;
    state.slack = ++this.ids;
    state.hash = pattern;
    if (this.first) (<State>this.last).parent = state;
    else this.first = state;
    this.last = state;
    return state.slack;
  }
}
