import { FichasError } from "../games/errors.ts";

export function runFailure(cause: unknown): FichasError {
  if (cause instanceof FichasError) return cause;
  const message = cause instanceof Error ? cause.message : String(cause);
  return new FichasError("run-failed", `The solver failed: ${message}`, { cause });
}
