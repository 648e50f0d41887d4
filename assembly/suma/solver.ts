import { Option, Proof, Reason, Verdict } from "../codes";
import { job } from "../job";
import { outcome } from "../outcome";
import { Solver } from "../solver";
import { Descent } from "./descent";
import { numberPairs } from "./pairs";
import { SumaPruning } from "./pruning";
import { Rounds } from "./rounds";
import { canSprint, sprint } from "./sprint";
import { Status } from "./status";

const UPRIGHT_SPRINT_NODES = 40;
const FLIPPED_SPRINT_NODES = 200;

/**
 * Schedules the searches: a sprint from each end if the set is small, then ever longer rounds of descent
 * from alternate ends, and then, if the most pairs of a lost deal are wanted, rounds of branch and bound.
 */
export class SumaSolver extends Solver {
  private descent: Descent = new Descent();
  private rounds: Rounds = new Rounds();
  private sprints: bool = false;
  private deal: usize = 0;
  private started: bool = false;

  prepare(): void {
    this.sprints = canSprint() && job.uses(SumaPruning.Sprint);
    if (this.sprints) numberPairs();
    this.descent.prepare();
  }

  begin(deal: usize): void {
    this.deal = deal;
    this.started = false;
  }

  resume(pauseAt: i64): bool {
    if (!this.started) {
      this.started = true;
      if (this.settle(this.trySprints())) return true;
      this.startRounds();
    }
    while (outcome.nodes < job.maxNodes) {
      if (outcome.nodes >= pauseAt) return false;
      if (outcome.nodes >= this.rounds.end) this.nextRound();
      const status = this.descent.run(min(min(pauseAt, job.maxNodes), this.rounds.end));
      if (this.settle(status)) return true;
      if (status !== Status.Open) this.startRounds();
    }
    outcome.reason = Reason.Nodes;
    return true;
  }

  private trySprints(): Status {
    if (!this.sprints) return Status.Open;
    const status = sprint(this.deal, false, UPRIGHT_SPRINT_NODES);
    if (status !== Status.Open) return status;
    return sprint(this.deal, job.uses(SumaPruning.Flip), FLIPPED_SPRINT_NODES);
  }

  /** Only a whole win reads the same backwards, so the most pairs are always sought upright. */
  private startRounds(): void {
    const mustClear = outcome.verdict === Verdict.Unknown;
    this.rounds.reset(mustClear && job.uses(SumaPruning.Flip));
    this.descent.reset(mustClear);
    this.descent.restart(this.deal, false);
  }

  private nextRound(): void {
    this.rounds.next(this.descent.meanDepth);
    this.descent.restart(this.deal, this.rounds.flipped);
  }

  /** Writes down what a search has proved, and tells whether the deal is finished. */
  @inline private settle(status: Status): bool {
    if (status === Status.Open) return false;
    if (outcome.verdict === Verdict.Lost) {
      outcome.optimal = true;
    } else if (status === Status.Cleared) {
      outcome.verdict = Verdict.Won;
      outcome.optimal = true;
    } else {
      outcome.verdict = Verdict.Lost;
      outcome.proof = status === Status.Deadlocked ? Proof.Scan : Proof.Exhausted;
    }
    return outcome.optimal || !job.has(Option.Optimal);
  }
}
