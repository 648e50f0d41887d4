import { stepTask } from "../runtime/solve-step.ts";
import { solveTask } from "../runtime/solve-task.ts";
import type { TaskKind } from "../runtime/task.ts";
import { tallyTask, winnersTask } from "../study/tasks.ts";
import { trialTask } from "../study/trial.ts";

/** Everything that a worker can be asked to do. */
export const TASKS: readonly TaskKind[] = [solveTask, stepTask, tallyTask, winnersTask, trialTask];
