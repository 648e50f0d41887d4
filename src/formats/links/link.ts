// A game as the part of the page's address after "#". Links are kept for ever: the manual defines the
// format, and a change to what a field means needs a new version beside this one.

import { Board } from "../../games/board.ts";
import { dealText } from "../../games/canonical.ts";
import { badOption, checkInteger, checkKeys } from "../../games/check.ts";
import { deal } from "../../games/deal.ts";
import { FichasError, refusals } from "../../games/errors.ts";
import { LIMITS } from "../../games/limits.ts";
import { replay } from "../../games/play.ts";
import type { GameName, Move, Position } from "../../games/position.ts";
import { RULES, rulesOf, setupOf } from "../../games/setup.ts";
import type { Cell } from "../../games/tile.ts";
import { trusted } from "../../games/trust.ts";
import { parseDeal } from "../deals/parse.ts";
import { LINK_PROBLEMS } from "./problems.ts";

export interface LinkOptions {
  /** The page's address. By default, that of `fichas play`. */
  readonly page?: string | undefined;
  /** A line from the position. */
  readonly moves?: readonly Move[] | undefined;
  /** How many of them are played: all by default. The rest can be redone. */
  readonly at?: number | undefined;
  /** A label, which the page shows if they give this deal. */
  readonly seed?: number | undefined;
  readonly index?: number | undefined;
}

export interface LinkedGame {
  /** Before any of the moves. */
  readonly position: Position;
  readonly moves: readonly Move[];
  readonly at: number;
  /** If the link names those that give its deal. */
  readonly seed?: number;
  readonly index?: number;
}

const VERSION = "1";
const USUAL_PAGE = "http://127.0.0.1:6612/";
const FIELDS = ["v", "game", "seed", "index", "deal", "moves", "at"];
const RADIX = 36;
const EMPTY = "xx";
const LONGEST = 2 * LIMITS.maxLineBytes;

const badLink = /* @__PURE__ */ refusals("bad-link", LINK_PROBLEMS);

function writeCells(cells: readonly Cell[]): string {
  return cells.map((cell) => cell?.map((face) => face.toString(RADIX)).join("") ?? EMPTY).join("");
}

/** The address that opens a position on the page. */
export function formatLink(position: Position, options: LinkOptions = {}): string {
  const start = trusted(position);
  checkKeys(options, ["page", "moves", "at", "seed", "index"]);
  const { page = USUAL_PAGE, moves = [], seed, index = 0 } = options;
  if (typeof page !== "string") throw badOption("page", "an address", page);
  const line = replay(start, moves).map(({ tiles }) => writeCells(tiles));
  const at = checkInteger("at", options.at ?? line.length, 0, line.length);
  const { game, rows, cols, cells } = start;
  const fields = {
    v: VERSION,
    game,
    ...Object.fromEntries(rulesOf(start).map(({ name, isOn }) => [name, Number(isOn)])),
    ...(seed !== undefined && {
      seed: checkInteger("seed", seed, 0),
      index: checkInteger("index", index, 0),
    }),
    deal: Array.from({ length: rows }, (_, row) =>
      writeCells(cells.slice(row * cols, (row + 1) * cols)),
    ).join("-"),
    ...(line.length > 0 && { moves: line.join("-") }),
    ...(at < line.length && { at }),
  };
  const text = Object.entries(fields)
    .map((field) => field.join("="))
    .join("&");
  if (text.length >= LONGEST) throw refusals("limit", LINK_PROBLEMS)("link-too-long", { most: LONGEST });
  return `${page.replace(/#.*/s, "")}#${text}`;
}

function readFields(link: string): URLSearchParams {
  const text = link.slice(link.indexOf("#") + 1).trim();
  if (text.length >= LONGEST) throw badLink("link-too-long", { most: LONGEST });
  const fields = new URLSearchParams(text);
  const version = fields.get("v") ?? "";
  if (!/^\d+$/.test(version)) throw badLink("link-lacks", { field: "v" });
  if (version !== VERSION) throw badLink("link-version", {});
  // A misspelt rule would otherwise give a different game in silence.
  for (const field of fields.keys()) {
    const isKnown = FIELDS.includes(field) || RULES.some(({ name }) => name === field);
    if (!isKnown) throw badLink("link-unknown", { field: field.slice(0, 40).replace(/\p{C}/gu, "�") });
    if (fields.getAll(field).length > 1) throw badLink("link-twice", { field });
  }
  return fields;
}

