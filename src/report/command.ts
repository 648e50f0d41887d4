import { DEFAULT_BUDGETS, type StudyResult } from "../portable.ts";
import { setupArguments } from "./setup.ts";

const MB = 2 ** 20;

/** The node budget, unless every depth had its default. */
function chosenBudget(result: StudyResult): number | undefined {
  const searches = result.depths ?? [{ depth: null, maxNodes: result.maxNodes }];
  const chosen = searches.find(({ depth, maxNodes }, order) => {
    const isOptimal = result.optimal && order === searches.length - 1;
    return (
      maxNodes !== DEFAULT_BUDGETS.maxNodes[isOptimal ? "optimal" : depth === null ? result.game : "depth"]
    );
  });
  return chosen?.maxNodes ?? undefined;
}

/** The command that plays a study's first `deals` deals again. */
export function studyCommand(result: StudyResult, deals: number = result.requested): string {
  const { seed, depths, optimal, maxMemory, confidence } = result;
  const maxNodes = chosenBudget(result);
  return [
    `fichas study ${setupArguments(result)} --deals ${deals} --seed ${seed}`,
    depths && `--depth ${depths.map(({ depth }) => depth ?? "none").join(",")}`,
    optimal && "--optimal",
    maxNodes && `--max-nodes ${maxNodes}`,
    maxMemory !== DEFAULT_BUDGETS.maxMemory &&
      `--max-memory ${maxMemory % MB ? maxMemory : `${maxMemory / MB}MB`}`,
    confidence !== 0.95 && `--confidence ${confidence}`,
  ]
    .filter(Boolean)
    .join(" ");
}
