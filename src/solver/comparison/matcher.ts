// Pairs up the records of two sources as they come. Only those that still wait for a partner are held.

import { PositionMaker } from "../../formats/deals/position.ts";
import type { ReadRecord } from "../../formats/records/read.ts";
import { dealText } from "../../games/canonical.ts";
import { FichasError } from "../../games/errors.ts";
import { GAME_NAMES, RULES, SIZE_KEYS } from "../../games/setup.ts";

export type Side = 0 | 1;

export interface Placed {
  readonly line: number;
  readonly record: ReadRecord;
}

const KEYS = ["id", "index", "deal"] as const;
export type MatchKey = (typeof KEYS)[number];

/** Reads the tiles of records, which are the same under any rules. */
class Tiles {
  /** By game, with the rules on that some sets need. */
  private readonly makers = GAME_NAMES.map((game) => {
    const needed = RULES.flatMap((rule) => (rule.game === game && rule.isNeeded ? [[rule.name, true]] : []));
    return new PositionMaker(game, Object.fromEntries(needed));
  });

  /** In canonical form, or as they are if they are no deal. */
  of({ deal: body = "" }: ReadRecord): string {
    for (const [at, maker] of this.makers.entries()) {
      const { position } = maker.entryOf({ lines: [1], body });
      if (!position) continue;
      // The next record is likely of the same game.
      this.makers.unshift(...this.makers.splice(at, 1));
      return dealText(position);
    }
    return body;
  }
}

const agree = (first: unknown, second: unknown): boolean =>
  first === undefined || second === undefined || first === second;

/** The first of `KEYS` that the first records of both sources have. */
export function sharedKey(first: ReadRecord, second: ReadRecord): MatchKey | undefined {
  const shared = KEYS.filter((key) => first[key] !== undefined && second[key] !== undefined);
  // A place in a seed's sequence is not a place in a file, which is what a study of one's own deals counts.
  const areCountedApart =
    shared.includes("deal") && (first.seed === undefined) !== (second.seed === undefined);
  return shared.find((key) => key !== "index" || !areCountedApart);
}

export class Matcher {
  readonly by: MatchKey;
  /** By side: the records that have found no partner. */
  readonly unmatched = [0, 0];
  private readonly waiting = [new Map<string, Placed[]>(), new Map<string, Placed[]>()];
  private readonly onPair: (first: Placed, second: Placed) => void;
  private readonly tiles = new Tiles();
  private readonly mostHeld: number;
  private held = 0;

  constructor(by: MatchKey, mostHeld: number, onPair: Matcher["onPair"]) {
    this.mostHeld = mostHeld;
    this.by = by;
    this.onPair = onPair;
  }

  /** The next record of each source. One that has ended gives nothing. */
  add(first: Placed | undefined, second: Placed | undefined): void {
    const { by, held } = this;
    const areInStep =
      first &&
      second &&
      held === 0 &&
      first.record[by] !== undefined &&
      first.record[by] === second.record[by];
    if (areInStep && this.areOfOneDeal(first.record, second.record)) return void this.onPair(first, second);
    if (first) this.place(0, first, second !== undefined);
    if (second) this.place(1, second, first !== undefined);
  }

  /** Records that share a key are still of two deals if their games, sizes, seeds or tiles differ. */
  private areOfOneDeal(first: ReadRecord, second: ReadRecord): boolean {
    if (!agree(first.game, second.game)) return false;
    if (first.deal && second.deal)
      return first.deal === second.deal || this.tiles.of(first) === this.tiles.of(second);
    return agree(first.seed, second.seed) && SIZE_KEYS.every((side) => agree(first[side], second[side]));
  }

  private keyOf(record: ReadRecord): string | undefined {
    const by = record[this.by] === undefined ? KEYS.find((key) => record[key] !== undefined) : this.by;
    // An id of 7 in JSON is "7" in CSV.
    return by && `${by} ${by === "deal" ? this.tiles.of(record) : record[by]}`;
  }

  private place(side: Side, placed: Placed, mayWait: boolean): void {
    const key = this.keyOf(placed.record);
    const [ours, theirs] = [this.waiting[side], this.waiting[1 - side]];
    const others = (key && theirs.get(key)) || [];
    const at = others.findIndex(({ record }) => this.areOfOneDeal(record, placed.record));
    if (at >= 0) {
      const [other] = others.splice(at, 1);
      if (others.length === 0) theirs.delete(key as string);
      this.unmatched[1 - side]--;
      this.held--;
      return void (side === 0 ? this.onPair(placed, other) : this.onPair(other, placed));
    }
    this.unmatched[side]++;
    if (!key || !mayWait) return;
    if (++this.held > this.mostHeld) {
      const limit = this.mostHeld.toLocaleString("en");
      throw new FichasError(
        "limit",
        `Over ${limit} records wait for a match. Put both files in the same order.`,
      );
    }
    const slim = { line: placed.line, record: { ...placed.record, moves: undefined } };
    if (!ours.get(key)?.push(slim)) ours.set(key, [slim]);
  }
}

/** The pairs that `compare` would find in two lists, in the order of the first. */
export function matchRecords<Each extends ReadRecord>(
  first: readonly Each[],
  second: readonly Each[],
): [first: Each, second: Each][] {
  const by = first[0] && second[0] && sharedKey(first[0], second[0]);
  if (!by) return [];
  const partners = new Array<Each | undefined>(first.length);
  const matcher = new Matcher(by, Infinity, (one, other) => {
    partners[one.line] = second[other.line];
  });
  const placed = (list: readonly Each[], line: number): Placed | undefined =>
    list[line] && { line, record: list[line] };
  for (let at = 0; at < Math.max(first.length, second.length); at++)
    matcher.add(placed(first, at), placed(second, at));
  return partners.flatMap((partner, at) => (partner ? [[first[at], partner]] : []));
}
