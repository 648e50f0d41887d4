import { Option } from "./codes";

/** What is asked of every deal until the next `configure`. */
export class Job {
  suits: i32 = 0;
  rows: i32 = 0;
  cols: i32 = 0;
  /** The game's own rules that are in force, as bit flags. */
  rules: i32 = 0;
  options: i32 = 0;
  /** The most moves allowed, or -1 for no limit. */
  depth: i32 = -1;
  maxNodes: i64 = 0;
  /** The game's pruning rules that are switched off, as bit flags. */
  disabled: i32 = 0;

  @inline get cells(): i32 {
    return this.rows * this.cols;
  }

  @inline has(option: Option): bool {
    return (this.options & option) !== 0;
  }

  @inline plays(rule: i32): bool {
    return (this.rules & rule) !== 0;
  }

  @inline uses(rule: i32): bool {
    return (this.disabled & rule) === 0;
  }
}

export const job = new Job();
