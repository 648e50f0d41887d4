import { arena } from "../arena";
import { auditState } from "./audit";
import { Board, DOUBLE, HOLE } from "./board";
import { Grid } from "./grid";
import { HEADER_BYTES, State } from "./state";
import { StateIndex } from "./state-index";

const CHUNK_BYTES: usize = 16 << 10;

/**
 * Every position met so far, each stored once with its parent. Zobrist picks the slot and whole
 * boards are compared, so a hit is exact. States lie at rising addresses in the order of their making.
 */
export class StateGraph {
  /** Set once memory has run out: states may then be missing, and the graph proves nothing more. */
  full: bool = false;
  private readonly index: StateIndex = new StateIndex();
  private boardBytes: usize = 0;
  /** Where the next state is drafted. It is kept only if it turns out to be new. */
  private draft: State = changetype<State>(CHUNK_BYTES);
  private chunkEnd: usize = 0;

  reset(): void {
    this.boardBytes = Board.bytes();
    this.full = !this.index.reset();
    this.takeChunk();
  }

  /** The address above all states so far, and below all later ones. */
  @inline get watermark(): usize {
    return changetype<usize>(this.draft);
  }

  /** The stored state with this board, if any. */
  find(board: usize): State | null {
    const hash = Board.hash(board);
    return changetype<State | null>(StateIndex.stateIn(this.probe(this.index.segmentOf(hash), hash, board)));
  }

  /** Stores a board to search from. Null if it is stored already or memory has run out, when `find` may yet see it. */
  addRoot(board: usize): State | null {
    if (this.full) return null;
    const root = this.draft;
    memory.copy(root.board, board, this.boardBytes);
    root.parent = null;
    root.slack = 0;
    root.hash = Board.hash(board);
    root.hole = <u8>Board.find(board, HOLE);
    root.double = <u8>Board.find(board, DOUBLE);
    root.untried = <u8>Board.legalSides(board, root.hole);
    if (!ASC_NO_ASSERT) auditState(root);
    return this.keepDraft() ? root : null;
  }

  /** Stores a board alone, for a graph that serves as a set. False as for `addRoot`. */
  addBoard(board: usize, hash: u32): bool {
    Board.copy(this.draft.board, board, this.boardBytes);
    this.draft.hash = hash;
    return this.keepDraft();
  }

  /**
   * Makes a legal move. Null if the position is stored already, memory has run out, or the only way on
   * is back. A state at the goal is returned in any case.
   */
  @inline addChild(parent: State, side: u32, goal: u32): State | null {
    const child = this.draft;
    const board = child.board;
    const hole: u32 = parent.hole;
    const from = Grid.neighbour(hole, side);
    const tile = Board.at(parent.board, from);
    Board.copyAndSlide(board, parent.board, this.boardBytes, from, hole);
    const double = select<u32>(hole, parent.double, tile === DOUBLE);
    // Sliding the tile straight back gives the parent.
    const untried = Board.legalSides(board, from) & ~(1 << (side ^ 1));
    child.parent = parent;
    child.hash = parent.hash ^ Board.key(tile, from) ^ Board.key(tile, hole);
    child.hole = <u8>from;
    child.double = <u8>double;
    child.untried = <u8>untried;
    if (!ASC_NO_ASSERT) auditState(child);
    return double === goal || (untried !== 0 && this.keepDraft()) ? child : null;
  }

  @inline private keepDraft(): bool {
    const draft = this.draft;
    const hash = draft.hash;
    const segment = this.index.segmentOf(hash);
    const slot = this.probe(segment, hash, draft.board);
    if (StateIndex.stateIn(slot) || this.full) return false;
    if (!this.index.fill(segment, slot, hash, changetype<usize>(draft))) this.full = true;
    if (!ASC_NO_ASSERT) assert(this.find(draft.board) === draft, "a stored state is out of reach");
    const next = draft.board + this.boardBytes;
    if (next > this.chunkEnd) this.takeChunk();
    else this.draft = changetype<State>(next);
    return !this.full;
  }

  /** The slot that holds the board, or the empty one where it belongs. */
  @inline private probe(segment: usize, hash: u32, board: usize): usize {
    let slot: usize = 0;
    for (let step: u32 = 0; ; step++) {
      slot = StateIndex.slot(segment, hash, step);
      const state = StateIndex.stateIn(slot);
      if (!state) break;
      if (StateIndex.hashIn(slot) === hash && Board.same(state + HEADER_BYTES, board, this.boardBytes)) break;
    }
    return slot;
  }

  private takeChunk(): void {
    const chunk = arena.take(CHUNK_BYTES);
    if (!chunk) {
      this.full = true;
      return;
    }
    this.draft = changetype<State>(chunk);
    this.chunkEnd = chunk + CHUNK_BYTES - HEADER_BYTES - this.boardBytes;
  }
}
