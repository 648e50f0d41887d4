import { job } from "../job";
import { outcome } from "../outcome";
import { chance, Player } from "../player";
import { Board, DOUBLE, HOLE, START } from "./board";
import { Grid } from "./grid";

/** Those of `sides` that are `wanted`, unless there are none. */
function prefer(sides: u32, wanted: u32): u32 {
  return sides & wanted ? sides & wanted : sides;
}

function pickSide(sides: u32): u32 {
  for (let skipped = chance.pick(popcnt(sides)); skipped > 0; skipped--) sides &= sides - 1;
  return ctz(sides);
}

export class CarrilPlayer extends Player {
  prepare(): void {
    Grid.prepare(job.rows, job.cols);
    Board.prepare();
  }

  play(deal: usize): bool {
    Board.load(deal);
    let double = Board.find(START, DOUBLE);
    let hole = Board.find(START, HOLE);
    let undo: u32 = 0;
    // The game ends as soon as the moves that are left could not win it even without clashes.
    while (double !== Grid.goal && outcome.length + Grid.distance(double, hole) <= job.depth) {
      let sides = Board.legalSides(START, hole);
      if (!sides) break;
      if (Player.movesGreedily()) sides = prefer(prefer(sides, ~undo), Grid.tightSides(double, hole));
      const side = pickSide(sides);
      const from = Grid.neighbour(hole, side);
      Board.slide(START, from, hole);
      if (from === double) double = hole;
      hole = from;
      undo = 1 << (side ^ 1);
      outcome.length++;
    }
    return double === Grid.goal;
  }
}
