import { packedText } from "./canonical.ts";
import { show } from "./check.ts";
import { refusals } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import type { Direction, Fault, Moves, Step } from "./moves.ts";
import { createPosition, type Move, type Position, packedCells, type Setup } from "./position.ts";
import { PROBLEMS } from "./problems.ts";
import { gameOf, setupOf } from "./setup.ts";
import { type Cell, formatTile, NO_TILE, type Tile, tile } from "./tile.ts";

const TILE = /^\s*(\d{1,2})\|(\d{1,2})\s*$/;
const DIRECTION = /(?:^| )(up|down|left|right)$/;

const PACKED_BITS = 13;

/** What the text of a move names. A direction alone names no tile. */
interface Named {
  readonly tiles: readonly Tile[];
  readonly way: string | undefined;
}

/** Moves by their text, since a million lines have only a few thousand. */
const known = new Map<Move, Named>();
const MOST_KNOWN = 10_000;

function namedBy(move: Move): Named | undefined {
  const before = known.get(move);
  if (before) return before;
  const [body, way] = move.split(DIRECTION);
  const matches = way && body === "" ? [] : body.split("+").map((part) => TILE.exec(part));
  if (!matches.every((match) => match !== null)) return undefined;
  const named = { tiles: matches.map(([, first, second]): Tile => [Number(first), Number(second)]), way };
  if (known.size === MOST_KNOWN) known.clear();
  known.set(move, named);
  return named;
}

/** By their packed form: tiles that are not frozen, which V8 reads several times faster. None leaves its board. */
const thawedTiles = new Array<Tile>(1 << PACKED_BITS);

function thawed(packed: number): Cell {
  if (packed === NO_TILE) return null;
  thawedTiles[packed] ??= [packed & 0xff, packed >> 8];
  return thawedTiles[packed];
}

const frozen = (cell: Cell): Cell => cell && tile(cell[0], cell[1]);

/** Not `pack`, which V8 has seen given frozen tiles, and so runs slowly on any. */
const packThawed = (cell: Cell): number => (cell === null ? NO_TILE : cell[0] | (cell[1] << 8));

const keyOf = (faces: Tile): number => faces[0] * LIMITS.maxSuits + faces[1];

const byTile = <Value>(): (Value | undefined)[] => new Array(LIMITS.maxSuits ** 2).fill(undefined);

/** By the key of each tile, so that lines share their strings. */
const pairNames = byTile<(Move | undefined)[]>();

/** For faces below 100, as any move names them. */
const eitherWay = (faces: Tile): number => 100 * Math.min(faces[0], faces[1]) + Math.max(faces[0], faces[1]);

const holds = (cell: Cell | undefined, key: number): boolean =>
  cell !== null && cell !== undefined && eitherWay(cell) === key;

/** By tile, on whichever board: a guess at its cell, which saves a search for each tile of a line. */
const lastSeenIn = new Uint16Array(100 * 100);

/** A position that changes in place, so that a long line replays without a copy for each move. */
export class Board {
  private readonly setup: Setup;
  private readonly moves: Moves<Setup>;
  private readonly cells: Cell[];

  constructor(position: Position) {
    this.setup = position;
    this.moves = gameOf(position).moves;
    const packed = packedCells(position);
    // `map` makes another kind of array once it is optimised, and all that reads cells must then allow for both.
    const cells = new Array<Cell>(packed.length);
    for (let cell = 0; cell < packed.length; cell++) cells[cell] = thawed(packed[cell]);
    this.cells = cells;
  }

  get isWon(): boolean {
    return this.moves.isWon(this.setup, this.cells);
  }

  position(): Position {
    return createPosition(setupOf(this.setup), this.cells.map(frozen));
  }

  text(): string {
    return packedText(this.setup, this.cells.map(packThawed));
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
    const { tiles, way } = this.read(move);
    if (way && tiles.length === 0) return this.stepTowards(way);
    const step = new Array<number>(tiles.length);
    for (let at = 0; at < tiles.length; at++) {
      step[at] = this.cellOf(eitherWay(tiles[at]));
      if (step[at] < 0)
        return { code: "no-tile", reason: `${formatTile(tiles[at])} is not on the board`, cells: [] };
    }
    return (way && this.wrongWay(step, way)) || this.fault(step) || step;
  }

  apply(step: Step): void {
    this.moves.apply(this.cells, step);
  }

  tiles(step: Step): Tile[] {
    return step.map((cell) => frozen(this.cells[cell]) as Tile);
  }

  name(step: Step): Move {
    const { cells } = this;
    if (step.length === 1) return formatTile(cells[step[0]] as Tile);
    if (step.length > 2) return this.spelt(step);
    const first = keyOf(cells[step[0]] as Tile);
    const second = keyOf(cells[step[1]] as Tile);
    pairNames[first] ??= byTile();
    pairNames[first][second] ??= this.spelt(step);
    return pairNames[first][second];
  }

  direction(step: Step): Direction | undefined {
    return this.moves.direction?.(this.setup, this.cells, step);
  }

  private spelt(step: Step): Move {
    return this.tiles(step).map(formatTile).join("+");
  }

  private cellOf(key: number): number {
    const { cells } = this;
    if (holds(cells[lastSeenIn[key]], key)) return lastSeenIn[key];
    for (let cell = 0; cell < cells.length; cell++)
      if (cells[cell] !== null) lastSeenIn[eitherWay(cells[cell] as Tile)] = cell;
    return holds(cells[lastSeenIn[key]], key) ? lastSeenIn[key] : -1;
  }

  private wrongWay(step: Step, way: string): Fault | null {
    const only = this.direction(step);
    if (!only || only === way || this.isWon) return null;
    const reason = `${this.name(step)} cannot go ${way}: its way into the hole is ${only}`;
    return { code: "wrong-way", reason, cells: step };
  }

  /** The one step that goes this way, legal or not. */
  private stepTowards(way: string): Step | Fault {
    const step = this.moves.candidates(this.setup, this.cells).find((each) => this.direction(each) === way);
    if (step || this.isWon) return this.fault(step ?? []) ?? (step as Step);
    return { code: "no-tile", reason: `no tile can go ${way}: the hole is at the edge`, cells: [] };
  }

  private read(move: Move): Named {
    const { tilesPerMove, example, direction } = this.moves;
    const named = typeof move === "string" ? namedBy(move) : undefined;
    const isWay = named?.way !== undefined;
    if (named && (direction || !isWay) && (named.tiles.length === tilesPerMove || named.tiles.length === 0))
      return named;
    const game = gameOf(this.setup).title;
    throw refusals("bad-move", PROBLEMS)("not-a-move", { text: show(move), game, example });
  }
}
