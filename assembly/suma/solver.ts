import { Option, Proof, Reason, Verdict } from "../codes";
import { job } from "../job";
import { outcome } from "../outcome";
import { Solver } from "../solver";
import { board } from "./board";
import { bestLine, Descent } from "./descent";

export class SumaSolver extends Solver {
  private descent: Descent = new Descent();
  private deal: usize = 0;

  prepare(): void {
    this.descent.prepare();
  }

  begin(deal: usize): void {
    this.deal = deal;
    outcome.line = changetype<usize>(bestLine);
    board.load(deal);
    this.descent.begin(board.goal - 1, board.goal);
  }

  resume(pauseAt: i64): bool {
    while (board.goal === 0 || this.descent.run(min(pauseAt, job.maxNodes))) {
      outcome.nodes = min(outcome.nodes, job.maxNodes);
      if (outcome.length === board.goal) outcome.verdict = Verdict.Won;
      if (outcome.verdict !== Verdict.Unknown) {
        outcome.optimal = outcome.verdict === Verdict.Won || job.has(Option.Optimal);
        return true;
      }
      outcome.verdict = Verdict.Lost;
      outcome.proof = Proof.Exhausted;
      if (!job.has(Option.Optimal)) return true;
      board.load(this.deal);
      this.descent.begin(0, board.goal - 1);
    }
    if (outcome.nodes < job.maxNodes) return false;
    outcome.nodes = job.maxNodes;
    outcome.reason = Reason.Nodes;
    return true;
  }
}
