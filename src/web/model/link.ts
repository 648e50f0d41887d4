// The part of the address after "#". Links are kept for ever: docs/playing.md defines the format, and a
// change to what a field means needs a new version beside this one.

import {
  type Cell,
  deal,
  FichasError,
  formatDeal,
  type GameName,
  type IllegalMove,
  inspectMove,
  LIMITS,
  type Move,
  type Position,
  type Problem,
  parseDeal,
  verify,
} from "../../browser.ts";
import { RULES, rulesOf, setupOf } from "../../games/setup.ts";
import { begin, goTo, type Match, type Origin, withLine } from "./match.ts";

const VERSION = "1";
const FIELDS: readonly string[] = [
  "v",
  "game",
  ...RULES.map(({ name }) => name),
  "seed",
  "index",
  "deal",
  "moves",
  "at",
];
const RADIX = 36;
const EMPTY = "xx";
const LONGEST = 2 * LIMITS.maxLineBytes;

export type LinkFault = "version" | "form" | "deal" | "moves";

/** What is wrong, for the page to put in its own language. */
export type LinkProblem =
  | { readonly kind: "too-long"; readonly most: number }
  | { readonly kind: "missing" | "unknown" | "twice"; readonly field: string }
  | { readonly kind: "number"; readonly field: string; readonly most: number }
  | { readonly kind: "not-tiles"; readonly field: string; readonly part: number }
  | { readonly kind: "version" | "uneven" }
  | { readonly kind: "refused"; readonly problem: Problem | undefined }
  | { readonly kind: "illegal"; readonly position: Position; readonly move: IllegalMove };

export class LinkError extends Error {
  override readonly name = "LinkError";
  readonly code: LinkFault;
  readonly problem: LinkProblem;

  constructor(code: LinkFault, problem: LinkProblem) {
    super(`${code}: ${problem.kind}`);
    this.code = code;
    this.problem = problem;
  }
}

function writeCell(cell: Cell): string {
  return cell ? cell.map((face) => face.toString(RADIX)).join("") : EMPTY;
}

export function writeLink({ positions, origin, moves, at }: Match): string {
  const [start] = positions;
  const { game, rows, cols, cells } = start;
  const row = (_: unknown, order: number): string =>
    cells
      .slice(order * cols, (order + 1) * cols)
      .map(writeCell)
      .join("");
  const writeMove = (move: Move, at: number): string =>
    inspectMove(positions[at], move).tiles.map(writeCell).join("");
  const fields = {
    v: VERSION,
    game,
    ...Object.fromEntries(rulesOf(start).map(({ name, isOn }) => [name, Number(isOn)])),
    ...origin,
    deal: Array.from({ length: rows }, row).join("-"),
    ...(moves.length > 0 && { moves: moves.map(writeMove).join("-") }),
    ...(at < moves.length && { at }),
  };
  return `#${Object.entries(fields)
    .map((field) => field.join("="))
    .join("&")}`;
}

function readFields(link: string): URLSearchParams {
  if (link.length > LONGEST) throw new LinkError("form", { kind: "too-long", most: LONGEST });
  const fields = new URLSearchParams(link.replace(/^#/, ""));
  const version = fields.get("v") ?? "";
  if (!/^\d+$/.test(version)) throw new LinkError("form", { kind: "missing", field: "v" });
  if (version !== VERSION) throw new LinkError("version", { kind: "version" });
  // A misspelt rule would otherwise give a different game in silence.
  for (const name of fields.keys()) {
    if (!FIELDS.includes(name)) throw new LinkError("form", { kind: "unknown", field: name.slice(0, 40) });
    if (fields.getAll(name).length > 1) throw new LinkError("form", { kind: "twice", field: name });
  }
  return fields;
}

function readNumber(
  fields: URLSearchParams,
  name: string,
  most: number = LIMITS.maxInteger,
): number | undefined {
  const text = fields.get(name);
  if (text === null) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw new LinkError("form", { kind: "number", field: name, most });
}

/** Each group between dashes, as cells in deal text. */
function readGroups(text: string, name: "deal" | "moves"): string[][] {
  return text.split("-").map((group, order) => {
    if (!/^(?:[0-9a-i]{2}|xx)+$/.test(group)) {
      throw new LinkError(name, { kind: "not-tiles", field: name, part: order + 1 });
    }
    const face = (digit: string): number => Number.parseInt(digit, RADIX);
    return (group.match(/../g) ?? []).map((pair) =>
      pair === EMPTY ? "." : `${face(pair[0])}|${face(pair[1])}`,
    );
  });
}

function blaming<Value>(code: LinkFault, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof FichasError
      ? new LinkError(code, { kind: "refused", problem: error.problem })
      : error;
  }
}

function readDeal(fields: URLSearchParams): Position {
  const rules: Record<string, boolean> = {};
  for (const { name } of RULES) if (fields.has(name)) rules[name] = readNumber(fields, name, 1) === 1;
  for (const field of ["game", "deal"]) {
    if (!fields.get(field)) throw new LinkError("deal", { kind: "missing", field });
  }
  const cells = readGroups(fields.get("deal") as string, "deal");
  if (cells.some((row) => row.length !== cells[0].length)) throw new LinkError("deal", { kind: "uneven" });
  const rows = cells.map((row) => row.join(" "));
  const text = rows.length > 1 ? rows.join(" / ") : `${rows[0]} /`;
  return blaming("deal", () => parseDeal(fields.get("game") as GameName, text, rules));
}

/** The seed is only a label, and is dropped unless it gives this very deal. */
function readOrigin(fields: URLSearchParams, start: Position): Origin | undefined {
  const [seed, index = 0] = [readNumber(fields, "seed"), readNumber(fields, "index")];
  if (seed === undefined) return undefined;
  return formatDeal(deal({ ...setupOf(start), seed, index })) === formatDeal(start)
    ? { seed, index }
    : undefined;
}

function readMoves(fields: URLSearchParams, start: Position): Move[] {
  const text = fields.get("moves");
  const moves = text ? readGroups(text, "moves").map((tiles) => tiles.join("+")) : [];
  const { illegal } = blaming("moves", () => verify(start, moves));
  if (!illegal) return moves;
  const { positions } = withLine(begin(start), moves.slice(0, illegal.number - 1));
  throw new LinkError("moves", { kind: "illegal", position: positions[illegal.number - 1], move: illegal });
}

/** Throws only `LinkError`. */
export function readLink(link: string): Match {
  const fields = readFields(link);
  const start = readDeal(fields);
  const moves = readMoves(fields, start);
  const match = withLine(begin(start, readOrigin(fields, start)), moves);
  return goTo(match, readNumber(fields, "at", moves.length) ?? moves.length);
}
