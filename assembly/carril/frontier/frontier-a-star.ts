import { arena } from "../../arena";
import { outcome } from "../../outcome";
import { plainLegalSides } from "../audit";
import { Board, DOUBLE, HOLE, START } from "../board";
import { BoundedBfs } from "../bounded-bfs";
import { Grid } from "../grid";
import { Progress } from "../progress";
import { Buffer } from "./buffer";
import { Entrances } from "./entrances";
import { DEAREST, Detail, Pattern, PatternDatabase, patternKey } from "./pattern-database";

const NODE_HEADER_BYTES: usize = 16;
const LINKS_BYTES: usize = 1 << 16;

/** An open position, with its board behind it. */
@final
@unmanaged
class Node {
  /** The address of a word that holds its parent's link and, in the last two bits, the side of its move. 0 at the root. */
  link: usize;
  pattern: Pattern;
  hash: u32;
  hole: u8;
  /** The sides of the legal moves that are neither made nor known to lead back. */
  untried: u8;
  depth: u16;

  @inline get board(): usize {
    return changetype<usize>(this) + NODE_HEADER_BYTES;
  }
}

/**
 * Frontier A* with partial expansion. It keeps only the open positions, and four bytes of each other one for the line.
 * Each bound is a sweep through the depths. A position can only come up twice within one such layer, so the table is
 * small enough for the caches, and the moves of a layer are independent of each other.
 */
export class FrontierAStar {
  /** No line is shorter. */
  bound: i32 = 0;
  private detail: Detail = Detail.None;
  private depth: i32 = 0;
  /** Nodes with moves over the last bound, by rising depth, and the first that this sweep has not reached. */
  private due: Buffer = new Buffer();
  private nextDue: usize = 0;
  /** The same for this bound. */
  private deferred: Buffer = new Buffer();
  private parents: Buffer = new Buffer();
  private children: Buffer = new Buffer();
  /** Of the layer: the address of a node, with the side in its last two bits. */
  private readonly moves: Buffer = new Buffer();
  private nextMove: usize = 0;
  /** The children by hash, in open addressing. */
  private readonly slots: Buffer = new Buffer();
  private slotMask: u32 = 0;
  private link: usize = 0;
  private linksEnd: usize = 0;
  private readonly entrances: Entrances = new Entrances();

  /** False if there is no room. */
  begin(database: PatternDatabase): bool {
    this.detail = database.detail;
    this.due.forget();
    this.deferred.forget();
    this.parents.forget();
    this.children.forget();
    this.moves.forget();
    this.slots.forget();
    this.nextDue = 0;
    this.nextMove = 0;
    this.link = 0;
    this.linksEnd = 0;
    this.entrances.reset();
    if (!this.children.reserve(NODE_HEADER_BYTES + Board.bytes())) return false;
    const root = changetype<Node>(this.children.start);
    Board.copy(root.board, START, Board.bytes());
    root.link = 0;
    root.pattern = database.start;
    root.hash = Board.hash(START);
    root.hole = <u8>Board.find(START, HOLE);
    root.untried = <u8>Board.legalSides(START, root.hole);
    root.depth = 0;
    this.children.end = root.board + Board.bytes();
    this.depth = 0;
    this.bound = Grid.distance(Board.find(START, DOUBLE), root.hole);
    return true;
  }

  /** Pauses when the bound rises, too. `Exhausted` if no line wins. */
  run(limit: i64): Progress {
    while (!this.entrances.full) {
      if (this.nextMove < this.moves.end) {
        const moves = min<i64>(limit - outcome.nodes, (this.moves.end - this.nextMove) >> 2);
        if (moves <= 0) return Progress.Paused;
        if (this.makeMoves(this.nextMove + <usize>moves * 4)) return Progress.Found;
      } else if (this.children.end > this.children.start || this.nextDue < this.due.end) {
        if (!this.beginLayer()) break;
      } else return this.raiseBound();
    }
    return Progress.OutOfMemory;
  }

  /** After `Progress.Found`. It has `bound` moves. */
  writeLine(line: usize): void {
    const last = load<usize>(this.nextMove - 4);
    let link = changetype<Node>(last & ~3).link | (last & 3);
    for (let move = this.bound - 1; move >= 0; move--) {
      store<u8>(line + move, link & 3);
      if (move > 0) link = load<usize>(link & ~3);
    }
    for (let move = 0, hole = Board.find(START, HOLE); move < this.bound; move++) {
      hole = Grid.neighbour(hole, load<u8>(line + move));
      store<u8>(line + move, hole);
    }
  }

  private raiseBound(): Progress {
    const due = this.deferred;
    if (due.end === due.start) return Progress.Exhausted;
    if (this.bound + 2 > DEAREST) return Progress.OutOfMemory;
    this.deferred = this.due;
    this.deferred.end = this.deferred.start;
    this.due = due;
    this.nextDue = due.start;
    this.bound += 2;
    return Progress.Paused;
  }

