// A bridge in the list:  | the fields below | for each cell that it changes: the cell, its tile | its moves |

import { arena } from "../../../arena";
import { job } from "../../../job";
import { Board, START } from "../../board";
import { Grid, MOST_CELLS, NO_SIDE } from "../../grid";
import { CarrilPruning } from "../../pruning";
import { Packed } from "../packed";
import { Layers } from "./layers";
import { MOST_OWED, NO_SCOPE, Scope } from "./scope";

/** Bridges are short up to as many ups as this allows. More would cost each junction more than they spare the long ones. */
const BRIDGES_PER_CELL = 300;
const FEW_BRIDGES_PER_CELL = 4;
/** Listing them may walk so many moves for each, which bounds the time where nearly all walks get stuck. */
const MOVES_PER_BRIDGE = 16;
/** And they may take so many bytes each, on average. */
const BYTES_PER_BRIDGE = 64;
/** The numbers of all bridges fit in 16 bits. */
export const MOST_BRIDGES = BRIDGES_PER_CELL * MOST_CELLS;
/** A bridge goes up at least once for every two layers between its ends. */
const MOST_MOVES = 4 * MOST_OWED + 1;

const HEADER_BYTES: usize = 8;
const MOST_BRIDGE_BYTES: usize = HEADER_BYTES + 3 * MOST_MOVES + 1;

const BOARD = memory.data(MOST_CELLS, 16);
/** The cells of the hole, from the cut point on. */
const PATH = memory.data(MOST_MOVES + 1);
/** For each cell and one more, the number of the first bridge that ends there. */
const FIRSTS = memory.data((MOST_CELLS + 1) * 2, 2);
const NEXTS = memory.data(MOST_CELLS * 2, 2);

@unmanaged
export class Bridge {
  /** The cut point that it starts from, and its first move. */
  scope: u16 = 0;
  /** The number of the next bridge with other ends or ups. */
  groupEnd: u16 = 0;
  /** The times that it goes up, each of which is a detour. */
  ups: u8 = 0;
  /** The sides on which the trip can go on from its end, with `NO_SIDE`. */
  onward: u8 = 0;
  changes: u8 = 0;
  moves: u8 = 0;

  @inline get start(): u32 {
    return Scope.cut(this.scope);
  }

  /** For each move, the cell that the hole goes to. */
  @inline get path(): usize {
    return changetype<usize>(this) + HEADER_BYTES + 2 * <usize>this.changes;
  }

  get end(): u32 {
    return load<u8>(this.path + this.moves - 1);
  }

  get bytes(): usize {
    return (HEADER_BYTES + 2 * <usize>this.changes + this.moves + 1) & ~1;
  }

  isGroupedWith(other: Bridge): bool {
    return this.start === other.start && this.end === other.end && this.ups === other.ups;
  }

  /** Puts the tiles where it leaves them, on the board and the packed one. */
  @inline lay(board: usize): void {
    for (let at = changetype<usize>(this) + HEADER_BYTES, end = this.path; at < end; at += 2)
      Bridge.put(board, load<u8>(at), load<u8>(at, 1));
  }

  /** Puts back the dealt tiles. */
  @inline lift(board: usize): void {
    for (let at = changetype<usize>(this) + HEADER_BYTES, end = this.path; at < end; at += 2)
      Bridge.put(board, load<u8>(at), Board.at(START, load<u8>(at)));
  }

  @inline private static put(board: usize, cell: u32, tile: u32): void {
    store<u8>(board + cell, tile);
    Packed.put(cell, tile);
  }
}

/**
 * The deal's short bridges, numbered by their ends, then their ups, then their starts. A bridge moves only tiles
 * that are as dealt when it begins, so it is legal or not whatever came before it, but for its first move.
 */
export class Bridges {
  /** A bridge that goes up more often is long, and is not listed. */
  mostUps: i32 = 0;
  /** The address of each bridge. */
  private index: usize = 0;
  private count: i32 = 0;
  private free: usize = 0;
  private full: usize = 0;
  private room: i32 = 0;
  private movesLeft: i32 = 0;

  @inline static firstTo(cell: u32): u32 {
    return load<u16>(cell * 2, FIRSTS);
  }

  @inline at(number: u32): Bridge {
    return load<Bridge>(this.index + number * 4);
  }

