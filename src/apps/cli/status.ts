import type { FichasError } from "../../index.ts";

/** Exit statuses. */
export const Status = {
  ok: 0,
  /** The run failed, or the line given to `verify` does not win. */
  failed: 1,
  badInput: 2,
  hungUp: 129,
  interrupted: 130,
  terminated: 143,
} as const;

export function statusOf({ code, problem }: FichasError): number {
  const reason = String(problem?.reason);
  // Its reader has all that it wants.
  if (problem?.isOutput && ["EPIPE", "ECONNRESET"].includes(reason)) return Status.ok;
  // A full disk is not the fault of the name given.
  return code === "run-failed" || ["ENOSPC", "EDQUOT", "EFBIG"].includes(reason)
    ? Status.failed
    : Status.badInput;
}
