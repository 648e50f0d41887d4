import { arena } from "../../arena";
import { Reason } from "../../codes";
import { Counter, tally } from "../../count/counter";
import { job } from "../../job";
import { outcome } from "../../outcome";
import { Solver } from "../../solver";
import { Board } from "../board";
import { Grid } from "../grid";
import { Progress } from "../progress";
import { CarrilPruning } from "../pruning";
import { Layers, Node } from "./layers";
import { Oracle } from "./oracle";

/** The blind sweep gets this many nodes, and so many more for each of the proof's. */
const BLIND_NODES: i64 = 200_000;
const BLIND_SHARE: i64 = 8;

enum Stage {
  Blind,
  Guided,
  Asking,
  Listing,
}

/**
 * Counts the shortest lines by breadth-first heuristic search: each position passes the number of ways to reach it on
 * to the next layer. A position that was met in fewer moves is on no shortest line at this depth.
 *
 * The sweep is blind at first, and keeps all that the distance allows. Where that is too much it starts again, guided:
 * it keeps only what the solver proves to be on a shortest line, and so has all the solver's pruning.
 */
export class CarrilCounter extends Counter {
  private readonly layers: Layers = new Layers();
  private readonly oracle: Oracle;
  private stage: Stage = Stage.Blind;
  private blindEnd: i64 = 0;
  /** Room for one line. */
  private line: usize = 0;
  private depth: i32 = 0;
  /** The node in hand, in the layer of that depth. */
  private node: Node | null = null;
  /** Of the lines that end at that node: how many are listed. */
  private rank: f64 = 0;

  constructor(solver: Solver) {
    super();
    this.oracle = new Oracle(solver);
  }

  protected prepareBoard(): void {
    Grid.prepare(job.rows, job.cols);
    Board.prepare();
  }

  protected takeUp(deal: usize): void {
    Board.load(deal);
    this.oracle.reset(deal);
    this.blindEnd = outcome.nodes + BLIND_NODES + BLIND_SHARE * tally.spent;
    this.start(job.uses(CarrilPruning.Patience) ? Stage.Blind : Stage.Guided);
  }

  protected run(limit: i64): void {
    if (!this.node) this.nextLayer();
    else if (this.stage === Stage.Blind) this.sweepBlindly(min(limit, this.blindEnd));
    else if (this.stage === Stage.Guided) this.stepGuided(<Node>this.node);
    else if (this.stage === Stage.Asking) this.hearOracle(<Node>this.node, limit);
    else this.listLine(<Node>this.node);
  }

  private start(stage: Stage): void {
    arena.release(this.base);
    this.stage = stage;
    this.depth = -1;
    this.node = null;
    this.line = arena.take(tally.length);
    if (!this.line || !this.layers.reset()) this.end(Reason.Memory);
  }

  private nextLayer(): void {
    if (this.stage === Stage.Listing) {
      this.end(Reason.None);
      return;
    }
    this.node = this.layers.first(++this.depth);
    if (this.depth < tally.length) return;
    for (let goal: Node | null = this.node; goal; goal = (<Node>goal).next) tally.lines += goal.lines;
    this.stage = Stage.Listing;
    this.rank = 0;
    if (tally.wanted === 0) this.end(Reason.None);
  }

  private sweepBlindly(limit: i64): void {
    const layers = this.layers;
    let node: Node | null = this.node;
    let nodes = outcome.nodes;
    let hasRoom = true;
    for (; node && nodes < limit && hasRoom; node = (<Node>node).next, nodes++) {
      for (let sides: u32 = node.untried; sides && hasRoom; sides &= sides - 1) {
        if (!layers.draftChild(node, ctz(sides))) continue;
        const known = layers.find();
        if (known) passLines(node, known);
        else {
          layers.draft.lines = node.lines;
          hasRoom = layers.keep();
        }
      }
    }
    this.node = node;
    outcome.nodes = nodes;
    if (!hasRoom || nodes >= this.blindEnd) this.start(Stage.Guided);
  }

  /** Makes the node's first untried move, or asks about it. */
  private stepGuided(node: Node): void {
    const layers = this.layers;
    if (!node.untried) {
      this.node = node.next;
      return;
    }
    outcome.nodes++;
    if (layers.draftChild(node, ctz<u32>(node.untried))) {
      const known = layers.find();
      if (known) passLines(node, known);
      else if (this.depth + 1 === tally.length) {
        layers.draft.lines = node.lines;
        if (!layers.keep()) this.end(Reason.Memory);
      } else {
        this.stage = Stage.Asking;
        this.oracle.ask(layers.draft.key, tally.length - this.depth - 1, this.maxNodes);
        return;
      }
    }
    node.untried &= node.untried - 1;
  }

  private hearOracle(node: Node, limit: i64): void {
    const progress = this.oracle.run(limit, this.line);
    if (progress === Progress.Paused) return;
    this.stage = Stage.Guided;
    if (progress === Progress.Found) this.keepLine(node);
    else if (progress === Progress.Exhausted) node.untried &= node.untried - 1;
    else this.end(outcome.reason);
  }

  /** Stores the move that was asked about and the oracle's line, as far as a stored position, to spare those questions. */
  private keepLine(node: Node): void {
    const layers = this.layers;
    let side = ctz<u32>(node.untried);
    for (let move = this.line; ; move++) {
      layers.draftChild(node, side);
      if (layers.find()) return;
      node = layers.draft;
      if (!layers.keep()) this.end(Reason.Memory);
      if (this.isDone || node.depth === tally.length) return;
      side = 0;
      while (Grid.placeOf(Grid.neighbour(node.hole, side)) !== load<u8>(move)) side++;
    }
  }

  /** Unranks the goal's next line: each parent stands for as many ranks as it has lines. */
  private listLine(goal: Node): void {
    let rank = this.rank;
    for (let node = goal; node.depth > 0; outcome.nodes++) {
      store<u8>(this.line + node.depth - 1, Grid.placeOf(node.hole));
      for (let sides = Grid.sides(node.hole); ; sides &= sides - 1) {
        assert(sides !== 0, "a node has more lines than its parents");
        const parent = this.layers.parent(node, ctz(sides));
        if (!parent) continue;
        if (rank < parent.lines) {
          node = parent;
          break;
        }
        rank -= parent.lines;
      }
    }
    tally.list(this.line, tally.length);
    if (tally.wanted === 0) this.end(Reason.None);
    if (++this.rank < goal.lines) return;
    this.rank = 0;
    this.node = goal.next;
  }
}

function passLines(parent: Node, child: Node): void {
  if (child.depth === parent.depth + 1) child.lines += parent.lines;
}
