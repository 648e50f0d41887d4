// A line of play, as people, the commands and outside solvers write it.

import type { FichasError } from "../games/errors.ts";
import type { Encoding, Game } from "../games/game.ts";
import { ENCODINGS } from "../games/index.ts";
import { LIMITS } from "../games/limits.ts";
import type { GameName, Move, Position } from "../games/position.ts";
import { gameOf } from "../games/setup.ts";
import { formatTile } from "../games/tile.ts";
import { trusted } from "../games/trust.ts";
import { isHeading } from "./deals/printed.ts";
import { type Line, LineSplitter } from "./text/lines.ts";
import { badMove, pastLimit, quoted } from "./text/problems.ts";
import { couldBeMove, roleOf } from "./text/roles.ts";
import { batchesOf, type Source } from "./text/source.ts";
import { Table } from "./text/table.ts";
import { type Token, tokenize, whyNoTile } from "./text/tokens.ts";

const DIRECTIONS = Object.entries({
  up: /^(?:up|u|arriba|↑)[.:]?$/i,
  down: /^(?:down|d|abajo|↓)[.:]?$/i,
  left: /^(?:left|l|izquierda|←)[.:]?$/i,
  right: /^(?:right|r|derecha|→)[.:]?$/i,
});

const directionOf = ({ text }: Token): string | undefined =>
  DIRECTIONS.find(([, spelling]) => spelling.test(text))?.[0];

/** The one mark that is written both for a direction and between moves. */
const isRightArrow = ({ text }: Token): boolean => text === "→";

/** Whether a lone → means "right": among other arrows, or where it has no two moves to part. */
function arrowsPoint(tokens: readonly Token[]): boolean {
  const ends = [...tokens.slice(0, 1), ...tokens.slice(-1)];
  return ends.some(isRightArrow) || tokens.some(({ text }) => /^[←↑↓]/.test(text));
}

/** The distinct directions that one move's marks give. */
function directionsIn(marks: readonly Token[], isArrowRight: boolean): string[] {
  const plain = marks.filter((mark) => !isRightArrow(mark));
  return [
    ...new Set(
      (plain.length === 0 && isArrowRight ? marks : plain).flatMap((mark) => directionOf(mark) ?? []),
    ),
  ];
}

const SEPARATOR = /^(?:[-.·•*>[\]()]+|and|then|y)$/i;
const NUMBERED = /^\s*\d+\. /;
/** After the last move: `(15 moves)`, `15 pairs.` */
const COUNT = /(\S) [[(]?(\d+) (?:moves?|pairs?|jugadas?|parejas?)\b[\])]?\.?\s*$/i;

function isFiller({ kind, text }: Token): boolean {
  return (
    kind === "delimiter" || kind === "slash" || (kind === "label" && !/\d/.test(text)) || SEPARATOR.test(text)
  );
}

/** Of a solution printed in full, only its list of moves. Any other text is returned whole. */
function moveLines(lines: readonly string[]): readonly string[] {
  const headings = lines.filter(isHeading).length;
  if (headings > 1) throw badMove("second-deal", {});
  if (headings === 0) return lines;
  const numbered = lines.filter((line) => NUMBERED.test(line));
  // With --steps, the moves come once among the boards and once more as a list.
  return numbered.slice(numbered.findLastIndex((line) => Number.parseInt(line, 10) === 1));
}

/** `#1`, which starts a comment unless a move follows it somewhere in the text. */
const HASH_NUMBER = /(^|\s)#(\d+)[.):]?\s+(?=(\S+))/g;

/** Parts what would be one token, as in `RUUL`, `→↑` and `1.up`, and leaves a closing count as a bare number. */
function loosened(line: string): string {
  return line
    .replace(COUNT, "$1 $2")
    .replace(/^\s*[udlr]+\s*$/i, (letters) => [...letters].join(" "))
    .replace(/[←↑→↓]/g, " $& ")
    .replace(/(\d[.)])(?=\p{L})/gu, "$1 ");
}

