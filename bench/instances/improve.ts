import { isDeepStrictEqual } from "node:util";
import { GAME_NAMES } from "../../src/games/setup.ts";
import { solveMany } from "../../src/index.ts";
import { type Answer, combine, isSettled } from "./answer.ts";
import { type Instance, pathOf, readInstances, writeInstances } from "./files.ts";

const MAX_MEMORY = 2 ** 31;

export interface Effort {
  /** Seconds for each instance. */
  readonly limit: number;
  /** Instances at a time. */
  readonly jobs: number;
  picks(id: string): boolean;
}

function describe({ verdict, length, lowerBound, upperBound, optimal }: Answer): string {
  if (length === null) return verdict;
  const doubts = ["unproved", lowerBound && `at least ${lowerBound}`, upperBound && `at most ${upperBound}`];
  return [verdict, length, ...(optimal ? [] : doubts.filter(Boolean))].join(", ");
}

/** Searches the instances that are still open, and saves each gain as it comes. */
export async function improveInstances({ limit, jobs, picks }: Effort): Promise<void> {
  for (const game of GAME_NAMES) {
    const instances = readInstances(game);
    const isOpen = ({ position, answer }: Instance): boolean => !isSettled(position, answer);
    const open = instances.filter(isOpen).filter(({ id }) => picks(id));
    const positions = open.map(({ position }) => position);
    for await (const result of solveMany(positions, {
      optimal: true,
      timeout: limit,
      maxMemory: MAX_MEMORY,
      workers: jobs,
    })) {
      const instance = open.shift() as Instance;
      const answer = combine(instance.position, instance.answer, result, "fichas");
      if (isDeepStrictEqual(answer, instance.answer)) continue;
      instances[instances.indexOf(instance)] = { ...instance, answer };
      writeInstances(game, instances);
      console.log(`${instance.id}: ${describe(answer)}`);
    }
    console.log(`${pathOf(game)}: ${instances.filter(isOpen).length} of ${instances.length} are open`);
  }
}
