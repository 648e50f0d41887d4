// A line of play, as a list that `verify` reads back, or board by board.

import {
  describeMove,
  formatTile,
  inspectMove,
  type Move,
  type Position,
  play,
  type Tile,
} from "../../../index.ts";
import { cellsOf, drawBoard } from "./board.ts";
import { bold, dim, width } from "./style.ts";

interface Played {
  readonly words: string;
  readonly tiles: readonly Tile[];
  readonly after: Position;
}

function* replay(start: Position, moves: readonly Move[]): Generator<Played> {
  let after = start;
  for (const move of moves) {
    const [words, { tiles }] = [describeMove(after, move), inspectMove(after, move)];
    after = play(after, move);
    yield { words, tiles, after };
  }
}

/** Numbered along the rows, so that a pasted block keeps its order. */
export function listMoves(start: Position, moves: readonly Move[]): string {
  const words = Array.from(replay(start, moves), (each) => each.words);
  const digits = String(moves.length).length;
  const longest = words.reduce((most, each) => Math.max(most, each.length), 0);
  const perRow = Math.max(1, Math.min(5, Math.floor((width() - 1) / (digits + longest + 4))));
  const rows: string[] = [];
  for (let first = 0; first < words.length; first += perRow) {
    const row = words
      .slice(first, first + perRow)
      .map((each, at) => `  ${dim(`${String(first + at + 1).padStart(digits)}.`)} ${each.padEnd(longest)}`);
    rows.push(row.join("").trimEnd());
  }
  return rows.join("\n");
}

/** Each move with the board that it leaves. */
export function* drawSteps(start: Position, moves: readonly Move[]): Generator<string> {
  let number = 0;
  for (const { words, tiles, after } of replay(start, moves)) {
    const cells = cellsOf(after, tiles.map(formatTile));
    yield `${dim(`${++number}.`)} ${bold(words)}\n${drawBoard(after, { cells, blame: false })}`;
  }
}
