// Two runs on the same deals: how their win rates and their costs differ, and where they contradict each other.

import {
  type ReadRecord,
  type RecordEntry,
  type RecordSource,
  readRecordBatches,
} from "../../formats/records/read.ts";
import type { Labels } from "../../formats/text/fields.ts";
import { FichasError } from "../../games/errors.ts";
import { LIMITS } from "../../games/limits.ts";
import type { DealId } from "../../games/position.ts";
import { checkOptions, type OptionsOf } from "../options/check.ts";
import { type Interval, zScore } from "../study/wilson.ts";
import { conflictIn, haveSameRules } from "./conflicts.ts";
import { Matcher, type MatchKey, type Placed, type Side, sharedKey } from "./matcher.ts";
import { lowerEnd, upperEnd } from "./tango.ts";

const SIDES = ["first", "second"] as const;
const MOST_LISTED = 1000;

export interface BadRecord {
  readonly source: (typeof SIDES)[number];
  readonly line: number;
  readonly id?: DealId;
  readonly error: FichasError;
}

export interface CompareOptions extends OptionsOf<"compare"> {
  /** Gets each record that is refused. Reading waits for a promise that it returns. */
  readonly onBadLine?: ((bad: BadRecord) => void | Promise<void>) | undefined;
  /** Gets each pair of records that is matched. */
  readonly onPair?: ((first: ReadRecord, second: ReadRecord) => void) | undefined;
}

type Claimed = { readonly line: number } & Pick<
  ReadRecord,
  "verdict" | "length" | "optimal" | "lowerBound" | "upperBound" | "depth"
>;

export interface Conflict extends Labels, Pick<ReadRecord, "deal" | "suits" | "rows" | "cols"> {
  readonly reason: string;
  readonly first: Claimed;
  readonly second: Claimed;
}

/** The verdicts are those of the matched records. */
export type RunCounts = Readonly<Record<"won" | "lost" | "unknown" | "unmatched" | "bad", number>>;

export interface Comparison {
  readonly matched: number;
  readonly matchedBy: MatchKey;
  readonly first: RunCounts;
  readonly second: RunCounts;
  /** Won on that side, and lost or unknown on the other. */
  readonly wonOnlyInFirst: number;
  readonly wonOnlyInSecond: number;
  /** The second win rate less the first. */
  readonly difference: number;
  /** Tango's. At each end, every unknown deal has the verdict that widens it. */
  readonly interval: Interval;
  readonly confidence: number;
  /** Geometric means of second ÷ first, over the pairs in which both are above 0. */
  readonly nodesRatio: number | null;
  readonly secondsRatio: number | null;
  readonly nodesPairs: number;
  readonly secondsPairs: number;
  /** The first thousand. */
  readonly conflicts: readonly Conflict[];
  readonly conflictCount: number;
  /** Pairs that would conflict under the same rules, and do not say what theirs are. */
  readonly unchecked: number;
}

class GeometricMean {
  count = 0;
  private logs = 0;

  add(first = 0, second = 0): void {
    if (first === 0 || second === 0) return;
    this.count++;
    this.logs += Math.log(second / first);
  }

  get value(): number | null {
    return this.count === 0 ? null : Math.exp(this.logs / this.count);
  }
}

const [WON, LOST, UNKNOWN] = [0, 1, 2];
const codeOf = ({ verdict }: ReadRecord): number =>
  verdict === "won" ? WON : verdict === "lost" ? LOST : UNKNOWN;

function picked<Key extends keyof ReadRecord>(record: ReadRecord, ...keys: Key[]): Pick<ReadRecord, Key> {
  return Object.fromEntries(
    keys.flatMap((key) => (record[key] === undefined ? [] : [[key, record[key]]])),
  ) as Pick<ReadRecord, Key>;
}

class PairTally {
  /** By the first verdict, and then the second. */
  private readonly table = [WON, LOST, UNKNOWN].map(() => [0, 0, 0]);
  private readonly nodes = new GeometricMean();
  private readonly seconds = new GeometricMean();
  private readonly conflicts: Conflict[] = [];
  private conflictCount = 0;
  private unchecked = 0;

  add(first: Placed, second: Placed, sameRules: boolean): void {
    const [a, b] = [first.record, second.record];
    this.table[codeOf(a)][codeOf(b)]++;
    this.nodes.add(a.nodes, b.nodes);
    this.seconds.add(a.seconds, b.seconds);
    const reason = conflictIn(a, b);
    const areSame = reason !== undefined && (haveSameRules(a, b) ?? (sameRules || undefined));
    if (areSame === undefined) this.unchecked++;
    if (!reason || !areSame || this.conflictCount++ >= MOST_LISTED) return;
    const claimed = ({ line, record }: Placed): Claimed => ({
      line,
      ...picked(record, "verdict", "length", "optimal", "lowerBound", "upperBound", "depth"),
    });
    const names = picked({ ...b, ...a }, "id", "seed", "index", "suits", "rows", "cols", "deal");
    this.conflicts.push({ ...names, reason, first: claimed(first), second: claimed(second) });
  }

