import { Option, Proof, Reason, Verdict } from "../codes";
import { evidence } from "../evidence";
import { job } from "../job";
import { outcome } from "../outcome";
import { Solver } from "../solver";
import { board } from "./board";
import { Descent } from "./descent";
import { clearLine } from "./line";
import { PairingSearch } from "./pairing/search";
import { numberPairs } from "./pairs";
import { SumaPruning } from "./pruning";
import { Rounds } from "./rounds";
import { canSprint, sprint } from "./sprint";
import { Status } from "./status";

/** The descent decides most deals within this many nodes, and sooner than the pairing search would. */
const HEAD_START = 6000;
/** After that, the pairing search has this many nodes for each of the descent's. */
const PAIRING_SHARE = 8;
/** A certificate has no steps for these. */
const UNCERTIFIED = SumaPruning.Sprint | SumaPruning.Pairing | SumaPruning.SafeMove;

/**
 * Schedules the searches: a sprint from both ends if the set is small, then ever longer rounds of descent
 * from alternate ends, which take turns with the pairing search if the deal proves hard, and then,
 * if the most pairs of a lost deal are wanted, rounds of branch and bound.
 */
export class SumaSolver extends Solver {
  private descent: Descent = new Descent();
  private rounds: Rounds = new Rounds();
  private pairing: PairingSearch = new PairingSearch();
  private sprints: bool = false;
  private canPair: bool = false;
  private deal: usize = 0;
  private started: bool = false;
  /** It is the pairing search's turn until `outcome.nodes` reaches this. */
  private turnEnd: i64 = 0;
  /** The mean depth of the round that ended last. */
  private lastDepth: f64 = 0;

  prepare(): void {
    if (evidence.isWanted) job.disabled |= UNCERTIFIED;
    this.sprints = canSprint() && job.uses(SumaPruning.Sprint);
    if (this.sprints) numberPairs();
    this.descent.prepare();
    this.canPair = job.uses(SumaPruning.Pairing) && this.pairing.prepare();
  }

  begin(deal: usize): void {
    this.deal = deal;
    this.started = false;
  }

  resume(pauseAt: i64): bool {
    if (!this.started) {
      this.started = true;
      if (this.sprints && this.settle(sprint(this.deal))) return true;
      if (evidence.isWanted && this.takeUpClaim()) return true;
      this.startRounds();
    }
    while (outcome.nodes < job.maxNodes) {
      if (outcome.nodes >= pauseAt) return false;
      const limit = min(pauseAt, job.maxNodes);
      const status =
        outcome.nodes < this.turnEnd ? this.pairing.run(min(limit, this.turnEnd)) : this.descend(limit);
      if (this.settle(status)) return true;
      if (status !== Status.Open) this.startRounds();
    }
    outcome.reason = Reason.Nodes;
    return true;
  }

  /** Starts from the claim, and tells whether its line is proof enough. */
  private takeUpClaim(): bool {
    if (evidence.verdict === Verdict.Won) {
      evidence.complete();
      return true;
    }
    board.lay(this.deal, false, false);
    // To beat a line that is one pair short is to win, which is quicker to refute.
    if (evidence.optimal && evidence.length < board.goal - 1) {
      clearLine();
      outcome.verdict = Verdict.Lost;
      outcome.length = evidence.length;
    }
    return false;
  }

  /** Only a whole win reads the same backwards, so the most pairs are always sought upright. */
  private startRounds(): void {
    const mustClear = outcome.verdict === Verdict.Unknown;
    this.rounds.reset(mustClear && job.uses(SumaPruning.Flip));
    this.descent.reset(mustClear);
    this.descent.restart(this.deal, false);
    this.pairing.reset(this.deal);
    this.turnEnd = mustClear && this.canPair && !job.uses(SumaPruning.Turns) ? i64.MAX_VALUE : 0;
  }

  /** Goes on with the round, or opens the next. When it is over the pairing search may have a turn. */
  private descend(limit: i64): Status {
    if (outcome.nodes >= this.rounds.end) {
      this.rounds.next(this.lastDepth);
      this.descent.restart(this.deal, this.rounds.flipped);
    }
    const status = this.descent.run(min(limit, this.rounds.end));
    if (outcome.nodes < this.rounds.end) return status;
    this.lastDepth = this.descent.meanDepth;
    if (this.canPair && outcome.verdict === Verdict.Unknown && outcome.nodes >= HEAD_START) {
      this.turnEnd = outcome.nodes + PAIRING_SHARE * this.descent.nodes;
    }
    return status;
  }

  /** Writes down what a search has proved, and tells whether the deal is finished. */
  @inline private settle(status: Status): bool {
    if (status === Status.Open) return false;
    if (evidence.isWanted) {
      const isBeaten = status === Status.Cleared || (evidence.optimal && outcome.length > evidence.length);
      if (!isBeaten) evidence.complete();
      return true;
    }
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