/** Words may stand on lines of their own above and below the moves. */
function tokensOf(text: string): Token[] {
  const startsMove = (word: string): boolean =>
    tokenize(word).some((token) => token.tile || directionOf(token));
  const hashesCount = [...text.matchAll(HASH_NUMBER)].some(([, , , next]) => startsMove(next));
  const lines = moveLines((hashesCount ? text.replace(HASH_NUMBER, "$1$2. ") : text).split(/[\r\n]+/));
  const read = lines.map((line) => {
    const tokens = tokenize(loosened(line)).filter((token) => !isFiller(token));
    const others = tokens.filter((token) => !directionOf(token));
    const isTitle = roleOf(others) !== "tiles" && tokens[0]?.kind !== "label" && !couldBeMove(line);
    return { tokens, isMoves: tokens.length > 0 && (!isTitle || 2 * others.length <= tokens.length) };
  });
  const first = read.findIndex(({ isMoves }) => isMoves);
  const kept = first < 0 ? read : read.slice(first, read.findLastIndex(({ isMoves }) => isMoves) + 1);
  return kept.flatMap(({ tokens }) => tokens);
}

/** A number that stands before the move at `at`, or after the last. */
interface Numeral {
  readonly token: Token;
  readonly at: number;
}

const numberOf = ({ token }: Numeral): number => Number(token.text.replace(/\D/g, ""));

/** Numbers are skipped only where they count the moves. Any other may be what is left of a tile. */
function checkNumerals(numerals: readonly Numeral[], moves: number): void {
  const last = numerals.at(-1);
  const isCount =
    last?.at === moves && moves > 0 && numberOf(last) === moves && !/[.:]$/.test(last.token.text);
  const counting = isCount ? numerals.slice(0, -1) : numerals;
  const areOnAll = counting.length === moves && moves > 1;
  const odd = counting.find((numeral, order) => {
    const before = counting[order - 1];
    if (numeral.at === moves || numeral.at === before?.at) return true;
    if (numeral.token.kind !== "label" && !areOnAll) return true;
    if (!before) return numeral.at > 0 && numberOf(numeral) !== numeral.at + 1;
    // A list numbers its moves or its rows, and one in Markdown may call each item 1.
    const step = numberOf(numeral) - numberOf(before);
    return step !== numeral.at - before.at && step !== 1 && !(step === 0 && numberOf(numeral) === 1);
  });
  if (!odd) return;
  const kind = odd.token.kind === "label" || odd.at === moves ? "misnumbered" : whyNoTile(odd.token);
  throw badMove(kind, { text: quoted(odd.token.text) }, { move: odd.at + 1 });
}

function movesIn(
  { title, moves: { tilesPerMove, example, direction } }: Game,
  all: readonly Token[],
): Move[] {
  const isBracketed = ({ text }: Token): boolean => /^\D/.test(text);
  const tiles = all.filter(({ tile }) => tile);
  const byDirection = direction !== undefined && isByDirection(all);
  const hasPartedFaces = byDirection || tiles.some(({ kind }) => kind === "tile");
  const isNumeral = (token: Token): boolean =>
    token.kind === "label" ||
    token.kind === "number" ||
    (token.kind === "digits" && (hasPartedFaces || (isBracketed(token) && !isBracketed(tiles[0]))));
  const isMark = direction ? directionOf : isRightArrow;
  const unnumbered = all.filter((token) => !isNumeral(token));
  const isArrowRight = direction !== undefined && arrowsPoint(unnumbered);
  const marksLead = direction !== undefined && unnumbered.length > 0 && isMark(unnumbered[0]);

  const moves: Move[] = [];
  const numerals: Numeral[] = [];
  let at = 0;
  const place = (): { move: number } => ({ move: moves.length + 1 });

  function readWhile(fits: (token: Token) => unknown): Token[] {
    const start = at;
    while (at < all.length && fits(all[at])) at++;
    return all.slice(start, at);
  }

  function readTiles(): string {
    const start = at;
    const read: string[] = [];
    for (; ; at++) {
      const token: Token | undefined = all[at];
      if (!token) throw badMove("missing-tile", { text: quoted(all[at - 1].text) }, place());
      if (!token.tile || isNumeral(token) || (token.kind === "decimal" && hasPartedFaces))
        throw badMove(whyNoTile(token), { text: quoted(token.text) }, place());
      read.push(formatTile(token.tile));
      if (all[++at]?.text !== "+") break;
    }
    if (read.length === tilesPerMove) return read.join("+");
    const written = all.slice(start, at).map((token) => token.text);
    throw badMove("misshapen-move", { text: quoted(written.join("")), game: title, example }, place());
  }

  function readMove(): Move {
    const before = readWhile(isMark);
    const move = readTiles();
    const ways = directionsIn(marksLead ? before : readWhile(isMark), isArrowRight);
    if (ways.length > 1) throw badMove("two-directions", { move, ways }, place());
    return [move, ...ways].join(" ");
  }

  function readDirection(): Move {
    const token = all[at++];
    // Among words, an arrow only parts them.
    if (!isArrowRight) readWhile(isRightArrow);
    const way = directionOf(token);
    if (way) return way;
    throw badMove(whyNoTile(token), { text: quoted(token.text) }, place());
  }

  for (;;) {
    for (const token of readWhile(isNumeral)) numerals.push({ token, at: moves.length });
    if (at === all.length) break;
    moves.push(byDirection ? readDirection() : readMove());
  }
  checkNumerals(numerals, moves.length);
  return moves;
}

