// A scene is the double, the hole and the tiles in the double's way. Where those tiles block it, a greedy search would
// shuffle the others for ever. So it counts scenes, and turns to states with rarer ones: count-based novelty.

import { job } from "../job";
import { Board, DOUBLE, START } from "./board";
import { Grid, RIGHT, UP } from "./grid";

const IS_OBSTACLE = memory.data(256);

export class Scene {
  /** A byte for each of the three cells ahead of the double, and one for the goal. */
  @inline static cells(double: u32): u32 {
    const above = Grid.neighbour(double, UP);
    return (
      above | (Grid.neighbour(double, RIGHT) << 8) | (Grid.neighbour(above, RIGHT) << 16) | (Grid.goal << 24)
    );
  }

  /** `tiles` has a byte for each of those cells, and `pair` tells the double and the hole. Use the high bits. */
  @inline static hash(tiles: u32, pair: u32): u32 {
    return (tiles + pair * 0x85ebca6b) * 0x9e3779b1;
  }

  @inline static tiles(board: usize, double: u32): u32 {
    const above = Grid.neighbour(double, UP);
    return (
      Board.at(board, above) |
      (Board.at(board, Grid.neighbour(double, RIGHT)) << 8) |
      (Board.at(board, Grid.neighbour(above, RIGHT)) << 16) |
      (Board.at(board, Grid.goal) << 24)
    );
  }

  /** `start` is the deal, with whatever bytes the search names its tiles by. */
  static noteObstacles(start: usize): void {
    for (let cell: u32 = 0, cells: u32 = job.cells; cell < cells; cell++) {
      const tile = Board.at(START, cell);
      const isSuited = (Board.faces(tile) & Board.faces(DOUBLE)) !== 0;
      store<bool>(Board.at(start, cell), isSuited && tile !== DOUBLE, IS_OBSTACLE);
    }
  }

  /** How many tiles of the double's suit lie to its right and diagonally ahead. Each will cost a detour or more. */
  @inline static obstacles(tiles: u32): u32 {
    return <u32>load<u8>((tiles >> 8) & 255, IS_OBSTACLE) + <u32>load<u8>((tiles >> 16) & 255, IS_OBSTACLE);
  }
}
