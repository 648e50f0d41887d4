import { FichasError } from "../errors.ts";
import type { GameName, Move } from "../position.ts";
import { gameOf } from "../setup.ts";
import { formatTile } from "../tile.ts";
import { moveLines } from "./printed.ts";
import { roleOf } from "./roles.ts";
import { quoted, type Token, tokenize, whyNoTile } from "./tokens.ts";

/** A tile can only slide into the hole, so a direction says nothing more. */
const DIRECTION = /^(?:up|down|left|right|arriba|abajo|izquierda|derecha|[←↑→↓])[.:]?$/i;
const SEPARATOR = /^(?:[-.·>[\]()]+|and|then|y)$/i;

function isFiller({ kind, text }: Token): boolean {
  return ["delimiter", "slash", "label"].includes(kind) || DIRECTION.test(text) || SEPARATOR.test(text);
}

/** Words may stand on lines of their own above and below the moves. */
function tokensOf(text: string): Token[] {
  const lines = moveLines(text.split(/[\r\n]+/)).map((line) =>
    tokenize(line).filter((token) => !isFiller(token)),
  );
  const hasMoves = (tokens: readonly Token[]): boolean => roleOf(tokens) === "tiles";
  const first = lines.findIndex(hasMoves);
  return (first < 0 ? lines : lines.slice(first, lines.findLastIndex(hasMoves) + 1)).flat();
}

/** Reads a line of play, in any spelling that deals may have, with or without numbers and directions. */
export function parseMoves(game: GameName, text: string): Move[] {
  const { title, tilesPerMove, exampleMove } = gameOf({ game });
  if (typeof text !== "string") throw new FichasError("bad-move", "Moves must be given as a string.");
  const tokens = tokensOf(text);
  const hasPartedFaces = tokens.some(({ kind }) => kind === "tile");

  const moves: Move[] = [];
  const fault = (cause: string): FichasError =>
    new FichasError("bad-move", `move ${moves.length + 1}: ${cause}.`);
  for (let at = 0; at < tokens.length; at++) {
    const start = at;
    const tiles: string[] = [];
    for (; ; at += 2) {
      const token: Token | undefined = tokens[at];
      if (!token) throw fault(`a tile is missing after "+"`);
      if (!token.tile || (token.kind === "digits" && hasPartedFaces)) throw fault(whyNoTile(token));
      tiles.push(formatTile(token.tile));
      if (tokens[at + 1]?.text !== "+") break;
    }
    if (tiles.length !== tilesPerMove) {
      const written = tokens.slice(start, at + 1).map((token) => token.text);
      throw fault(`${quoted(written.join(""))} is not a ${title} move; write it like ${exampleMove}`);
    }
    moves.push(tiles.join("+"));
  }
  return moves;
}
