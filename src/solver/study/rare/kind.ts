// `--rare`: the deals are a game's weighted samples, and the rate is their mean weight.

import { checkBoolean } from "../../../games/check.ts";
import { FichasError } from "../../../games/errors.ts";
import { gameOf } from "../../../games/setup.ts";
import type { Kind } from "../kind.ts";
import type { Histogram } from "../tally.ts";
import { assess, estimatorFor, methodOf } from "./estimate.ts";
import { nextSample, rareSample } from "./stopping.ts";
import { countWeights } from "./weights.ts";

const NO_RETRY = "a sample is no deal to take up again. Start over with a larger --max-nodes";
const NO_COUNTS = {
  deals: undefined,
  won: undefined,
  lost: undefined,
  unknown: undefined,
  unknownIndices: undefined,
};

const sizeOf = (grades: Histogram): number => Object.values(grades).reduce((sum, count) => sum + count, 0);

export const rare: Kind = {
  field: "rare",
  refuses: {
    files: "it draws samples of its own",
    each: "its samples are not the seed's deals, so they have no records",
    optimal: "it estimates the rate alone, not the lengths of lines",
    retryUnknown: NO_RETRY,
    retryUnproved: NO_RETRY,
  },

  check({ setup, rare, method }) {
    checkBoolean("rare", rare, false);
    const { estimator, title } = gameOf(setup);
    if (method !== undefined && !Object.hasOwn(estimatorFor(setup)?.methods ?? {}, method))
      throw new FichasError("bad-option", "This fichas does not know the study's method.");
    if (estimator) return;
    throw new FichasError(
      "bad-option",
      `${title} has no estimator of rare wins. Leave out --rare, and give more --deals.`,
    );
  },

  method: ({ setup }) => estimatorFor(setup)?.methodFor(setup),
  blockSize: ({ setup }) => estimatorFor(setup)?.samplesInBlock(setup),
  sample: rareSample,
  dealer: ({ setup, seed }) => estimatorFor(setup)?.sampler(setup, seed),
  coreOptions(identity) {
    const estimator = estimatorFor(identity.setup);
    return estimator ? [estimator.methods[methodOf(identity)]] : [];
  },
  count: (engine, batch, { setup }) => (estimatorFor(setup) ? { weights: countWeights(engine, batch) } : {}),

  isSound({ counts: [{ won, unknown }], weights }, { setup }) {
    if (!estimatorFor(setup)) return !weights;
    return weights !== undefined && sizeOf(weights.won) === won && sizeOf(weights.unknown) === unknown;
  },

  extend: (sample, tally, identity) =>
    nextSample(sample, assess(identity, tally, sample.confidence).precision),
  result: ({ confidence }, tally, identity) => ({
    ...NO_COUNTS,
    ...assess(identity, tally, confidence).estimate,
  }),
};
