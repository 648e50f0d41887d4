import { arena } from "../../arena";
import { Reason } from "../../codes";
import { Counter, tally } from "../../count/counter";
import { Entry, Table } from "../../count/table";
import { job } from "../../job";
import { outcome } from "../../outcome";
import { inDoubt, scan } from "../backjumping/scan";
import {
  baseOf,
  board,
  cellOf,
  columnOf,
  columnsShowing,
  complementOf,
  footOf,
  NO_TOTAL,
  remaining,
  stacked,
  totalOf,
} from "../board";
import { clearLine, extendLine } from "../line";
import { MOST_TILES, TileSet } from "../tile-set";

const NONE = -1;

/** The choice for one foot. Its options are columns: another's foot, or in its own the tile above. */
@unmanaged
class Frame {
  /** The tally when it was opened. */
  linesBefore: f64 = 0;
  tile: i32 = 0;
  options: i32 = 0;
  untried: i32 = 0;
  /** The tile that it has left with; itself while it waits, which it does last; or `NONE`. */
  partner: i32 = 0;
  /** The columns that were waiting when it was opened. */
  waiting: i32 = 0;
  isStored: bool = false;
}

const FRAME_BYTES: usize = 32;
const FRAMES = memory.data(MOST_TILES * <i32>FRAME_BYTES, 8);

/**
 * Counts the winning pairings by depth-first search with memoisation. Each foot chooses once: it leaves with a foot
 * that is waiting or with the tile above, or else it waits for a foot that chooses later. A pair that can be played may
 * as well be played at once, so each winning pairing is exactly one path, whatever the order of its moves.
 * What is left to count depends only on the tiles that remain and the feet that wait, which are the table's key.
 */
export class SumaCounter extends Counter {
  private readonly table: Table = new Table();
  /** Above the last frame. */
  private top: usize = 0;
  private waiting: i32 = 0;

  protected prepareBoard(): void {
    board.prepare();
  }

  protected takeUp(deal: usize): void {
    board.lay(deal, false, true);
    this.top = FRAMES;
    this.waiting = 0;
    this.emptyTable();
    if (!this.isDone) this.open();
  }

  protected run(limit: i64): void {
    while (outcome.nodes < limit && !this.isDone) {
      if (this.top === FRAMES || tally.lines > tally.most) this.end(Reason.None);
      else this.advance(changetype<Frame>(this.top - FRAME_BYTES));
    }
  }

  private advance(frame: Frame): void {
    const tile = frame.tile;
    const hasWaited = frame.partner === tile;
    if (hasWaited) togglePassedOver(frame);
    else if (frame.partner !== NONE) {
      board.putBack(frame.partner);
      board.putBack(tile);
    }
    this.waiting = frame.waiting;
    if (frame.untried) {
      frame.partner = partnerIn(ctz(frame.untried), tile);
      frame.untried &= frame.untried - 1;
      board.take(tile);
      board.take(frame.partner);
      this.waiting &= ~(1 << columnOf[frame.partner]);
      this.open();
    } else if (!hasWaited && this.mayWait(tile)) {
      frame.partner = tile;
      togglePassedOver(frame);
      this.waiting |= 1 << columnOf[tile];
      this.open();
    } else this.close(frame);
  }

  /** Settles the position, or gives it a frame. */
  private open(): void {
    outcome.nodes++;
    const occupied = ~columnsShowing[NO_TOTAL] & (-1 >>> (32 - board.columns));
    const fresh = occupied & ~this.waiting;
    if (!occupied) this.countWin();
    if (!fresh) return;
    const column = ctz(fresh);
    const tile = footOf[column];
    let options = i32(stacked.has(tile)) << column;
    for (let rest = columnsShowing[complementOf[tile]] & this.waiting; rest; rest &= rest - 1)
      options |= i32(board.mates(tile).has(footOf[ctz(rest)])) << ctz(rest);
    const isStored = popcnt(options) + i32(options !== 0 && this.mayWait(tile)) > 1;
    if (isStored && this.settles()) return;
    const frame = changetype<Frame>(this.top);
    this.top += FRAME_BYTES;
    frame.linesBefore = tally.lines;
    frame.tile = tile;
    frame.options = options;
    frame.untried = options;
    frame.partner = NONE;
    frame.waiting = this.waiting;
    frame.isStored = isStored;
  }

  /** Whether the table or a deadlock gives the position's count. Lines that are to be listed must be played out. */
  private settles(): bool {
    const known = this.find();
    if (!known) {
      inDoubt.copy(remaining);
      return !scan();
    }
    if (known.lines > 0 && tally.wanted > 0) return false;
    tally.lines += known.lines;
    return true;
  }

  /** A full table is emptied, since the latest entries are worth most. */
  private close(frame: Frame): void {
    this.top -= FRAME_BYTES;
    if (!frame.isStored || this.find()) return;
    this.table.draft.lines = tally.lines - frame.linesBefore;
    if (!this.table.keep()) this.emptyTable();
  }

  /** Each foot that waits needs a tile of its class that does not. */
  private mayWait(tile: i32): bool {
    const total = totalOf[tile];
    const complement = complementOf[tile];
    const waiting = popcnt((columnsShowing[total] | columnsShowing[complement]) & this.waiting);
    return waiting < remaining.countShared(board.withTotal(total)) >> i32(total === complement);
  }

  /** The key is the set of tiles that remain, and the gap above each column that waits. */
  private find(): Entry | null {
    const key = changetype<TileSet>(this.table.draft.key);
    v128.store(changetype<usize>(key), remaining.low);
    if (board.words > 2) v128.store(changetype<usize>(key), remaining.high, 16);
    for (let rest = this.waiting; rest; rest &= rest - 1) key.toggle(baseOf[ctz(rest)] + job.rows);
    return this.table.find();
  }

  private emptyTable(): void {
    arena.release(this.base);
    if (!this.table.reset(board.words > 2 ? 32 : 16)) this.end(Reason.Memory);
  }

  private countWin(): void {
    tally.lines++;
    if (tally.wanted === 0) return;
    clearLine();
    for (let address = FRAMES; address < this.top; address += FRAME_BYTES) {
      const frame = changetype<Frame>(address);
      if (frame.partner !== frame.tile && frame.tile !== board.ghost && frame.partner !== board.ghost)
        extendLine(cellOf[frame.tile], cellOf[frame.partner]);
    }
    tally.list(outcome.line, outcome.length);
  }
}

function partnerIn(column: i32, tile: i32): i32 {
  return column === columnOf[tile] ? tile + 1 : footOf[column];
}

/** Parts a waiting foot from the mates that it has passed over, so that the scan sees it; or undoes that. */
function togglePassedOver(frame: Frame): void {
  for (let rest = frame.options; rest; rest &= rest - 1)
    board.toggleMates(frame.tile, partnerIn(ctz(rest), frame.tile));
}
