import type { StopReason } from "../engine/engine.ts";
import { gameOf } from "../games/setup.ts";
import { type Asked, asked } from "../runtime/asked.ts";
import type { Identity } from "./identity.ts";
import { type Lengths, summariseLengths } from "./lengths.ts";
import type { Counts, Tally } from "./tally.ts";
import { type Interval, wilson, zScore } from "./wilson.ts";

export interface Rate extends Counts {
  /** won ÷ deals, or 0 without deals. */
  readonly rate: number;
  /** Wilson's: unknown deals count as lost at its lower end and as won at its upper end. */
  readonly interval: Interval;
}

export interface DepthRate extends Rate {
  /** `null` is no limit. */
  readonly depth: number | null;
  readonly maxNodes: number | null;
}

/** How a study was run, which its counts do not depend on. */
export interface Circumstances {
  readonly requested: number;
  readonly confidence: number;
  /** Wall time of dealing and solving. */
  readonly seconds: number;
  readonly stopped?: StopReason | undefined;
}

export type StudyResult = Asked &
  Rate &
  Circumstances &
  Partial<Lengths> & {
    readonly optimal: boolean;
    readonly seed: number;
    readonly complete: boolean;
    readonly deals: number;
    readonly nodes: number;
    /** When a depth was asked for. The top level repeats the last. */
    readonly depths?: readonly DepthRate[];
  };

export function studyResult(identity: Identity, tally: Tally, circumstances: Circumstances): StudyResult {
  const { setup, seed, searches, solverVersion } = identity;
  const { requested, confidence, seconds, stopped } = circumstances;
  const { deals, nodes } = tally;
  const z = zScore(confidence);
  const rates = tally.counts.map(({ won, lost, unknown, unknownIndices }) => {
    return {
      won,
      lost,
      unknown,
      rate: won && won / deals,
      interval: wilson(won, lost, deals, z),
      unknownIndices,
    };
  });
  const main = searches.length - 1;
  const { optimal } = searches[main];
  const complete = deals === requested;
  return {
    ...asked(setup, searches[main]),
    solverVersion,
    optimal,
    seed,
    requested,
    complete,
    ...(stopped && !complete && { stopped }),
    deals,
    ...rates[main],
    confidence,
    nodes,
    seconds,
    ...(searches[0].depth !== null && {
      depths: searches.map(({ depth, maxNodes }, order) => ({ depth, maxNodes, ...rates[order] })),
    }),
    ...(optimal && summariseLengths(tally.lines, gameOf(setup).seeksShortest)),
  };
}
