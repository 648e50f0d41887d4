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
