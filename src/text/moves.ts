import type { Place } from "../games/place.ts";
import type { GameName, Move } from "../games/position.ts";
import { gameOf } from "../games/setup.ts";
import { formatTile } from "../games/tile.ts";
import { arrowsPoint, directionOf, directionsIn, isRightArrow } from "./directions.ts";
import { moveLines } from "./printed.ts";
import { badMove, quoted } from "./problems.ts";
import { roleOf } from "./roles.ts";
import { type Token, tokenize, whyNoTile } from "./tokens.ts";

const SEPARATOR = /^(?:[-.·>[\]()]+|and|then|y)$/i;

function isFiller({ kind, text }: Token): boolean {
  return ["delimiter", "slash", "label"].includes(kind) || SEPARATOR.test(text);
}

/** Words may stand on lines of their own above and below the moves. */
function tokensOf(text: string): Token[] {
  const lines = moveLines(text.split(/[\r\n]+/)).map((line) =>
    tokenize(line).filter((token) => !isFiller(token)),
  );
  const hasMoves = (tokens: readonly Token[]): boolean =>
    roleOf(tokens.filter((token) => !directionOf(token))) === "tiles";
  const first = lines.findIndex(hasMoves);
  return (first < 0 ? lines : lines.slice(first, lines.findLastIndex(hasMoves) + 1)).flat();
}

/** Reads a line of play, in any spelling that deals may have. A move keeps its direction, as in "5|0 up". */
export function parseMoves(game: GameName, text: string): Move[] {
  const { title } = gameOf({ game });
  const { tilesPerMove, example, direction } = gameOf({ game }).moves;
  if (typeof text !== "string") throw badMove("moves-not-text", {});
  const tokens = tokensOf(text);
  const hasPartedFaces = tokens.some(({ kind }) => kind === "tile");
  const isMark = direction ? directionOf : isRightArrow;
  const isArrowRight = direction !== undefined && arrowsPoint(tokens);
  const marksLead = direction !== undefined && tokens.length > 0 && isMark(tokens[0]);

  const moves: Move[] = [];
  let at = 0;
  const place = (): Place => ({ move: moves.length + 1 });

  function readMarks(): Token[] {
    const start = at;
    while (at < tokens.length && isMark(tokens[at])) at++;
    return tokens.slice(start, at);
  }

  function readTiles(): string {
    const start = at;
    const tiles: string[] = [];
    for (; ; at++) {
      const token: Token | undefined = tokens[at];
      if (!token) throw badMove("missing-tile", { text: quoted(tokens[at - 1].text) }, place());
      if (!token.tile || (token.kind === "digits" && hasPartedFaces)) {
        throw badMove(whyNoTile(token), { text: quoted(token.text) }, place());
      }
      tiles.push(formatTile(token.tile));
      if (tokens[++at]?.text !== "+") break;
    }
    if (tiles.length === tilesPerMove) return tiles.join("+");
    const written = tokens.slice(start, at).map((token) => token.text);
    throw badMove("misshapen-move", { text: quoted(written.join("")), game: title, example }, place());
  }

  while (at < tokens.length) {
    const before = readMarks();
    const tiles = readTiles();
    const ways = directionsIn(marksLead ? before : readMarks(), isArrowRight);
    if (ways.length > 1) throw badMove("two-directions", { move: tiles, ways }, place());
    moves.push([tiles, ...ways].join(" "));
  }
  return moves;
}
