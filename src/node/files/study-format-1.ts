// Brings a study file of format 1 up to date. Its one solver version stood in the head, outside the checksum.

import * as v from "valibot";
import { BUDGET_NAMES } from "../../solver/study/identity.ts";
import { identityEntries } from "../../solver/study/schema.ts";

/** The default budgets of solver version 1, since the format does not say which budgets were chosen. */
const MAX_NODES: Record<string, number> = {
  carril: 4_000_000,
  suma: 10_000_000,
  depth: 40_000_000,
  optimal: 100_000_000,
};
const MAX_MEMORY = 512 * 2 ** 20;

/** Checks only what it needs. The result is then checked as any file is. */
export const fromFormat1 = v.pipe(
  v.looseObject({ solverVersion: v.string(), studies: v.array(v.looseObject(identityEntries)) }),
  v.transform((file) => ({
    ...file,
    studies: file.studies.map((study) => {
      const defaults = BUDGET_NAMES.filter((name) =>
        study.searches.every((search) => {
          const kind = search.optimal ? "optimal" : search.depth === null ? study.setup.game : "depth";
          return search[name] === { maxNodes: MAX_NODES[kind], maxMemory: MAX_MEMORY }[name];
        }),
      );
      return { ...study, defaults, solverVersions: [file.solverVersion], rerecorded: 0 };
    }),
  })),
);
