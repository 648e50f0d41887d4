// Holds what a run asks for against what its study file holds.

import { FichasError } from "../../games/errors.ts";
import { bySize, sizeName, sweepDifference, sweepKey } from "./compare.ts";
import { BUDGET_NAMES } from "./identity.ts";
import { sampleFor } from "./kinds.ts";
import type { Plan } from "./plan.ts";
import { raised } from "./retry.ts";
import { shardName } from "./split.ts";
import type { StudyState } from "./state.ts";

const partName = ({ shard }: StudyState): string => (shard ? `shard ${shardName(shard)}` : "the whole study");

function inputChange(held: StudyState, asked: StudyState): string | undefined {
  if (held.identity.input === asked.identity.input) return undefined;
  if (!held.source) return "holds a study of a seed's deals, not of files. Repeat the options that made it";
  const files = held.source.files.join(", ");
  return asked.source
    ? `was made from other deals: the input has changed since ${files} was read. Give the same deals, ids and rules in the same order`
    : `holds a study of the deals in ${files}. Give those`;
}

/** The plan's studies, each replaced by its like in the file if there is one. */
export function resume(
  name: string,
  held: readonly StudyState[],
  { studies, given, retry }: Plan,
): StudyState[] {
  const seed = given.seed ?? held[0].identity.seed;
  const asked = studies.map((state) => ({ ...state, identity: { ...state.identity, seed } }));
  const refusal = (why: string): FichasError => new FichasError("study-mismatch", `${name} ${why}.`);
  const changed = inputChange(held[0], asked[0]);
  if (changed) throw refusal(`${changed}, or name another file`);
  const other = sweepDifference(held, asked, false);
  if (other)
    throw refusal(`holds another study (${other}). Repeat the options that made it, or name another file`);
  const defaults = BUDGET_NAMES.filter((budget) => given[budget] === undefined);
  const budget =
    !retry &&
    sweepDifference(
      held,
      asked.map((state) => ({ ...state, defaults })),
    );
  if (budget) {
    throw refusal(
      `holds this study with another budget (${budget}). Repeat that budget to resume it, ` +
        "or add --retry-unknown or --retry-unproved to give those deals a larger one",
    );
  }
  if (partName(held[0]) !== partName(asked[0])) {
    throw refusal(
      `holds ${partName(held[0])}, not ${partName(asked[0])}. Each shard needs a file of its own`,
    );
  }

  const heldSizes = bySize(held);
  return asked.map((fresh) => {
    const size = sizeName(fresh.identity.setup);
    const state = heldSizes.get(sweepKey(fresh.identity));
    if (retry) {
      if (!state) throw refusal(`has no study of ${size} to retry`);
      if (!state.identity.searches.some((search) => raised(search, retry))) {
        const { maxNodes, maxMemory } = state.identity.searches[0];
        throw refusal(
          `was made with maxNodes ${maxNodes} and maxMemory ${maxMemory}. A retry needs more of either`,
        );
      }
    }
    if (!state) {
      // A precision carries over to a new size, but not the number of deals that it came to.
      const { precision, confidence } = held[0].sample;
      const like = precision ? sampleFor(fresh.identity, { precision, confidence }) : held[0].sample;
      return { ...fresh, sample: sampleFor(fresh.identity, given, like) };
    }
    const sample = sampleFor(state.identity, given, state.sample);
    if (sample.requested < state.ledger.end) {
      throw refusal(
        `has already reached deal ${state.ledger.end} of ${size}, and cannot go back to ${sample.requested} deals. ` +
          "Leave out the number of deals to see what it holds, or name another file",
      );
    }
    state.sample = sample;
    if (fresh.source && state.source) state.source = { ...fresh.source, labels: state.source.labels };
    return state;
  });
}