  /** The pairs with one of these verdicts first, and one of those second. */
  private count(firsts = [WON, LOST, UNKNOWN], seconds = [WON, LOST, UNKNOWN]): number {
    return firsts.flatMap((a) => seconds.map((b) => this.table[a][b])).reduce((sum, each) => sum + each);
  }

  result({ by, unmatched }: Matcher, bad: readonly number[], confidence: number): Comparison {
    const { nodes, seconds, conflicts, conflictCount, unchecked } = this;
    const pairs = this.count();
    if (pairs === 0)
      throw new FichasError(
        "bad-deal",
        `The files have no deal in common: by ${by}, no two records are of the same size, seed and tiles.`,
      );
    const [first, second] = ([0, 1] as const).map((side) => {
      const [won, lost, unknown] = [WON, LOST, UNKNOWN].map((code) =>
        side ? this.count(undefined, [code]) : this.count([code]),
      );
      return { won, lost, unknown, unmatched: unmatched[side], bad: bad[side] };
    });
    const z = zScore(confidence);
    const [mayWin, mayLose] = [
      [WON, UNKNOWN],
      [LOST, UNKNOWN],
    ];
    const worst = { gained: this.count([LOST], [WON]), lost: this.count(mayWin, mayLose), pairs };
    const best = { gained: this.count(mayLose, mayWin), lost: this.count([WON], [LOST]), pairs };
    return {
      matched: pairs,
      matchedBy: by,
      first,
      second,
      wonOnlyInFirst: this.count([WON], mayLose),
      wonOnlyInSecond: this.count(mayLose, [WON]),
      difference: (second.won - first.won) / pairs,
      interval: [lowerEnd(worst, z), upperEnd(best, z)],
      confidence,
      nodesRatio: nodes.value,
      secondsRatio: seconds.value,
      nodesPairs: nodes.count,
      secondsPairs: seconds.count,
      conflicts,
      conflictCount,
      unchecked,
    };
  }
}

/** The good records of a source, one at a time, with a wait only between its chunks. */
class Cursor {
  bad = 0;
  private readonly batches: AsyncGenerator<Iterable<RecordEntry>>;
  private readonly onBad: (entry: RecordEntry & { error: FichasError }) => void | Promise<void>;
  private entries: Iterator<RecordEntry> = [].values();
  private isEnded = false;

  constructor(source: RecordSource, onBad: Cursor["onBad"]) {
    this.batches = readRecordBatches(source);
    this.onBad = onBad;
  }

  next(): Placed | undefined | Promise<Placed | undefined> {
    if (this.isEnded) return undefined;
    const step = this.entries.next();
    return step.value?.record ? step.value : this.nextAfter(step);
  }

  async close(): Promise<void> {
    await this.batches.return(undefined);
  }

  private async nextAfter(first: IteratorResult<RecordEntry>): Promise<Placed | undefined> {
    for (let step = first; ; step = this.entries.next()) {
      if (step.done) {
        const batch = await this.batches.next();
        this.isEnded = batch.done === true;
        if (batch.done) return undefined;
        this.entries = batch.value[Symbol.iterator]();
      } else if (step.value.error) {
        this.bad++;
        await this.onBad(step.value);
      } else return step.value;
    }
  }
}

/** Matches two sources of records deal by deal. Memory stays flat while they are in the same order. */
export async function compare(
  first: RecordSource,
  second: RecordSource,
  options: CompareOptions = {},
): Promise<Comparison> {
  checkOptions("compare", options, ["onBadLine", "onPair"]);
  const { confidence = 0.95, sameRules = false, onBadLine, onPair } = options;
  const cursors = [first, second].map(
    (source, side) => new Cursor(source, (bad) => onBadLine?.({ source: SIDES[side as Side], ...bad })),
  );
  const tally = new PairTally();
  try {
    let [a, b] = [await cursors[0].next(), await cursors[1].next()];
    if (!a || !b)
      throw new FichasError("bad-deal", `The ${a ? "second" : "first"} file has no record that can be read.`);
    const by = sharedKey(a.record, b.record);
    if (!by)
      throw new FichasError(
        "bad-deal",
        'The records cannot be matched: both files need an "id", an "index" or a "deal".',
      );
    const matcher = new Matcher(by, LIMITS.maxUnmatched, (one, other) => {
      tally.add(one, other, sameRules);
      onPair?.(one.record, other.record);
    });
    while (a || b) {
      matcher.add(a, b);
      const nextA = cursors[0].next();
      a = nextA instanceof Promise ? await nextA : nextA;
      const nextB = cursors[1].next();
      b = nextB instanceof Promise ? await nextB : nextB;
    }
    return tally.result(
      matcher,
      cursors.map(({ bad }) => bad),
      confidence,
    );
  } finally {
    for (const cursor of cursors) await cursor.close();
  }
}