function readNumber(
  fields: URLSearchParams,
  field: string,
  most: number = LIMITS.maxInteger,
): number | undefined {
  const text = fields.get(field);
  if (text === null) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw badLink("link-number", { field, most });
}

/** Each group between dashes, as cells in deal text. */
function readGroups(text: string, field: "deal" | "moves"): string[][] {
  const form = field === "deal" ? /^(?:[0-9a-i]{2}|xx)+$/ : /^(?:[0-9a-i]{2})+$/;
  const face = (digit: string): number => Number.parseInt(digit, RADIX);
  return text.split("-").map((group, order) => {
    if (!form.test(group)) throw badLink("link-not-tiles", { field, group: order + 1 });
    return (group.match(/../g) ?? []).map((pair) =>
      pair === EMPTY ? "." : `${face(pair[0])}|${face(pair[1])}`,
    );
  });
}

/** The library's other refusals, as they apply to a link. */
function asOfLink(error: unknown): unknown {
  if (!(error instanceof FichasError) || error.code === "bad-link") return error;
  const { message, problem } = error;
  if (problem?.kind === "repeated-tile") return badLink("link-repeated", { tile: String(problem.tile) });
  const isOfFields = problem?.kind === "unknown-game" || problem?.kind === "foreign-rule";
  return isOfFields ? new FichasError("bad-link", message, { problem }) : badLink("link-impossible", {});
}

function readDeal(fields: URLSearchParams): Position {
  const rules: Record<string, boolean> = {};
  for (const { name } of RULES) if (fields.has(name)) rules[name] = readNumber(fields, name, 1) === 1;
  for (const field of ["game", "deal"]) if (!fields.get(field)) throw badLink("link-lacks", { field });
  const cells = readGroups(fields.get("deal") as string, "deal");
  if (cells.some((row) => row.length !== cells[0].length)) throw badLink("link-uneven", {});
  const rows = cells.map((row) => row.join(" "));
  return parseDeal(
    fields.get("game") as GameName,
    rows.length > 1 ? rows.join(" / ") : `${rows[0]} /`,
    rules,
  );
}

/** The seed is only a label, and is dropped unless it gives this very deal. */
function readOrigin(fields: URLSearchParams, start: Position): Pick<LinkedGame, "seed" | "index"> {
  const [seed, index = 0] = [readNumber(fields, "seed"), readNumber(fields, "index")];
  const isOrigin =
    seed !== undefined && dealText(deal({ ...setupOf(start), seed, index })) === dealText(start);
  return isOrigin ? { seed, index } : {};
}

function readMoves(fields: URLSearchParams, start: Position): Move[] {
  const text = fields.get("moves");
  const moves = text ? readGroups(text, "moves").map((tiles) => tiles.join("+")) : [];
  const board = new Board(start);
  for (const [order, move] of moves.entries()) {
    const judged = board.judge(move);
    if ("reason" in judged) {
      const refused = { ...judged, tiles: board.tiles(judged.cells) };
      throw badLink("link-illegal", { setup: setupOf(start), refused }, { move: order + 1 });
    }
    board.apply(judged);
  }
  return moves;
}

/** Reads an address, or its part after "#". Throws `bad-link`. */
export function parseLink(link: string): LinkedGame {
  if (typeof link !== "string") throw badOption("The link", "a string", link);
  try {
    const fields = readFields(link);
    const position = readDeal(fields);
    const moves = readMoves(fields, position);
    const at = readNumber(fields, "at", moves.length) ?? moves.length;
    return { position, moves, at, ...readOrigin(fields, position) };
  } catch (error) {
    throw asOfLink(error);
  }
}
