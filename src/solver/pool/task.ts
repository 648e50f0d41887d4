import { FichasError } from "../../games/errors.ts";
import type { Slicer } from "./slicer.ts";

/** A kind of work that any thread can do. Its input, progress and result are plain data. */
export interface TaskKind<Input = unknown, Result = unknown, Progress = unknown> {
  readonly name: string;
  run(input: Input, slicer: Slicer, report: (progress: Progress) => void): Promise<Result>;
}

export interface Task {
  readonly kind: TaskKind;
  readonly input: unknown;
  report(progress: unknown): void;
}

/** A place where tasks run, one at a time. */
export interface Lane {
  run(task: Task): Promise<unknown>;
  /** Makes the task in hand, and any later one, end with what it has. */
  cancel(): void;
  close(): void;
}

export function runFailure(cause: unknown): FichasError {
  if (cause instanceof FichasError) return cause;
  const message = cause instanceof Error ? cause.message : String(cause);
  return new FichasError("run-failed", `The solver failed: ${message}`, { cause });
}
