// From the rows of one deal to a position, under the options that came with it.

import { checkKeys } from "../../games/check.ts";
import { FichasError, located } from "../../games/errors.ts";
import type { Game } from "../../games/game.ts";
import { type Grid, placeOfAll } from "../../games/grid.ts";
import { LIMITS } from "../../games/limits.ts";
import {
  createPosition,
  type GameName,
  type Position,
  type Setup,
  type SetupOptions,
} from "../../games/position.ts";
import {
  checkSizeLimits,
  GAME_NAMES,
  gameOf,
  resolveSetup,
  SETUP_KEYS,
  SIZE_KEYS,
} from "../../games/setup.ts";
import type { Labels, Stated } from "../text/fields.ts";
import { badDeal, contradiction, refused } from "../text/problems.ts";
import { boardOf, checkSide, type Row } from "./grid.ts";
import { PlainReader } from "./plain.ts";
import { rowsIn, type WrittenDeal } from "./values.ts";

/** A deal, or why there is none where one should be. Lines count from 1. */
export type DealEntry = { readonly line: number } & Labels &
  (
    | { readonly position: Position; readonly error?: undefined }
    | { readonly position?: undefined; readonly error: FichasError }
  );

export function attempt(line: number, make: () => Position): DealEntry {
  try {
    return { line, position: make() };
  } catch (error) {
    return refused(line, error);
  }
}

/** The rules to play by. A deal carries its own size; a size given here must agree with it. */
export type ParseOptions = Omit<SetupOptions, "game">;

const OPTION_KEYS = SETUP_KEYS.filter((key) => key !== "game");
/** Of the makers that are kept, one for each set of stated options. */
const MOST_MAKERS = 16;

/** What was stated, with the rules that the rows' own lines name. */
function withRules(stated: Stated | undefined, rows: readonly Row[]): Stated | undefined {
  let all = stated;
  for (const { rule } of rows.flatMap(({ rules = [] }) => rules)) {
    const [option, isOn] = rule as [string, boolean];
    if (all?.[option] === !isOn) throw contradiction("two-rules", {});
    all = { [option]: isOn, ...all };
  }
  return all;
}

function isPositionOf({ positions }: Game, board: Grid): boolean {
  try {
    positions.examine(board);
    return true;
  } catch (error) {
    if (error instanceof FichasError) return false;
    throw error;
  }
}

export class PositionMaker {
  private readonly name: GameName;
  private readonly game: Game;
  private readonly options: ParseOptions;
  /** How tiles lie, in a game where that matters. */
  private readonly upright: boolean | undefined;
  private readonly plain = new PlainReader();
  private readonly makers: (readonly [Stated, PositionMaker])[] = [];
  private lastSetup: Setup | undefined;

  constructor(game: GameName, options: ParseOptions) {
    checkKeys(options, OPTION_KEYS);
    const { suits, rows, cols, ...rules } = options;
    const defaults = resolveSetup({ game, ...rules });
    checkSizeLimits({ suits, rows, cols });
    this.name = game;
    this.game = gameOf(defaults);
    this.options = options;
    this.upright = this.game.positions.standsUpright?.(defaults);
  }

  /** `cleared` rows without a tile lie below those given. */
  make(rows: readonly Row[], stated: Stated | undefined, cleared = 0): Position {
    const all = withRules(stated, rows);
    return this.under(all).read(rows, all, cleared);
  }

  /** A deal from JSON or a table. `ifMissing` is the problem where there is none. */
  entryOf(
    written: WrittenDeal,
    ifMissing: "json-without-deal" | "empty-deal" = "json-without-deal",
  ): DealEntry {
    const { lines, body, stated, labels, error } = written;
    const entry = attempt(lines[0], () => {
      if (error) throw error;
      const canonical = typeof body === "string" && this.under(stated).canonical(body);
      if (canonical) return canonical;
      const all = rowsIn(written);
      // A line that only names rules is no row.
      const rows = all.filter(({ tokens, rules }) => tokens.length > 0 || !rules?.length);
      if (rows.length === 0) throw badDeal(ifMissing, {});
      if (rows.length === 1 && !rows[0].closed) throw this.refuseLoneRow(rows[0]).error;
      return this.make(rows, withRules(stated, all));
    });
    return Object.assign(entry, labels);
  }