/** In `25 up 06 left` the digits are tiles. As the number of a move, the first would be the tenth's. */
function isByDirection(tokens: readonly Token[]): boolean {
  const first = tokens.findIndex(({ tile }) => tile);
  if (first < 0) return tokens.some(directionOf);
  return (
    !tokens.some(({ kind }) => kind === "tile") && tokens.slice(0, first).filter(directionOf).length >= 9
  );
}

/** A line of `solve --json`, and its list of moves. */
const RECORD = /^\s*\{.*?"moves": ?(\[[^\]]*\]).*\}\s*$/;

/** The moves of a record: a line of JSON, or a row of CSV under its header. */
function movesOfRecord(text: string): string | undefined {
  const [header, ...rows] = text
    .split(/[\r\n]+/)
    .map((each, at) => ({ line: at + 1, text: each, isEnded: true }));
  const table = new Table(["deal", "verdict"]);
  if (!/\bmoves\b/i.test(header.text) || !table.opens(header)) return RECORD.exec(text)?.[1];
  const [record, another] = [...rows.flatMap((row) => table.read(row)), ...table.end()];
  if (!record || !("value" in record)) return undefined;
  if (another) throw badMove("second-deal", {});
  return (record.value as { moves?: string }).moves ?? "";
}

/**
 * Reads a line of play, in any spelling that deals may have. A move keeps its direction, as in "5|0 up", or is one.
 * Given the position in place of its game, it also reads what a planner or a SAT solver answered to its export.
 */
export function parseMoves(of: GameName | Position, text: string): Move[] {
  const position = typeof of === "object" && of !== null ? trusted(of) : undefined;
  const game = gameOf(position ?? { game: of as GameName });
  if (typeof text !== "string") throw badMove("moves-not-text", {});
  const encodings = position ? Object.values<Encoding>(ENCODINGS[position.game]) : [];
  const line = movesOfRecord(text) ?? text;
  const answers = encodings.map(({ read }) => position && read(position, position.cells, line));
  const answer = answers.find((each) => each !== undefined);
  if (answer === null) throw badMove("no-answer", {});
  return answer ?? movesIn(game, tokensOf(line));
}

/** `parseMoves` for a file or a stream. */
export async function readMoves(of: GameName | Position, source: Source): Promise<Move[]> {
  let text = "";
  for await (const lines of batchesOf<string | Uint8Array, Line & { error?: FichasError }>(
    source,
    new LineSplitter(),
  )) {
    for (const line of lines) text += `${line.text}\n`;
    if (text.length > LIMITS.maxJsonBytes) throw pastLimit("long-moves", {});
  }
  if (text.trim() === "") throw badMove("no-moves", {});
  return parseMoves(of, text);
}