  /** False if there is no room. The list depends on the deal alone, so that threads and runs agree on it. */
  prepare(): bool {
    this.room = job.cells * (job.uses(CarrilPruning.Patience) ? BRIDGES_PER_CELL : FEW_BRIDGES_PER_CELL);
    this.movesLeft = this.room * MOVES_PER_BRIDGE;
    this.index = arena.take(this.room * 4);
    const first = this.index ? arena.take(<usize>(this.room * BYTES_PER_BRIDGE) + MOST_BRIDGE_BYTES) : 0;
    if (!first) return false;
    this.free = first;
    this.full = first + this.room * BYTES_PER_BRIDGE;
    this.count = 0;
    let listed = 0;
    let end = first;
    for (let ups = 0; ups < MOST_OWED && this.listAll(ups); ups++) {
      this.mostUps = ups;
      listed = this.count;
      end = this.free;
    }
    arena.release(first);
    arena.take(end - first);
    this.sort(first, end, listed);
    return true;
  }

  /** Those that go up just so many times. False if they are too many, which those that never do are not. */
  private listAll(ups: u32): bool {
    memory.copy(BOARD, START, MOST_CELLS);
    for (let cut: u32 = 0, cells: u32 = job.cells; cut < cells; cut++) {
      if (Layers.at(cut) >= Layers.last) continue;
      store<u8>(PATH, cut);
      for (let side: u32 = 0; side < 4; side++) {
        if (Layers.mayLeave(cut, side)) this.walk(Scope.ofBridge(cut, side, ups), 0, side, ups);
      }
    }
    return this.movesLeft >= 0;
  }

  /** Makes a legal move after so many others, and lists the bridges that go on from there. */
  private walk(before: u32, moves: u32, side: u32, ups: u32): void {
    const hole: u32 = load<u8>(PATH + moves);
    const from = Grid.neighbour(hole, side);
    if (!Scope.owed(before) && Layers.at(from) < Layers.at(hole)) return;
    const scope = Scope.after(before, hole, from);
    if (scope === NO_SCOPE || Scope.ups(scope, from) > Scope.owed(scope) || --this.movesLeft < 0) return;
    const dealt = Board.at(BOARD, hole);
    Board.slide(BOARD, from, hole);
    store<u8>(PATH + moves + 1, from);
    const legal = Board.legalSides(BOARD, from) & ~(1 << (side ^ 1));
    if (!Scope.isOnBridge(scope)) this.add(scope, moves + 1, legal, ups);
    else for (let sides = legal; sides; sides &= sides - 1) this.walk(scope, moves + 1, ctz(sides), ups);
    Board.slide(BOARD, hole, from);
    store<u8>(BOARD + hole, dealt);
  }

  private add(scope: u32, moves: u32, legal: u32, ups: u32): void {
    if (this.count === this.room || this.free > this.full) {
      this.movesLeft = -1;
      return;
    }
    const bridge = changetype<Bridge>(this.free);
    bridge.scope = <u16>scope;
    bridge.ups = <u8>ups;
    bridge.onward = <u8>(legal | (1 << NO_SIDE));
    bridge.changes = 0;
    bridge.moves = <u8>moves;
    for (let move: u32 = 0; move < moves; move++) {
      const cell: u32 = load<u8>(PATH + move);
      let earliest: u32 = 0;
      while (load<u8>(PATH + earliest) !== cell) earliest++;
      if (earliest < move) continue;
      store<u16>(bridge.path, (Board.at(BOARD, cell) << 8) | cell);
      bridge.changes++;
    }
    memory.copy(bridge.path, PATH + 1, moves);
    this.free += bridge.bytes;
    this.count++;
  }

  /** A counting sort by ends, which keeps the order in which they were listed. */
  private sort(first: usize, end: usize, count: u32): void {
    memory.fill(FIRSTS, 0, (MOST_CELLS + 1) * 2);
    for (let at = first; at < end; at += changetype<Bridge>(at).bytes)
      advance(FIRSTS, changetype<Bridge>(at).end + 1, 1);
    for (let cell: u32 = 0, cells: u32 = job.cells; cell < cells; cell++)
      advance(FIRSTS, cell + 1, Bridges.firstTo(cell));
    memory.copy(NEXTS, FIRSTS, MOST_CELLS * 2);
    for (let at = first; at < end; at += changetype<Bridge>(at).bytes)
      store<usize>(this.index + advance(NEXTS, changetype<Bridge>(at).end, 1) * 4, at);
    for (let number = count; number > 0; number--) {
      const bridge = this.at(number - 1);
      const isLast = number === count || !bridge.isGroupedWith(this.at(number));
      bridge.groupEnd = isLast ? <u16>number : this.at(number).groupEnd;
    }
  }
}

/** Adds to a cell's count, and returns what it was. */
function advance(counts: usize, cell: u32, by: u32): u32 {
  const count: u32 = load<u16>(counts + cell * 2);
  store<u16>(counts + cell * 2, count + by);
  return count;
}
