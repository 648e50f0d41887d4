import { show } from "./check.ts";
import { refusals } from "./errors.ts";
import type { Direction, Fault, Moves, Step } from "./moves.ts";
import { createPosition, type Move, type Position, type Setup } from "./position.ts";
import { PROBLEMS } from "./problems.ts";
import { gameOf, setupOf } from "./setup.ts";
import { type Cell, formatTile, sameTile, type Tile, tile } from "./tile.ts";

const TILE = /^\s*(\d{1,2})\|(\d{1,2})\s*$/;
const DIRECTION = / (up|down|left|right)$/;

/** A position that changes in place, so that a long line replays without a copy for each move. */
export class Board {
  private readonly setup: Setup;
  private readonly moves: Moves<Setup>;
  private readonly cells: Cell[];

  constructor(position: Position) {
    this.setup = position;
    this.moves = gameOf(position).moves;
    this.cells = [...position.cells];
  }

  get isWon(): boolean {
    return this.moves.isWon(this.setup, this.cells);
  }

  position(): Position {
    return createPosition(setupOf(this.setup), [...this.cells]);
  }

  legalSteps(): Step[] {
    return this.moves.candidates(this.setup, this.cells).filter((step) => !this.fault(step));
  }

  /** Judges any step at all. */
  fault(step: Step): Fault | null {
    if (this.isWon) return { code: "game-over", reason: "the game is already won", cells: [] };
    for (const cell of step) {
      if (!this.cells[cell]) return { code: "no-tile", reason: "there is no tile there", cells: step };
    }
    if (step[0] === step[1])
      return { code: "same-tile", reason: "a tile cannot pair with itself", cells: [step[0]] };
    return this.moves.fault(this.setup, this.cells, step);
  }

  /** The step that a move names if it is legal, or else its fault. Throws on text that is no move. */
  judge(move: Move): Step | Fault {
    const step: number[] = [];
    const { tiles, way } = this.read(move);
    for (const named of tiles) {
      const cell = this.cells.findIndex((each) => each !== null && sameTile(each, named));
      if (cell < 0) return { code: "no-tile", reason: `${formatTile(named)} is not on the board`, cells: [] };
      step.push(cell);
    }
    return (way && this.wrongWay(step, way)) || this.fault(step) || step;
  }

  apply(step: Step): void {
    this.moves.apply(this.cells, step);
  }

  name(step: Step): Move {
    let name = formatTile(this.cells[step[0]] as Tile);
    for (let at = 1; at < step.length; at++) name += `+${formatTile(this.cells[step[at]] as Tile)}`;
    return name;
  }

  direction(step: Step): Direction | undefined {
    return this.moves.direction?.(this.setup, this.cells, step);
  }

  private wrongWay(step: Step, way: string): Fault | null {
    const only = this.direction(step);
    if (!only || only === way || this.isWon) return null;
    const reason = `${this.name(step)} cannot go ${way}: its way into the hole is ${only}`;
    return { code: "wrong-way", reason, cells: step };
  }

  private read(move: Move): { tiles: Tile[]; way: string | undefined } {
    const { tilesPerMove, example, direction } = this.moves;
    const text = typeof move === "string" ? move : "";
    const [body, way] = direction ? text.split(DIRECTION) : [text];
    const matches = body.split("+").map((part) => TILE.exec(part));
    const tiles = matches.flatMap((match) => (match ? [tile(Number(match[1]), Number(match[2]))] : []));
    if (matches.length === tilesPerMove && tiles.length === tilesPerMove) return { tiles, way };
    const game = gameOf(this.setup).title;
    throw refusals("bad-move", PROBLEMS)("not-a-move", { text: show(move), game, example });
  }
}
