// Replays the line of each record, and holds it to what the record says of it.

import { FichasError } from "../../games/errors.ts";
import { type Verification, verify } from "../../games/play.ts";
import type { GameName, Position } from "../../games/position.ts";
import { type ParseOptions, PositionMaker } from "../deals/position.ts";
import { parseMoves } from "../moves.ts";
import type { Labels, Stated } from "../text/fields.ts";
import { refused } from "../text/problems.ts";
import { batchesOf, type Chunk, flattened, type Source } from "../text/source.ts";
import { type ReadRecord, type RecordEntry, RecordReader, type RecordSource } from "./read.ts";
import type { DealRecord } from "./record.ts";

export type RecordCheck = { readonly line: number } & Labels &
  (
    | (Verification & {
        /** The line is legal, and bears the record out. Without a verdict, it must win. */
        readonly accepted: boolean;
        /** What the record says that its legal line does not bear out. */
        readonly contradiction?: string;
        readonly error?: undefined;
      })
    | { readonly error: FichasError; readonly accepted?: undefined }
  );

const hasKind = (error: unknown, kind: string): boolean =>
  error instanceof FichasError && error.problem?.kind === kind;

function replay(position: Position, { moves = [] }: ReadRecord): Verification {
  try {
    // Most lines are in canonical form, and need no reading.
    if (typeof moves !== "string") return verify(position, moves);
    if (/^[\d|+ ]+$/.test(moves)) return verify(position, moves.split(" "));
  } catch (error) {
    if (!hasKind(error, "not-a-move")) throw error;
  }
  try {
    return verify(position, parseMoves(position, typeof moves === "string" ? moves : moves.join(" ")));
  } catch (error) {
    if (hasKind(error, "no-answer")) return verify(position, []);
    throw error;
  }
}

function contradictionIn(record: ReadRecord, { status, length }: Verification): string | undefined {
  const { verdict, depth = Infinity, lowerBound = 0, upperBound = Infinity, player } = record;
  const isWon = status === "won";
  // A study keeps no player's line.
  if (verdict === "won" && !isWon && !(player && length === 0))
    return `it says won, but ${length > 0 ? "its line does not win" : "has no line"}`;
  if (verdict === "lost" && isWon && (length <= depth || player)) return "it says lost, but its line wins";
  if (verdict === "won" && length > depth)
    return `its line of ${length} moves is longer than its depth, ${depth}`;
  const hasLine = isWon || length > 0;
  if (hasLine && length !== (record.length ?? length))
    return `it gives the length ${record.length}, but its line has ${length} moves`;
  if (isWon && length < lowerBound)
    return `its line of ${length} moves is shorter than its lower bound, ${lowerBound}`;
  return length > upperBound
    ? `its line of ${length} moves is longer than its upper bound, ${upperBound}`
    : undefined;
}

function check(maker: PositionMaker, entry: RecordEntry): RecordCheck {
  if (entry.error) return entry;
  const { line, record } = entry;
  const { id, seed, index } = record;
  const place: { -readonly [Key in "line" | keyof Labels]?: unknown } = { line };
  if (id !== undefined) place.id = id;
  if (seed !== undefined) place.seed = seed;
  if (index !== undefined) place.index = index;
  try {
    const { position, error } = maker.entryOf(
      { lines: [line], body: record.deal, stated: record as object as Stated },
      "empty-deal",
    );
    if (error) throw error;
    const replayed = replay(position, record);
    const contradiction = replayed.illegal ? undefined : contradictionIn(record, replayed);
    const accepted =
      !replayed.illegal && !contradiction && (replayed.status === "won" || record.verdict !== undefined);
    return Object.assign(
      replayed,
      contradiction ? { accepted, contradiction } : { accepted },
      place,
    ) as RecordCheck;
  } catch (error) {
    const placed = error instanceof FichasError && error.problem?.place?.move ? inLine(line, error) : error;
    return { ...place, ...refused(line, placed) } as RecordCheck;
  }
}

function inLine(line: number, { code, message, problem }: FichasError): FichasError {
  return new FichasError(code, `line ${line}, ${message}`, {
    problem: problem && { ...problem, place: { ...problem.place, line } },
  });
}

/** `verifyRecords` without a wait for each record: those of each chunk, to be used up before the next are asked for. */
export function verifyRecordBatches(
  game: GameName,
  source: RecordSource,
  options: ParseOptions = {},
): AsyncGenerator<Iterable<RecordCheck>> {
  const [maker, reader] = [new PositionMaker(game, options), new RecordReader()];
  function* checked(entries: Iterable<RecordEntry>): Generator<RecordCheck> {
    for (const entry of entries) yield check(maker, entry);
  }
  return batchesOf(source as Source<Chunk | DealRecord>, {
    push: (piece) => checked(reader.push(piece)),
    end: () => checked(reader.end()),
  });
}

/** A result for each record, in order and as they are asked for. A bad record comes as an error in its place. */
export function verifyRecords(
  game: GameName,
  source: RecordSource,
  options: ParseOptions = {},
): AsyncGenerator<RecordCheck> {
  return flattened(verifyRecordBatches(game, source, options));
}
