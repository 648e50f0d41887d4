// What is known of one deal's shortest line, as plain JSON that a later search can go on from.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { Board } from "../../games/board.ts";
import { dealText } from "../../games/canonical.ts";
import { FichasError } from "../../games/errors.ts";
import { LIMITS } from "../../games/limits.ts";
import type { Move, Position, Setup } from "../../games/position.ts";
import { SETUP_KEYS, setupOf } from "../../games/setup.ts";
import type { Answer } from "../engine/answer.ts";
import { SOLVER_VERSION } from "../engine/search.ts";

/** Format 1 has the same fields, but its checksum only in a file. */
export const SEARCH_FORMAT = 2;

export interface SavedSearch {
  /** The SHA-256 of the other fields as compact JSON, in the order below. A wrong bound would give a false `optimal`. */
  readonly checksum?: string;
  readonly format: number;
  readonly solverVersion: string;
  readonly setup: Setup;
  readonly deal: string;
  /** The best winning line. */
  readonly moves: readonly Move[] | null;
  /** No winning line is shorter. */
  readonly lowerBound: number;
  /** If no line wins at all. */
  readonly lost: Pick<Answer, "proof" | "jam"> | null;
  /** The bytes of each branch that is left of the pass for `lowerBound`; nothing if it has not begun. Only `solverVersion` can read it. */
  readonly open: readonly (readonly number[])[];
  /** How far the probing for better lines has got, for that version too. */
  readonly effort: number;
  /** Of all runs together. */
  readonly nodes: number;
}

/** Far above any length, and within the core's integers. */
const MOST_COUNTED = 2 ** 24;

/** Keys in a fixed order, since a database may not keep theirs. */
// biome-ignore format: a list
const SUMMED = [
  "format", "solverVersion", "setup", ...SETUP_KEYS, "deal",
  "moves", "lowerBound", "lost", "proof", "jam", "open", "effort", "nodes",
];

function checksumOf(saved: SavedSearch): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(saved, SUMMED))));
}

/** With its checksum made anew. */
export function sealed({ checksum: _stale, ...saved }: SavedSearch): SavedSearch {
  return { checksum: checksumOf(saved), ...saved };
}

export function freshSearch(position: Position): SavedSearch {
  const identity = { setup: setupOf(position), deal: dealText(position) };
  const known = { moves: null, lowerBound: 0, lost: null, open: [], effort: 0, nodes: 0 };
  return sealed({ format: SEARCH_FORMAT, solverVersion: SOLVER_VERSION, ...identity, ...known });
}

export function damagedSearch(name: string, how: string): FichasError {
  return new FichasError("bad-saved-search", `${name} is damaged: ${how}.`);
}

/** The moves as the solver names them. Throws unless they win. */
export function winningLine(position: Position, line: readonly Move[]): Move[] {
  const board = new Board(position);
  const moves = line.map((move, at) => {
    const judged = board.judge(move);
    if ("reason" in judged) {
      const problem = { kind: "illegal-move", move, ...judged, place: { move: at + 1 } };
      const message = `The known line does not win: move ${at + 1}, ${move}, is illegal: ${judged.reason}.`;
      throw new FichasError("illegal-move", message, { problem });
    }
    const name = board.name(judged);
    board.apply(judged);
    return name;
  });
  if (board.isWon) return moves;
  throw new FichasError("bad-move", "The known line does not win: its moves are legal, but end too soon.");
}

/** The search with that winning line, unless it has one as short. */
export function withLine(saved: SavedSearch, moves: readonly Move[]): SavedSearch {
  if (saved.lost || moves.length < saved.lowerBound) {
    throw damagedSearch("The saved search", `it rules out a line of ${moves.length} moves that wins`);
  }
  return saved.moves && saved.moves.length <= moves.length ? saved : { ...saved, moves };
}

const isCount = (value: unknown, most: number): boolean =>
  Number.isInteger(value) && (value as number) >= 0 && (value as number) <= most;

const isListOf = (value: unknown, isItem: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.every(isItem);

const isText = (value: unknown): boolean => typeof value === "string";

function wins(position: Position, moves: readonly Move[]): boolean {
  try {
    return Boolean(winningLine(position, moves));
  } catch {
    return false;
  }
}

/**
 * Holds `given` to the position; `name` is what errors call it. The line is replayed, and the bound rests on the checksum.
 * Of another solver version's work only what it proved is kept.
 */
export function checkSaved(position: Position, given: unknown, name: string): SavedSearch {
  const saved: SavedSearch = Object(given);
  if (Number.isInteger(saved.format) && saved.format > SEARCH_FORMAT) {
    const formats = `format ${saved.format}, and this fichas reads formats up to ${SEARCH_FORMAT}`;
    throw new FichasError("bad-saved-search", `${name} has ${formats}. Use a newer fichas.`);
  }
  if (!isCount(saved.format, SEARCH_FORMAT) || saved.format === 0 || !isText(saved.deal))
    throw damagedSearch(name, "it has no format or deal");
  if ((saved.format > 1 || saved.checksum !== undefined) && saved.checksum !== checksumOf(saved))
    throw damagedSearch(name, "its content does not match its checksum");
  const fresh = freshSearch(position);
  const isAsSaved = ([key, value]: [string, unknown]): boolean => Object(saved.setup)[key] === value;
  if (saved.deal !== fresh.deal || !Object.entries(fresh.setup).every(isAsSaved)) {
    const other = saved.deal === fresh.deal ? "this deal under other rules or suits" : "another deal";
    throw new FichasError("search-mismatch", `${name} is the search of ${other}, and is left as it is.`);
  }
  const { open, effort } = saved.solverVersion === SOLVER_VERSION ? saved : fresh;
  const { moves, lowerBound, lost, nodes } = saved;
  const isSound = {
    lowerBound: isCount(lowerBound, MOST_COUNTED),
    moves: moves === null || (wins(position, moves) && moves.length >= lowerBound),
    lost: lost === null || (moves === null && isText(lost?.proof) && isListOf(lost.jam ?? [], isText)),
    open: isListOf(open, (branch) => isListOf(branch, (byte) => isCount(byte, 255))),
    effort: isCount(effort, MOST_COUNTED),
    nodes: isCount(nodes, LIMITS.maxInteger),
  };
  const [wrong] = Object.entries(isSound).find(([, is]) => !is) ?? [];
  if (wrong) throw damagedSearch(name, `"${wrong}" is wrong`);
  return sealed({ ...fresh, moves, lowerBound, lost, open, effort, nodes });
}
