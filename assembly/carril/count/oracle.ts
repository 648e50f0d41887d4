import { arena } from "../../arena";
import { Option } from "../../codes";
import { headStart } from "../../handover";
import { job } from "../../job";
import { outcome } from "../../outcome";
import { Solver } from "../../solver";
import { Board, DOUBLE, FIRST_TILE, HOLE, START } from "../board";
import { Grid, MOST_CELLS } from "../grid";
import { Progress } from "../progress";

const NO_TILE: u16 = 0xffff;
const QUESTION = memory.data(2 * MOST_CELLS + 16, 16);

/**
 * Has the solver say whether a board of the deal, which no fewer moves win, is won in so many. The solver is told
 * that a line two moves longer is in hand, so it makes one iteration and no search for a verdict.
 */
export class Oracle {
  private deal: usize = 0;
  private moves: i32 = 0;
  /** The top of the arena when the solver was last prepared. It works above that. */
  private mark: usize = 0;
  /** The count's nodes before this question. The solver's own start from 0. */
  private before: i64 = 0;

  constructor(private readonly solver: Solver) {}

  reset(deal: usize): void {
    this.deal = deal;
    this.mark = 0;
  }

  ask(board: usize, moves: i32, maxNodes: i64): void {
    this.spell(board);
    this.moves = moves;
    this.before = outcome.nodes;
    job.options |= Option.Optimal;
    job.depth = -1;
    job.maxNodes = maxNodes - outcome.nodes;
    if (this.mark !== arena.mark()) {
      this.mark = arena.mark();
      this.solver.prepare();
    }
    headStart.length = moves + 2;
    headStart.lowerBound = moves;
    outcome.reset();
    this.solver.begin(QUESTION);
    outcome.nodes += this.before;
  }

  /** With `Found` it writes the line there. `OutOfMemory` stands for either budget, which `outcome.reason` names. */
  run(limit: i64, line: usize): Progress {
    outcome.nodes -= this.before;
    const isOver = this.solver.resume(limit - this.before);
    outcome.nodes += this.before;
    if (!isOver) return Progress.Paused;
    if (!outcome.optimal) return Progress.OutOfMemory;
    const isFound = outcome.length === this.moves;
    if (isFound) memory.copy(line, outcome.line, this.moves);
    arena.release(this.mark);
    Board.load(this.deal);
    return isFound ? Progress.Found : Progress.Exhausted;
  }

  /** Writes the board as a deal. */
  private spell(board: usize): void {
    const double = Board.find(START, DOUBLE);
    for (let cell: u32 = 0, cells: u32 = job.cells; cell < cells; cell++) {
      const tile = Board.at(board, cell);
      const dealtTo = tile === DOUBLE ? double : tile - FIRST_TILE;
      const faces = tile === HOLE ? NO_TILE : load<u16>(this.deal + 2 * Grid.placeOf(dealtTo));
      store<u16>(QUESTION + 2 * Grid.placeOf(cell), faces);
    }
  }
}
