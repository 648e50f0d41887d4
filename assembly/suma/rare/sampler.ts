import { Reason, Verdict } from "../../codes";
import { job } from "../../job";
import { outcome } from "../../outcome";
import { Solver } from "../../solver";
import { Status } from "../status";
import { chance } from "./chance";
import { Contest } from "./contest";
import { rankMoves } from "./grid";
import { followPairing } from "./line";
import { Pairings } from "./pairing";
import { dealTotals, shareWon } from "./totals";

/** Of a double's 52 bits of fraction, a grade keeps two. */
const DROPPED_BITS: u64 = 50;

/**
 * Rounds a weight to 4, 5, 6 or 7 times a power of two, up or down by chance so that its mean stays.
 * Grades count those values, from 0 for a weight of 1. Counts of grades add up exactly, in any order.
 */
function gradeOf(weight: f64): i32 {
  const rounded = (reinterpret<u64>(weight) + chance.bits(DROPPED_BITS)) >> DROPPED_BITS;
  return <i32>(rounded - (reinterpret<u64>(1.0) >> DROPPED_BITS));
}

/**
 * Plants a win and weighs it, so that the mean weight is the share of deals that can be won: see docs/rare.md.
 * In place of a deal it takes 16 random bytes. A sample is `Won`, with its weight's grade as its length, if the
 * planted line is that deal's first win in rank, and otherwise `Lost`, which weighs nothing.
 */
export class SumaSampler extends Solver {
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
