// What `report` is given: study files, records or deals, told apart by what they hold.

import {
  type DealId,
  FichasError,
  GAME_NAMES,
  type GameName,
  type Position,
  type ReadRecord,
  readDeals,
  readRecords,
} from "../../index.ts";
import { type FileSource, fileSource } from "../../node.ts";
import type { Attempt, Run } from "../report/runs.ts";
import { grouped } from "../wording/numbers.ts";
import type { SetupFlags } from "./options.ts";
import { Status } from "./status.ts";
import { complain } from "./terminal/output.ts";

export type Kind = "study" | "records" | "deals";

const STUDY_OPENING = /^\W*"fichas"\s*:\s*"study"/;
/** Entries that are looked at to tell what a file holds, and bad ones that are named. */
const [MOST_SAMPLED, MOST_NAMED] = [100, 10];
const [MOST_RECORDS, MOST_PUZZLES] = [4_000_000, 1000];

/** A file whose opening can be read many times, though it may be a pipe. */
export class Input {
  readonly name: string;
  private readonly unread: AsyncIterator<Uint8Array>;
  private readonly seen: Uint8Array[] = [];

  constructor(path: string) {
    const source = fileSource(path);
    this.name = source.name;
    this.unread = source[Symbol.asyncIterator]();
  }

  /** From its start. The last reading keeps nothing. */
  bytes({ isLast = false } = {}): FileSource {
    const { name, unread, seen } = this;
    return {
      name,
      async *[Symbol.asyncIterator]() {
        yield* [...seen];
        for (let next = await unread.next(); !next.done; next = await unread.next()) {
          if (!isLast) seen.push(next.value);
          yield next.value;
        }
      },
    };
  }
}

/** The first entries, or none if the reader refuses the file as a whole. */
async function sample<Entry>(
  read: () => AsyncIterable<Entry>,
  isEnough: (entry: Entry) => unknown,
): Promise<Entry[]> {
  const found: Entry[] = [];
  try {
    for await (const entry of read()) if (found.push(entry) === MOST_SAMPLED || isEnough(entry)) break;
  } catch (error) {
    if (!(error instanceof FichasError) || error.code === "file") throw error;
  }
  return found;
}

/** Records are of a run if they say what it cost. With a deal and no cost, as the standard instances, they are deals. */
export async function kindOf(input: Input): Promise<Kind> {
  let opening = "";
  for await (const bytes of input.bytes()) {
    // Without the zeros, UTF-16 reads alike.
    opening += Buffer.from(bytes).toString("latin1", 0, 256).replaceAll("\0", "");
    // A study file is read to its end and so closed, since there may be thousands of shards.
    if (opening.length >= 100 && !STUDY_OPENING.test(opening)) break;
  }
  if (STUDY_OPENING.test(opening)) return "study";
  const entries = await sample(
    () => readRecords(input.bytes()),
    ({ record }) => record?.seconds ?? record?.nodes,
  );
  const isOfRun = ({ verdict, seconds, nodes, deal }: ReadRecord = {}): boolean =>
    verdict !== undefined && ((seconds ?? nodes) !== undefined || deal === undefined);
  return entries.some(({ record }) => isOfRun(record)) ? "records" : "deals";
}

/** Without its moves, which would take most of the memory. */
function attemptOf(record: ReadRecord, mustBeOptimal: boolean): Attempt {
  const { reason, verdict = "unknown", optimal } = record;
  const isCutShort = reason !== undefined || (mustBeOptimal && verdict === "won" && !optimal);
  return Object.assign(record, { moves: undefined, isSolved: verdict !== "unknown" && !isCutShort });
}

/** A bad record is named and counted, and the rest are read. */
export async function readRuns(inputs: readonly Input[], mustBeOptimal: boolean): Promise<Run[]> {
  const runs = inputs.map(({ name }) => ({ name, attempts: [] as Attempt[], bad: 0 }));
  let records = 0;
  for (const [order, run] of runs.entries()) {
    for await (const { record, error } of readRecords(inputs[order].bytes({ isLast: true }))) {
      if (record) run.attempts.push(attemptOf(record, mustBeOptimal));
      else if (++run.bad <= MOST_NAMED) complain(error.message);
      if (++records > MOST_RECORDS)
        throw new FichasError("limit", `A report takes at most ${grouped(MOST_RECORDS)} records.`);
    }
    if (run.bad > 0) process.exitCode = Status.badInput;
  }
  return runs;
}

/** The game of which it has a deal. Failing that, the error says what each game makes of it. */
async function gameIn(input: Input, flags: SetupFlags): Promise<GameName> {
  const causes = new Set<string>();
  for (const game of GAME_NAMES) {
    const entries = await sample(
      () => readDeals(game, input.bytes(), flags),
      ({ position }) => position,
    );
    if (entries.at(-1)?.position) return game;
    if (entries[0]?.error)
      causes.add(`\n  As ${game}: ${entries[0].error.message.slice(input.name.length + 2)}`);
  }
  throw new FichasError(
    "bad-deal",
    `${input.name} is no study file, and holds neither records nor deals.${[...causes].join("")}`,
  );
}

/** A sheet with a puzzle missing would be found out only on paper, so any bad line refuses the file. */
export async function readPuzzles(
  input: Input,
  game: GameName | undefined,
  flags: SetupFlags,
): Promise<{ readonly id: DealId | undefined; readonly position: Position }[]> {
  const found = [];
  const own = game ?? (await gameIn(input, flags));
  for await (const { id, position, error } of readDeals(own, input.bytes({ isLast: true }), flags)) {
    if (error) throw error;
    if (found.push({ id, position }) > MOST_PUZZLES)
      throw new FichasError(
        "limit",
        `A sheet takes at most ${grouped(MOST_PUZZLES)} deals of a file, and ${input.name} has more.`,
      );
  }
  return found;
}
