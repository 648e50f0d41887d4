// From the rows of one deal to a position, under the options that came with it.

import { checkKeys } from "../games/check.ts";
import { FichasError, located } from "../games/errors.ts";
import { type Grid, placeOfAll } from "../games/grid.ts";
import {
  createPosition,
  type GameName,
  type Position,
  type Setup,
  type SetupOptions,
} from "../games/position.ts";
import { checkSizeLimits, gameOf, resolveSetup, SETUP_KEYS, SIZE_KEYS } from "../games/setup.ts";
import { faultOf, withEmptyRows } from "./board.ts";
import { boardOf, checkSide, type Row } from "./grid.ts";

/** The rules to play by. A deal carries its own size; a size given here must agree with it. */
export type ParseOptions = Omit<SetupOptions, "game">;

const SIZE_NAMES = { suits: "suits", rows: "rows", cols: "columns" } as const;
const OPTION_KEYS = SETUP_KEYS.filter((key) => key !== "game");

export class PositionMaker {
  private readonly game: GameName;
  private readonly options: ParseOptions;
  /** How tiles lie, in a game where that matters. */
  private readonly upright: boolean | undefined;
  private lastSetup: Setup | undefined;

  constructor(game: GameName, options: ParseOptions) {
    checkKeys(options, OPTION_KEYS);
    const { suits, rows, cols, ...rules } = options;
    const defaults = resolveSetup({ game, ...rules });
    checkSizeLimits({ suits, rows, cols });
    this.game = game;
    this.options = options;
    this.upright = gameOf(defaults).positions.standsUpright?.(defaults);
  }

  /** The maker for a line of JSON or a heading, whose own rules count wherever the options are silent. */
  forRecord(record: Readonly<Record<string, unknown>>): PositionMaker {
    const asked: Record<string, unknown> = { ...this.options, game: this.game };
    for (const key of SETUP_KEYS) {
      asked[key] ??= record[key];
      if (record[key] === undefined || record[key] === asked[key]) continue;
      throw new FichasError("bad-option", `this deal's ${key} is not ${asked[key]}, as was asked.`);
    }
    const { game: _game, ...options } = asked;
    return new PositionMaker(this.game, options);
  }

  readCells(rows: readonly Row[]): Grid {
    return boardOf(rows, this.upright);
  }

  /** `cleared` rows without a tile lie below those given. */
  make(rows: readonly Row[], cleared: number): Position {
    const notation = gameOf({ game: this.game }).positions;
    const written = this.readCells(rows);
    const board = cleared > 0 ? withEmptyRows(written, cleared) : written;
    checkSide(board.lines, board.cols, "columns");
    const setup = this.setupFor(board, notation.examine(board));
    return createPosition(setup, board.cells.map(notation.canonical));
  }

  private setupFor({ rows, cols, lines }: Grid, suits: number): Setup {
    const last = this.lastSetup;
    if (last?.suits === suits && last.rows === rows && last.cols === cols) return last;
    const size = { suits, rows, cols };
    for (const key of SIZE_KEYS) {
      const asked = this.options[key];
      if (asked === undefined || asked === size[key]) continue;
      const cause = `this deal has ${size[key]} ${SIZE_NAMES[key]}, not ${asked}; leave that option out`;
      throw faultOf(lines, cause, "bad-option");
    }
    try {
      this.lastSetup = resolveSetup({ ...this.options, game: this.game, ...size });
      return this.lastSetup;
    } catch (error) {
      throw error instanceof FichasError ? located(error, placeOfAll(lines)) : error;
    }
  }
}
