import { job } from "../../job";
import { Board, DOUBLE, FIRST_TILE, HOLE, TILE_NAMES } from "../board";
import { Grid, MOST_CELLS } from "../grid";
import { State } from "../state";
import { GreedySearch, RANKS } from "./greedy-search";
import { Projection } from "./projection";

const SAMPLE_SIZE = 256;
/** A dead end lies just ahead of the double. Clashes after the line has come so many moves nearer count only if none came before. */
const HORIZON = 18;

/** For each tile, how often two sampled states agree on its cell. */
const STILLNESS = memory.data(TILE_NAMES * 4, 4);
const SIGHTINGS = memory.data(TILE_NAMES * MOST_CELLS * 2, 2);
const REPLAY = memory.data(MOST_CELLS, 16);

/** Chooses the tiles for a projection to keep: those that hardly move and that stand in the way. */
export class Flaws {
  /** Learns which tiles hardly move, from the best open states of a search. */
  static observe(search: GreedySearch): void {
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
   * Plays a winning line of the projection with the real tiles, and returns a wildcard from the clash between
   * the stillest two. `HOLE` if nothing clashed: then the line wins on that board.
   */
  static tileToKeep(projection: Projection, board: usize, line: usize, moves: i32): u32 {
    Board.copy(REPLAY, board, Board.bytes());
    let hole = Board.find(board, HOLE);
    const horizon = Grid.distance(Board.find(board, DOUBLE), hole) - HORIZON;
    let chosen = HOLE;
    let bestMerit: u64 = 0;
    for (let move = 0; move < moves; move++) {
      const from: u32 = load<u8>(line + move);
      const mover = Board.at(REPLAY, from);
      for (let side: u32 = 0; side < 4; side++) {
        if (!Board.blocks(REPLAY, hole, side, mover)) continue;
        const blocker = Board.at(REPLAY, Grid.neighbour(hole, side));
        const tile = stillerWildcard(projection, mover, blocker);
        const partner = tile === mover ? blocker : mover;
        const looser = projection.keeps(partner) ? tile : partner;
        const merit = ((<u64>stillness(looser)) << 32) + stillness(tile) + 1;
        if (merit <= bestMerit) continue;
        bestMerit = merit;
        chosen = tile;
      }
      if (mover === DOUBLE && chosen !== HOLE && Grid.distance(hole, from) <= horizon) break;
      Board.slide(REPLAY, from, hole);
      hole = from;
    }
    return chosen;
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
function stillerWildcard(projection: Projection, one: u32, other: u32): u32 {
  if (projection.keeps(one)) return other;
  if (projection.keeps(other)) return one;
  return stillness(one) >= stillness(other) ? one : other;
}