  /** The parents are the last layer's children, and the nodes that are due at their depth. */
  private beginLayer(): bool {
    const stride = NODE_HEADER_BYTES + Board.bytes();
    const parents = this.children;
    this.children = this.parents;
    this.parents = parents;
    const firstDue = this.nextDue;
    if (parents.end === parents.start) this.depth = changetype<Node>(firstDue).depth;
    let nextDue = firstDue;
    while (nextDue < this.due.end && <i32>changetype<Node>(nextDue).depth === this.depth) nextDue += stride;
    this.nextDue = nextDue;
    const bytes = parents.end - parents.start + nextDue - firstDue;
    if (!this.deferred.reserve(bytes) || !this.moves.restart((bytes / stride) * 16)) return false;
    this.listMoves(parents.start, parents.end);
    this.listMoves(firstDue, nextDue);
    this.nextMove = this.moves.start;
    this.depth++;

    const moves = (this.moves.end - this.moves.start) >> 2;
    const slots = 8 << (31 - clz(<u32>moves | 1));
    if (!this.children.restart(moves * stride) || !this.slots.restart(slots * 4)) return false;
    memory.fill(this.slots.start, 0, slots * 4);
    this.slotMask = slots - 1;
    if (this.linksEnd - this.link >= moves * 4) return true;
    const linksBytes = max(LINKS_BYTES, moves * 32);
    this.link = arena.take(linksBytes);
    this.linksEnd = this.link + linksBytes;
    return this.link !== 0;
  }

  /** Lists the moves that stay within the bound, and defers the nodes that have others from which a win may follow. */
  private listMoves(first: usize, end: usize): void {
    const stride = NODE_HEADER_BYTES + Board.bytes();
    const movesLeft = this.bound - this.depth;
    let moves = this.moves.end;
    let deferred = this.deferred.end;
    for (let address = first; address < end; address += stride) {
      const node = changetype<Node>(address);
      const within = node.pattern.sidesWithin(movesLeft) & node.untried;
      const beyond = (node.pattern.sidesWithin(DEAREST) & node.untried) ^ within;
      moves = BoundedBfs.enqueue(moves, address, within);
      v128.store(deferred, v128.load(address));
      Board.copy(deferred + NODE_HEADER_BYTES, node.board, stride - NODE_HEADER_BYTES);
      changetype<Node>(deferred).untried = <u8>beyond;
      deferred += stride & -(<usize>(beyond !== 0));
    }
    this.moves.end = moves;
    this.deferred.end = deferred;
  }

  /** True at a win. */
  private makeMoves(stop: usize): bool {
    const bytes = Board.bytes();
    const slots = this.slots.start;
    const slotMask = this.slotMask;
    const depth = this.depth;
    let next = this.nextMove;
    let free = this.children.end;
    let link = this.link;
    let won = false;
    while (next < stop) {
      const move = load<usize>(next);
      next += 4;
      const side = <u32>move & 3;
      const parent = changetype<Node>(move - side);
      const node = changetype<Node>(free);
      const hole: u32 = parent.hole;
      const from = Grid.neighbour(hole, side);
      if (parent.pattern.cost(side) === 1) {
        won = true;
        break;
      }
      const tile = Board.at(parent.board, from);
      const hash = parent.hash ^ Board.key(tile, from) ^ Board.key(tile, hole);
      const notBack = ~(1 << (side ^ 1));
      Board.copyAndSlide(node.board, parent.board, bytes, from, hole);

      let slot = (hash >> 4) & slotMask;
      let twin = load<Node | null>(slots + slot * 4);
      while (twin && !(twin.hash === hash && Board.same(twin.board, node.board, bytes))) {
        slot = (slot + 1) & slotMask;
        twin = load<Node | null>(slots + slot * 4);
      }
      if (twin) {
        // It must never go back to any of its parents, which are forgotten by then.
        twin.untried &= <u8>notBack;
        continue;
      }
      const legal = Board.legalSides(node.board, from);
      if (Entrances.include(node.board, from, legal) && !this.entrances.add(node.board, hash)) continue;
      store<Node>(slots + slot * 4, node);
      store<usize>(link, parent.link | side);
      node.link = link;
      node.pattern = parent.pattern.beside(side);
      node.hash = hash;
      node.hole = <u8>from;
      node.untried = <u8>(legal & notBack);
      node.depth = <u16>depth;
      if (!ASC_NO_ASSERT) this.audit(node, notBack);
      link += 4;
      free = node.board + bytes;
    }
    outcome.nodes += (next - this.nextMove) >> 2;
    this.nextMove = next;
    this.children.end = free;
    this.link = link;
    return won;
  }

  /** For the checked build. */
  private audit(node: Node, notBack: u32): void {
    assert(node.hash === Board.hash(node.board), "a node's hash is not its board's");
    assert(node.pattern.key === patternKey(node.board, this.detail), "a node's pattern is not its board's");
    const legal = plainLegalSides(node.board, node.hole);
    assert(<u32>node.untried === (legal & notBack), "a node's moves are not the legal ones");
    for (let sides = legal; sides; sides &= sides - 1)
      assert(node.pattern.allows(ctz(sides)), "a pattern forbids a legal move");
  }
}
