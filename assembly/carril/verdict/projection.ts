import { job } from "../../job";
import { Board, DOUBLE, FIRST_TILE, HOLE, TILE_NAMES, WILDCARD } from "../board";
import { Grid, MOST_CELLS } from "../grid";
import { State } from "../state";
import { Explorer, RANKS } from "./explorer";

const SAMPLE_SIZE = 256;

/** For each tile, what stands for it: itself or the wildcard. */
const IMAGES = memory.data(TILE_NAMES);
/** For each tile, how often two sampled states agree on its cell. */
const STILLNESS = memory.data(TILE_NAMES * 4, 4);
const SIGHTINGS = memory.data(TILE_NAMES * MOST_CELLS * 2, 2);
const SCRATCH = memory.data(MOST_CELLS, 16);

/**
 * An easier game, in which all but a few kept tiles are wildcards. Every real line is a line there too,
 * so a position that is lost there is lost.
 */
export class Projection {
  static keepNone(): void {
    memory.fill(IMAGES, <u8>WILDCARD, TILE_NAMES);
    store<u8>(IMAGES + HOLE, HOLE);
    store<u8>(IMAGES + DOUBLE, DOUBLE);
  }

  @inline static keeps(tile: u32): bool {
    return load<u8>(tile, IMAGES) === tile;
  }

  /** The board as the projection sees it, valid until the next call. */
  static of(board: usize): usize {
    for (let cell: usize = 0, end = Board.bytes(); cell < end; cell++) {
      store<u8>(cell, load<u8>(load<u8>(board + cell), IMAGES), SCRATCH);
    }
    return SCRATCH;
  }

  /** Learns which tiles hardly move, from the best open states of a search. */
  static observe(search: Explorer): void {
    const cells: u32 = job.cells;
    memory.fill(SIGHTINGS, 0, (FIRST_TILE + cells) * cells * 2);
    memory.fill(STILLNESS, 0, TILE_NAMES * 4);
    let wanted = SAMPLE_SIZE;
    for (let rank = 0; rank < RANKS; rank++) {
      let state: State | null = search.top(rank);
      while (state && wanted-- > 0) {
        sight(state.board, cells);
        state = state.next;
      }
    }
  }

  /**
   * Plays a winning line of the projection with the real tiles and keeps one more tile, from the clash
   * between the stillest two. False if nothing clashed: then the line wins for real.
   */
  static refine(source: State, line: usize, moves: i32): bool {
    memory.copy(SCRATCH, source.board, Board.bytes());
    let hole: u32 = source.hole;
    let choice = HOLE;
    let bestMerit: u64 = 0;
    for (let move = 0; move < moves; move++) {
      const from: u32 = load<u8>(line + move);
      const mover = Board.at(SCRATCH, from);
      for (let sides = Grid.sides(hole); sides; sides &= sides - 1) {
        if (!Board.blocks(SCRATCH, hole, ctz(sides), mover)) continue;
        const other = Board.at(SCRATCH, Grid.neighbour(hole, ctz(sides)));
        const tile = stillerWildcard(mover, other);
        const partner = tile === mover ? other : mover;
        const looser = Projection.keeps(partner) ? tile : partner;
        const merit = ((<u64>stillness(looser)) << 32) + stillness(tile) + 1;
        if (merit <= bestMerit) continue;
        bestMerit = merit;
        choice = tile;
      }
      Board.slide(SCRATCH, from, hole);
      hole = from;
    }
    store<u8>(IMAGES + choice, choice);
    return choice !== HOLE;
  }
}

function sight(board: usize, cells: u32): void {
  for (let cell: u32 = 0; cell < cells; cell++) {
    const tile = Board.at(board, cell);
    const sightings = SIGHTINGS + (tile * cells + cell) * 2;
    const earlier = load<u16>(sightings);
    store<u16>(sightings, earlier + 1);
    store<u32>(tile * 4, stillness(tile) + earlier, STILLNESS);
  }
}

function stillness(tile: u32): u32 {
  return load<u32>(tile * 4, STILLNESS);
}

/** At least one of two clashing tiles is a wildcard, or the projection would have refused the move. */
function stillerWildcard(one: u32, other: u32): u32 {
  if (Projection.keeps(one)) return other;
  if (Projection.keeps(other)) return one;
  return stillness(one) >= stillness(other) ? one : other;
}
