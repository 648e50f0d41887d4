import { arena } from "../../arena";
import { tally } from "../../count/counter";
import { Entry, Table } from "../../count/table";
import { Board, DOUBLE, HOLE, START } from "../board";
import { Grid } from "../grid";

/** A board, and in `lines` the number of ways to reach it in `depth` moves. */
@unmanaged
export class Node extends Entry {
  /** In its layer. */
  next: Node | null = null;
  depth: u16 = 0;
  hole: u8 = 0;
  /** The sides of the moves still to be made: legal, not straight back, and affordable. */
  untried: u8 = 0;
}

/** The positions that may lie on a line of `tally.length` moves, each stored once, and listed by depth. */
export class Layers {
  private readonly table: Table = new Table();
  private heads: usize = 0;

  /** Leaves only the deal. False, here and below, when memory has run out. */
  reset(): bool {
    const bytes = 4 * (tally.length + 1);
    this.heads = arena.take(bytes);
    if (!this.heads || tally.length > <i32>u16.MAX_VALUE || !this.table.reset(Board.bytes())) return false;
    memory.fill(this.heads, 0, bytes);
    const root = this.draft;
    Board.copy(root.key, START, Board.bytes());
    this.describe(root, 0, Board.find(START, HOLE), Board.find(START, DOUBLE), 0);
    root.lines = 1;
    this.find();
    return this.keep();
  }

  @inline get draft(): Node {
    return changetype<Node>(this.table.draft);
  }

  @inline first(depth: i32): Node | null {
    return changetype<Node | null>(load<usize>(this.heads + 4 * depth));
  }

  /** Drafts the position after a legal move, and tells whether a line could go on from it or end there. */
  @inline draftChild(parent: Node, side: u32): bool {
    const child = this.draft;
    const from = Grid.neighbour(parent.hole, side);
    const before = Board.find(parent.key, DOUBLE);
    const double = select<u32>(parent.hole, before, from === before);
    Board.copyAndSlide(child.key, parent.key, Board.bytes(), from, parent.hole);
    this.describe(child, parent.depth + 1, from, double, 1 << (side ^ 1));
    child.lines = 0;
    return child.untried !== 0 || double === Grid.goal;
  }

  /** The node of the layer before whose legal move brought the tile on that side of the hole. */
  parent(child: Node, side: u32): Node | null {
    const board = this.draft.key;
    const hole = Grid.neighbour(child.hole, side);
    Board.copyAndSlide(board, child.key, Board.bytes(), hole, child.hole);
    const parent = (Board.legalSides(board, hole) >> (side ^ 1)) & 1 ? this.find() : null;
    return parent && parent.depth + 1 === child.depth ? parent : null;
  }

  /** The node with the draft's board, at any depth. */
  @inline find(): Node | null {
    return changetype<Node | null>(this.table.find());
  }

  /** Keeps the draft, which `find` has just missed. */
  @inline keep(): bool {
    const node = this.draft;
    node.next = this.first(node.depth);
    store<usize>(this.heads + 4 * <usize>node.depth, changetype<usize>(node));
    return this.table.keep();
  }

  @inline private describe(node: Node, depth: i32, hole: u32, double: u32, back: u32): void {
    const spare = tally.length - depth - Grid.distance(double, hole);
    assert(spare >= 0 && (double !== Grid.goal || spare === 0), "the length to count is not the shortest");
    const affordable = Grid.tightSides(double, hole) | (-spare >> 31);
    node.depth = <u16>depth;
    node.hole = <u8>hole;
    node.untried = <u8>(Board.legalSides(node.key, hole) & affordable & ~back);
  }
}
