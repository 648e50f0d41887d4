import { Reason, Verdict } from "../../../codes";
import { job } from "../../../job";
import { outcome } from "../../../outcome";
import { Solver } from "../../../solver";
import { Status } from "../../status";
import { chance } from "../chance";
import { gradeOf } from "../grade";
import { rankMoves } from "../grid";
import { shareWon } from "../set";
import { Contest } from "./contest";
import { followPairing } from "./line";
import { Pairings } from "./pairing";
import { dealTotals } from "./totals";

/**
 * Plants a win and weighs it, so that the mean weight is the share of deals that can be won.
 * In place of a deal it takes 16 random bytes. A sample is `Won`, with its weight's grade as its length, if the
 * planted line is that deal's first win in rank, and otherwise `Lost`, which weighs nothing.
 */
export class PlantedSampler extends Solver {
  private pairings: Pairings = new Pairings();
  private contest: Contest = new Contest();
  private shareWon: f64 = 0;
  private planted: bool = false;

  prepare(): void {
    rankMoves();
    this.shareWon = shareWon();
    this.pairings.prepare();
    this.contest.prepare();
  }

  begin(randomBytes: usize): void {
    chance.start(randomBytes);
    this.planted = this.plant();
    this.contest.begin();
  }

  resume(pauseAt: i64): bool {
    if (outcome.nodes === 0) outcome.nodes = job.cells >> 1;
    const status = this.planted ? this.contest.run(min(pauseAt, job.maxNodes)) : Status.Cleared;
    if (status !== Status.Open) outcome.verdict = status === Status.Exhausted ? Verdict.Won : Verdict.Lost;
    else if (outcome.nodes >= job.maxNodes) outcome.reason = Reason.Nodes;
    else return false;
    return true;
  }

  private plant(): bool {
    let weight = this.shareWon * this.pairings.draw();
    if (weight === 0) return false;
    followPairing();
    weight *= dealTotals();
    if (weight === 0) return false;
    outcome.length = gradeOf(weight);
    return true;
  }
}
