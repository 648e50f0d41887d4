import { Reason } from "../codes";
import { outcome } from "../outcome";
import { Solver } from "../solver";

export class CarrilSolver extends Solver {
  prepare(): void {}

  begin(_deal: usize): void {}

  resume(_pauseAt: i64): bool {
    outcome.reason = Reason.Nodes;
    return true;
  }
}
