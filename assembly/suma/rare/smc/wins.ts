import { arena } from "../../../arena";
import { job } from "../../../job";
import { outcome } from "../../../outcome";
import { Fixed } from "../../fixed";
import { SumaRule } from "../../rule";
import {
  after,
  bit,
  columnOf,
  firstCell,
  firstColumn,
  firstRank,
  footOf,
  MOST_COLUMNS,
  secondCell,
  secondColumn,
  touchedBy,
} from "../grid";
import { pairTotal } from "../set";
import { Particle } from "./particle";

/** A position, and a word:  | the number of the sample | the name of its newest pair: 16 | whether it is won: 1 | */
const ENTRY_BYTES = 16;
const MOST_TABLE_BITS = 15;

/** For each column and each set of the first five columns, then of the other five: its moves with them. */
const movesWith = changetype<Fixed<u64, u64>>(memory.data(8 * 64 * MOST_COLUMNS, 8));

/**
 * Finds a particle's winning moves, by depth-first search with sleep sets. It need not play to the end: once the tiles
 * that are gone are whole pairs of the particle's own win, the rest of that win follows.
 *
 * Growth never changes the tiles that are laid, so a position and its newest pair's name tell all its tiles.
 * One table therefore serves every step and every particle of a sample.
 */
export class WinFinder {
  private table: usize = 0;
  private tableBits: i32 = 0;
  private sample: u64 = 0;
  private sum: i32 = 0;
  private columnSum: bool = false;

  prepare(): void {
    this.tableBits = min(MOST_TABLE_BITS, 63 - <i32>clz(arena.available / ENTRY_BYTES));
    this.table = arena.take(ENTRY_BYTES << this.tableBits);
    memory.fill(this.table, 0, ENTRY_BYTES << this.tableBits);
    this.sum = pairTotal();
    this.columnSum = job.plays(SumaRule.ColumnSum);
    movesWith.clear(64 * MOST_COLUMNS);
    for (let column = 0; column < job.cols; column++) {
      for (let other = 0; other < job.cols; other++) {
        if (other === column) continue;
        const move = firstRank[min(column, other)] + abs(column - other);
        for (let set = 0; set < 32; set++) {
          if ((set >> (other % 5)) & 1) movesWith[64 * column + 32 * (other / 5) + set] |= bit(move);
        }
      }
    }
  }

  beginSample(): void {
    this.sample++;
  }

  /**
   * For a particle that has just taken back `laid` as its `step`th pair, and still has its former winning moves.
   * Those in other columns win as before. Any other move lost before or takes a tile of that pair, so no win
   * that starts with it has the pair.
   * Once the nodes are spent it takes every move for a loss.
   */
  winningMoves(particle: Particle, step: i32, laid: i32): u64 {
    const position = particle.position;
    let totals = i8x16.splat(-128);
    let steps = i8x16.splat(0);
    let legal: u64 = 0;
    for (let column = 0; column < job.cols; column++) {
      const foot = footOf(position, column);
      totals = withLane(totals, column, particle.totals[foot]);
      steps = withLane(steps, column, particle.steps[foot]);
      legal |= this.movesOf(particle, foot, totals);
    }
    let known = (particle.winning & ~touchedBy(laid)) | bit(laid);
    let asleep = bit(laid);
    for (let open = legal & ~known; open !== 0; open &= open - 1) {
      const move = <i32>ctz(open);
      const strays = straysAfter(particle, position, move);
      if (this.wins(particle, position, totals, steps, legal & ~asleep, move, strays, step))
        known |= bit(move);
      else asleep |= bit(move);
    }
    return known;
  }

  /**
   * Whether `move` wins. `totals` and `steps` are those of the position's feet, `awake` its legal moves that are not
   * known to lose, and `left` its pairs. After the move, `strays` tiles are gone whose partners are not.
   */
  private wins(
    particle: Particle,
    position: u64,
    totals: v128,
    steps: v128,
    awake: u64,
    move: i32,
    strays: i32,
    left: i32,
  ): bool {
    if (outcome.nodes >= job.maxNodes) return false;
    outcome.nodes++;
    if (strays === 0 || left === 1) return true;
    position = after(position, move);
    const first = firstColumn[move];
    const second = secondColumn[move];
    const one = footOf(position, first);
    const other = footOf(position, second);
    totals = withLane(withLane(totals, first, particle.totals[one]), second, particle.totals[other]);
    awake =
      (awake & ~touchedBy(move)) |
      this.movesOf(particle, one, totals) |
      this.movesOf(particle, other, totals);
    if (awake === 0) return false;

    steps = withLane(withLane(steps, first, particle.steps[one]), second, particle.steps[other]);
    const name = <u64>particle.names[greatest(steps)];
    const tag = (this.sample << 17) | (name << 1);
    const slot = ((position + name * 0x2545f4914f6cdd1d) * 0x9e3779b97f4a7c15) >> (64 - this.tableBits);
    const entry = this.table + <usize>slot * ENTRY_BYTES;
    if (load<u64>(entry) === position && (load<u64>(entry, 8) ^ tag) <= 1) return load<u64>(entry, 8) !== tag;

    let isWon = false;
    while (awake !== 0 && !isWon) {
      // The move that leaves the fewest strays is the likeliest to win soon.
      let best = i32.MAX_VALUE;
      for (let rest = awake; rest !== 0; rest &= rest - 1) {
        best = min(best, (straysAfter(particle, position, <i32>ctz(rest)) << 6) | <i32>ctz(rest));
      }
      isWon = this.wins(particle, position, totals, steps, awake, best & 63, strays + (best >> 6), left - 1);
      awake ^= bit(best & 63);
    }
    store<u64>(entry, position);
    store<u64>(entry, tag | u64(isWon), 8);
    return isWon;
  }

  /** The legal moves of a foot: with the other feet, whose totals are given, and with the tile above it. */
  @inline private movesOf(particle: Particle, foot: i32, totals: v128): u64 {
    const column = columnOf(foot);
    const wanted = this.sum - particle.totals[foot];
    const mates = i8x16.bitmask(i8x16.eq(totals, i8x16.splat(<i8>wanted)));
    const isColumnSum = u64(this.columnSum) & u64(particle.totals[foot + 1] === wanted);
    return (
      movesWith[64 * column + (mates & 31)] |
      movesWith[64 * column + 32 + (mates >> 5)] |
      (isColumnSum << firstRank[column])
    );
  }
}

/** How a move changes the number of tiles that are gone while their partners are not: by -2, 0 or 2. */
function straysAfter(particle: Particle, position: u64, move: i32): i32 {
  const one = particle.partners[firstCell(position, move)];
  const second = secondCell(position, move);
  const other = particle.partners[second];
  const rejoined =
    i32(one < footOf(position, columnOf(one))) + i32(other < footOf(position, columnOf(other)));
  return select(0, 2 - 2 * rejoined, one === second);
}

function withLane(lanes: v128, lane: i32, value: i32): v128 {
  const chosen = i8x16.eq(i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), i8x16.splat(<i8>lane));
  return v128.bitselect(i8x16.splat(<i8>value), lanes, chosen);
}

function greatest(bytes: v128): i32 {
  bytes = i8x16.max_u(bytes, i32x4.shuffle(bytes, bytes, 2, 3, 0, 1));
  bytes = i8x16.max_u(bytes, i64x2.shr_u(bytes, 32));
  bytes = i8x16.max_u(bytes, i64x2.shr_u(bytes, 16));
  return i8x16.extract_lane_u(i8x16.max_u(bytes, i64x2.shr_u(bytes, 8)), 0);
}
