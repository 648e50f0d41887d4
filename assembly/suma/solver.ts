import { Option, Proof, Reason, Verdict } from "../codes";
import { evidence } from "../evidence";
import { job } from "../job";
import { outcome } from "../outcome";
import { Solver } from "../solver";
import { stats } from "../stats";
import { Restarts } from "./backjumping/restarts";
import { BackjumpingSearch } from "./backjumping/search";
import { numberPairs } from "./bitboard/pairs";
import { fitsBitboards, searchBitboards } from "./bitboard/search";
import { countTiles } from "./board";
import { CdclSearch } from "./cdcl/search";
import { clearLine } from "./line";
import { SumaPruning, SumaStage } from "./pruning";
import { Status } from "./status";

/** Backjumping decides most deals within this many nodes, and sooner than clause learning would. */
const HEAD_START = 6000;
/** After that, clause learning has this many nodes for each of backjumping's. */
const CDCL_SHARE = 8;
/** The same two for the most pairs, where branch and bound is soon outdone, but finds lines to beat. */
const MOST_PAIRS_HEAD_START = 500;
const MAX_SAT_SHARE = 3;
/** A certificate has no steps for these. */
const UNCERTIFIED = SumaPruning.Bitboard | SumaPruning.SafeMoves | SumaPruning.BoundProbes;

/**
 * Schedules the searches: a bitboard search from both ends if the set is small, then ever longer rounds of backjumping
 * from alternate ends, which take turns with clause learning if the deal proves hard. If the most pairs
 * of a lost deal are wanted, the two then start again, as branch and bound and as MaxSAT.
 */
export class SumaSolver extends Solver {
  private backjumping: BackjumpingSearch = new BackjumpingSearch();
  private restarts: Restarts = new Restarts();
  private cdcl: CdclSearch = new CdclSearch();
  private usesBitboards: bool = false;
  private canLearn: bool = false;
  private deal: usize = 0;
  private started: bool = false;
  /** Clause learning has no turn before `outcome.nodes` reaches this. */
  private firstTurn: i64 = 0;
  /** It is clause learning's turn until `outcome.nodes` reaches this. */
  private turnEnd: i64 = 0;
  /** The mean depth of the round that ended last. */
  private lastDepth: f64 = 0;

  prepare(): void {
    if (evidence.isWanted) job.disabled |= UNCERTIFIED;
    this.usesBitboards = fitsBitboards() && job.uses(SumaPruning.Bitboard);
    if (this.usesBitboards) numberPairs();
    this.backjumping.prepare();
    this.canLearn = job.uses(SumaPruning.ClauseLearning) && this.cdcl.prepare();
  }

  begin(deal: usize): void {
    this.deal = deal;
    this.started = false;
  }

  resume(pauseAt: i64): bool {
    if (!this.started) {
      this.started = true;
      if (this.usesBitboards && this.settle(searchBitboards(this.deal))) return true;
      if (evidence.isWanted && this.takeUpClaim()) return true;
      this.startRounds();
    }
    while (outcome.nodes < job.maxNodes) {
      if (outcome.nodes >= pauseAt) return false;
      const limit = min(pauseAt, job.maxNodes);
      const status =
        outcome.nodes < this.turnEnd || this.cdcl.hasRefuted ? this.learn(limit) : this.backjump(limit);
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
    const mostIfLost = (countTiles(this.deal) >> 1) - 1;
    // To beat a line that is one pair short is to win, which is quicker to refute.
    if (evidence.optimal && evidence.length < mostIfLost) {
      clearLine();
      outcome.verdict = Verdict.Lost;
      outcome.length = evidence.length;
      outcome.upperBound = mostIfLost;
    }
    return false;
  }

  /** Only a whole win reads the same backwards, so the most pairs are always sought upright. */
  private startRounds(): void {
    const mustClear = outcome.verdict === Verdict.Unknown;
    this.restarts.reset(mustClear && job.uses(SumaPruning.Reversal));
    this.backjumping.reset(mustClear);
    this.backjumping.restart(this.deal, false);
    this.cdcl.reset(this.deal, mustClear);
    const learns = this.canLearn && (mustClear || job.uses(SumaPruning.MaxSat));
    this.firstTurn = mustClear ? HEAD_START : outcome.nodes + MOST_PAIRS_HEAD_START;
    if (!learns) this.firstTurn = i64.MAX_VALUE;
    this.turnEnd = learns && !job.uses(SumaPruning.Portfolio) ? i64.MAX_VALUE : 0;
  }

  private learn(limit: i64): Status {
    stats.enter(outcome.verdict === Verdict.Unknown ? SumaStage.ClauseLearning : SumaStage.MaxSat);
    return this.cdcl.run(this.cdcl.hasRefuted ? limit : min(limit, this.turnEnd));
  }

  /** Goes on with the round, or opens the next. When it is over clause learning may have a turn. */
  private backjump(limit: i64): Status {
    stats.enter(outcome.verdict === Verdict.Unknown ? SumaStage.DepthFirst : SumaStage.BranchAndBound);
    if (outcome.nodes >= this.restarts.end) {
      this.restarts.next(this.lastDepth);
      this.backjumping.restart(this.deal, this.restarts.flipped);
    }
    const status = this.backjumping.run(min(limit, this.restarts.end));
    if (outcome.nodes < this.restarts.end) return status;
    this.lastDepth = this.backjumping.meanDepth;
    if (outcome.nodes >= this.firstTurn) {
      const share = outcome.verdict === Verdict.Unknown ? CDCL_SHARE : MAX_SAT_SHARE;
      this.turnEnd = outcome.nodes + share * this.backjumping.nodes;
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
      if (job.has(Option.Optimal)) this.boundByLoss();
    }
    if (outcome.optimal) outcome.upperBound = outcome.length;
    return outcome.optimal || !job.has(Option.Optimal);
  }

  /** A lost deal keeps a pair, so a line that keeps only one needs no more proof. */
  private boundByLoss(): void {
    outcome.upperBound = (countTiles(this.deal) >> 1) - 1;
    outcome.optimal = outcome.length === outcome.upperBound;
  }
}
