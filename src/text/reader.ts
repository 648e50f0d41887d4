// A file holds one deal a line, or a single deal with one row a line. The first whole deal on a line
// settles which; until then, rows are kept.

import { FichasError, located } from "../games/errors.ts";
import type { Game } from "../games/game.ts";
import { LIMITS } from "../games/limits.ts";
import type { GameName, Position } from "../games/position.ts";
import { gameOf } from "../games/setup.ts";
import { faultOf } from "./board.ts";
import { type Row, rowsOf } from "./grid.ts";
import type { LineText } from "./lines.ts";
import { type ParseOptions, PositionMaker } from "./position.ts";
import { isHeading, rulesIn } from "./printed.ts";
import { mightBeRow, roleOf } from "./roles.ts";
import { quoted, tokenize } from "./tokens.ts";

/** A deal, or why there is none where one should be. Lines count from 1. */
export type DealEntry =
  | { readonly line: number; readonly position: Position; readonly error?: undefined }
  | { readonly line: number; readonly position?: undefined; readonly error: FichasError };

interface Title extends Row {
  readonly text: string;
}

const NO_SLASHES = 'a deal on one line needs "/" between its rows, or after its only row';

/** A line of the JSON that the commands print. */
function recordIn(text: string): (Record<string, unknown> & { deal: string }) | undefined {
  if (!text.startsWith('{"')) return undefined;
  try {
    const record = JSON.parse(text);
    return typeof record.deal === "string" ? record : undefined;
  } catch {
    return undefined;
  }
}

function refusal(line: number, cause: string, code?: FichasError["code"]): DealEntry {
  return { line, error: faultOf([line], cause, code) };
}

function misplaced({ line, text }: Title, why: string): DealEntry {
  return refusal(line, `${quoted(text.trim())} ${why}; start the line with "#" to make it a comment`);
}

function attempt(line: number, make: () => Position): DealEntry {
  try {
    return { line, position: make() };
  } catch (error) {
    if (!(error instanceof FichasError)) throw error;
    return { line: error.problem?.place?.line ?? line, error: located(error, { line }) };
  }
}

export class DealReader {
  private readonly notation: Game["positions"];
  private readonly maker: PositionMaker;
  private line = 0;
  /** "skipping": only whole deals count, after refused rows or within a printed solution. */
  private state: "rows" | "list" | "skipping" = "rows";
  private headingLine = Number.NaN;
  private headingRules: Record<string, boolean> | undefined;
  private rows: Row[] = [];
  /** Lines of bare delimiters since the last row: a margin, or rows that play has cleared. */
  private emptyRows = 0;
  /** The titles next to the rows. */
  private above: Title | undefined;
  private below: Title | undefined;

  constructor(game: GameName, options: ParseOptions) {
    this.maker = new PositionMaker(game, options);
    this.notation = gameOf({ game }).positions;
  }

  /** The entries that this line completes. */
  read(text: LineText): DealEntry[] {
    const line = ++this.line;
    if (text === null) {
      const limit = `a line has at most ${LIMITS.maxLineBytes / 1024} KB`;
      return this.refuse(refusal(line, `${limit}; write one deal a line`, "limit"));
    }
    if (isHeading(text)) return this.readHeading(text);
    const record = recordIn(text);
    const tokens = tokenize(record?.deal ?? text);
    const role = roleOf(tokens);
    if (role === "blank") {
      if (tokens.length > 0 && tokens.every(({ kind }) => kind === "delimiter")) this.emptyRows++;
      return [];
    }

    const rows = rowsOf(line, tokens);
    if (role === "title") return this.readTitle({ ...rows[0], text });
    if (rows.length > 1 || (rows[0].closed && this.notation.fitsOneRow(rows[0].tokens.length))) {
      const strays = this.rows.map((row) => this.stray(row));
      this.rows = [];
      this.state = line === this.headingLine + 1 ? "skipping" : "list";
      return [
        ...strays,
        attempt(line, () =>
          this.make(rows, record ?? (this.state === "skipping" ? this.headingRules : undefined)),
        ),
      ];
    }
    return this.state === "list" ? [this.stray(rows[0])] : this.keep(rows[0]);
  }

  /** The deal that the rows make, if that is what the file held. */
  end(): DealEntry[] {
    const { rows } = this;
    if (this.state !== "rows") return [];
    for (const title of [this.above, this.below]) {
      if (title && rows.some((row) => mightBeRow(title.tokens, row.tokens))) {
        return [misplaced(title, "could be a title or a damaged row")];
      }
    }
    if (rows.length > 0) return [this.dealOfRows()];
    return [{ line: 1, error: faultOf(undefined, "there is no deal in the file") }];
  }

  /** The tiles left tell which set they are of, so no two counts of cleared rows give different games. */
  private dealOfRows(): DealEntry {
    const { rows, headingRules } = this;
    const withCleared = (cleared: number): DealEntry =>
      attempt(rows[0].line, () => this.make(rows, headingRules, cleared));
    const asWritten = rows.length > 1 ? withCleared(0) : this.stray(rows[0]);
    if (asWritten.position) return asWritten;
    const most = Math.min(this.emptyRows, LIMITS.maxSide - rows.length);
    return (
      Array.from({ length: most }, (_, at) => withCleared(at + 1)).find(({ position }) => position) ??
      asWritten
    );
  }

  /** `stated` is what the text itself says of the deal's rules. */
  private make(rows: readonly Row[], stated: Record<string, unknown> | undefined, cleared = 0): Position {
    return (stated ? this.maker.forRecord(stated) : this.maker).make(rows, cleared);
  }

  private readHeading(text: string): DealEntry[] {
    const previous = this.rows.length > 0 ? this.end() : [];
    this.state = "rows";
    this.rows = [];
    this.above = undefined;
    this.below = undefined;
    this.headingLine = this.line;
    this.headingRules = rulesIn(text);
    return previous;
  }

  private readTitle(title: Title): DealEntry[] {
    if (this.state === "list") return [misplaced(title, "is not a deal")];
    if (this.rows.length === 0) this.above = title;
    else this.below ??= title;
    return [];
  }

  private keep(row: Row): DealEntry[] {
    if (this.state === "skipping") return [];
    if (this.below) return this.refuse(misplaced(this.below, "stands between the rows of a deal"));
    this.emptyRows = 0;
    if (this.rows.push(row) <= LIMITS.maxSide) return [];
    return this.refuse(
      refusal(row.line, `a deal has at most ${LIMITS.maxSide} rows; ${NO_SLASHES}`, "limit"),
    );
  }

  private refuse(entry: DealEntry): DealEntry[] {
    if (this.state === "rows") this.state = "skipping";
    this.rows = [];
    return [entry];
  }

  /** A lone row is no deal, but an unreadable cell in it is the more useful news. */
  private stray(row: Row): DealEntry {
    return attempt(row.line, () => {
      this.maker.readCells([row]);
      throw faultOf([row.line], `this is only one row; ${NO_SLASHES}`);
    });
  }
}