  isWholeDeal({ closed, tokens }: Row): boolean {
    return closed && this.game.positions.fitsOneRow(tokens.length);
  }

  /** A lone row is no deal, but an unreadable cell in it is the more useful news. */
  refuseLoneRow(row: Row): DealEntry {
    return attempt(row.line, () => {
      boardOf([row], this.upright);
      throw badDeal("one-row", {});
    });
  }

  /** Whether the game has a board that is one row taller than the rows written. */
  hasRoomBelow(position: Position, written: number): boolean {
    for (let suits = position.suits; suits <= LIMITS.maxSuits; suits++) {
      const grids = this.game.sizes.grids(suits);
      if (grids.some(({ rows, cols }) => rows === written + 1 && cols === position.cols)) return true;
    }
    return false;
  }

  /** The text's own rules count wherever the options are silent. */
  private under(stated: Stated | undefined): PositionMaker {
    if (!stated) return this;
    const { makers } = this;
    const known = makers.find(([earlier]) => SETUP_KEYS.every((key) => earlier[key] === stated[key]));
    if (known) return known[1];
    if (makers.unshift([stated, this.newMaker(stated)]) > MOST_MAKERS) makers.pop();
    return makers[0][1];
  }

  /** Nothing, unless it is the canonical text of a deal like those before it. */
  private canonical(text: string): Position | undefined {
    if (!this.lastSetup) return undefined;
    this.plain.learn(this.lastSetup, "");
    return this.plain.positionOf(text);
  }

  private newMaker(stated: Stated): PositionMaker {
    const other = GAME_NAMES.find((name) => name === stated.game && name !== this.name);
    if (other)
      throw contradiction("other-game", { game: gameOf({ game: other }).title, asked: this.game.title });
    const asked: Record<string, unknown> = { ...this.options, game: this.name };
    for (const option of SETUP_KEYS) {
      asked[option] ??= stated[option];
      if (stated[option] === undefined || stated[option] === asked[option]) continue;
      throw contradiction("not-as-asked", { option, asked: asked[option] });
    }
    const { game: _game, ...options } = asked;
    return new PositionMaker(this.name, options);
  }

  private read(rows: readonly Row[], stated: Stated | undefined, cleared: number): Position {
    let board = boardOf(rows, this.upright);
    checkSide(board.lines, "cols", board.cols);
    if (cleared > 0) {
      const cells = [...board.cells, ...Array(cleared * board.cols).fill(null)];
      board = { ...board, rows: board.rows + cleared, cells };
    }
    const setup = this.setupFor(board, this.examine(board), stated);
    return createPosition(setup, board.cells.map(this.game.positions.canonical));
  }

  private examine(board: Grid): number {
    try {
      return this.game.positions.examine(board);
    } catch (error) {
      const others = GAME_NAMES.filter((game) => game !== this.name).map((game) => gameOf({ game }));
      const other = others.find((game) => isPositionOf(game, board));
      if (!other) throw error;
      throw badDeal("other-game", { game: other.title, asked: this.game.title }, placeOfAll(board.lines));
    }
  }

  private setupFor({ rows, cols, lines }: Grid, suits: number, stated: Stated | undefined): Setup {
    const last = this.lastSetup;
    if (last?.suits === suits && last.rows === rows && last.cols === cols) return last;
    const size = { suits, rows, cols };
    for (const side of SIZE_KEYS) {
      const expected = this.options[side];
      if (expected === undefined || expected === size[side]) continue;
      const kind = stated?.[side] === undefined ? "size-not-as-asked" : "size-not-as-stated";
      throw contradiction(kind, { side, found: size[side], expected }, placeOfAll(lines));
    }
    try {
      this.lastSetup = resolveSetup({ ...this.options, game: this.name, ...size });
      return this.lastSetup;
    } catch (error) {
      throw error instanceof FichasError ? located(error, placeOfAll(lines)) : error;
    }
  }
}
