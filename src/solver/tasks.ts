import { stretchTask } from "./certify.ts";
import type { TaskKind } from "./pool/task.ts";
import { stepTask } from "./shared-search/step.ts";
import { solveTask } from "./solve-task.ts";
import { tallyTask } from "./study/tasks.ts";
import { trialTask } from "./study/trial.ts";
import { winnersTask } from "./study/winners.ts";

/** Everything that a worker can be asked to do. */
export const TASKS: readonly TaskKind[] = [
  solveTask,
  stepTask,
  tallyTask,
  winnersTask,
  trialTask,
  stretchTask,
];
