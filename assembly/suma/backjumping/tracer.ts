// The steps of backjumping, as the evidence of a certificate. docs/formats.md has the format.

import { evidence } from "../../evidence";
import { job } from "../../job";
import { board, cellOf, NO_CELL, remaining } from "../board";
import { MOST_PAIRS } from "../line";
import { firstOf, Move, secondOf } from "./move";
import { culprits } from "./scan";

/** The positions that a checker remembers at once. */
const MOST_REMEMBERED = 1 << 22;

/** A failure's line is written once the retreat shows how far it reaches. */
export class Tracer {
  /** How many of `culprits` are the failure's wall. With none, the position was in the table. */
  private wallSize: i32 = 0;
  private jumps: i32 = 0;
  private remembered: i32 = 0;

  /** Whether one more retreat could be too much for a checker. */
  get isFull(): bool {
    return this.remembered > MOST_REMEMBERED - MOST_PAIRS;
  }

  reset(): void {
    this.wallSize = 0;
    this.jumps = 0;
    this.remembered = 0;
  }

  restart(flipped: bool): void {
    evidence.begin(flipped ? "f" : "u");
    evidence.end();
  }

  play(move: Move): void {
    evidence.begin("p");
    writeTile(firstOf(move));
    writeTile(secondOf(move));
    evidence.end();
  }

  noteWall(size: i32): void {
    this.wallSize = size;
  }

  noteJump(): void {
    this.jumps++;
  }

  /** The retreat has reached a move that sleeps, or the start. */
  fail(): void {
    evidence.begin(this.wallSize > 0 ? "w" : "s");
    evidence.number(this.jumps);
    for (let index = 0; index < this.wallSize; index++) writeTile(culprits[index]);
    evidence.end();
    this.remembered += this.jumps + 1;
    this.wallSize = 0;
    this.jumps = 0;
  }

  /** A checker knows no forced moves. To it this one sleeps, and the tile that had no other mate is a wall. */
  failForced(move: Move): void {
    this.fail();
    const first = firstOf(move);
    culprits[0] = board.mates(first).countShared(remaining) === 1 ? first : secondOf(move);
    this.wallSize = 1;
  }

  forget(): void {
    evidence.begin("x");
    evidence.end();
    this.remembered = 0;
  }
}

function writeTile(tile: i32): void {
  writeCell(cellOf[tile]);
}

/** The ghost goes by the cell after the last. */
export function writeCell(cell: i32): void {
  evidence.number(cell === NO_CELL ? job.cells : cell);
}
