// The user's own deals, as a source for studies. Each setup's deals are one study, which numbers them from 0 as it
// would a seed's. Only results and records speak of their indices among all the deals read, and of their ids.

import type { Labels } from "../../formats/records/batch.ts";
import type { DealId, Setup } from "../../games/position.ts";
import type { Ledger } from "./ledger.ts";
import { openGroups } from "./open.ts";
import type { Tally } from "./tally.ts";

export interface Label {
  readonly index: number;
  readonly id?: DealId | undefined;
}

/** The deals of one setup. All were checked as they were read. */
export interface Shelf {
  readonly setup: Setup;
  readonly count: number;
  /** Packed, one after another. */
  cells(first: number, count: number): Uint16Array;
  labels(first: number, count: number): Labels;
}

export interface InputFacts {
  readonly files: readonly string[];
  /** The lines that were refused. */
  readonly bad: number;
  readonly hasIds: boolean;
}

export interface Input extends InputFacts {
  /** Of all the deals and their ids, in order. How they were written makes no difference. */
  readonly digest: string;
  readonly shelves: readonly Shelf[];
}

/** What one study holds of its input. */
export interface Source extends InputFacts {
  /** Of the deals that its tallies list, since a study file is also read without its input. */
  labels: Map<number, Label>;
  readonly shelf?: Shelf | undefined;
}

/** Labels that are no longer listed are dropped when there are this many more than twice the listed ones. */
const SPARE_LABELS = 4096;

function listedIn(tally: Tally): number[] {
  const open = tally.counts
    .flatMap((_, search) => openGroups(tally, search))
    .flatMap(({ indices }) => indices);
  return [...open, ...tally.lines.longest.map(({ index }) => index)];
}

/** The labels that the ledger has use for. */
export function listedLabels({ labels }: Source, { parts }: Ledger): Map<number, Label> {
  const listed = new Map<number, Label>();
  for (const number of parts.flatMap(({ tally }) => listedIn(tally))) {
    const label = labels.get(number);
    if (label) listed.set(number, label);
  }
  return listed;
}

/** Follows one run of work, and keeps the labels of the deals that its tallies list. */
export function labelKeeper(source: Source, shelf: Shelf, ledger: Ledger): (added: Tally) => void {
  let most = SPARE_LABELS;
  return (added) => {
    for (const number of listedIn(added).sort((a, b) => a - b)) {
      const { indices, ids } = shelf.labels(number, 1);
      if (indices[0] !== number || ids?.[0] !== undefined)
        source.labels.set(number, { index: indices[0], id: ids?.[0] });
    }
    if (source.labels.size <= most) return;
    source.labels = listedLabels(source, ledger);
    most = 2 * source.labels.size + SPARE_LABELS;
  };
}

export function labelOf({ labels }: Source, number: number): Label {
  const { index = number, id } = labels.get(number) ?? {};
  return id === undefined ? { index } : { index, id };
}
