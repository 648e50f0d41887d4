import { Reason, Verdict } from "../../../codes";
import { job } from "../../../job";
import { outcome } from "../../../outcome";
import { Solver } from "../../../solver";
import { Fixed } from "../../fixed";
import { chance } from "../chance";
import { gradeOf } from "../grade";
import { rankMoves } from "../grid";
import { shareWon } from "../set";
import { drawMove, NO_MOVE, oddsOfRoom, prepareGuide, promiseOf } from "./guide";
import { PARTICLE_BYTES, Particle } from "./particle";
import { WinFinder } from "./wins";

/** Enough to bring the variance of a weight's logarithm near 1, where a given precision costs least. */
const PARTICLES = 32;
const POPULATION = memory.data(PARTICLES * PARTICLE_BYTES, 64);
const offspring = changetype<Fixed<u8>>(memory.data(PARTICLES));

function particleAt(place: i32): Particle {
  return changetype<Particle>(POPULATION + place * PARTICLE_BYTES);
}

/**
 * Sequential Monte Carlo over winnable positions. A population grows backwards from the won game, a pair at each step.
 * A position with n winning moves can grow from n others, so its weight is divided by n, and each is counted once.
 * After each step the population is resampled, and the product of its mean weights is the sample's weight.
 *
 * In place of a deal it takes 16 random bytes. A sample is `Won`, with its weight's grade as its length, unless
 * every particle came to a dead end. One whose nodes run out misses winning moves, and so only weighs more.
 */
export class SmcSampler extends Solver {
  private finder: WinFinder = new WinFinder();
  private weight: f64 = 0;
  /** From 1. */
  private step: i32 = 0;
  /** The particles that have taken it. */
  private grown: i32 = 0;

  prepare(): void {
    rankMoves();
    prepareGuide();
    this.finder.prepare();
  }

  begin(randomBytes: usize): void {
    chance.start(randomBytes);
    this.finder.beginSample();
    for (let place = 0; place < PARTICLES; place++) {
      const particle = particleAt(place);
      particle.begin();
      particle.promise = 1;
    }
    const beginnings = job.cells & 1 ? job.cols : 1;
    this.weight = (shareWon() * beginnings) / oddsOfRoom(particleAt(0));
    this.step = 1;
    this.grown = 0;
  }

  resume(pauseAt: i64): bool {
    while (this.step <= job.cells >> 1) {
      if (outcome.nodes >= pauseAt) return false;
      this.grow(particleAt(this.grown), this.step * PARTICLES + this.grown);
      if (++this.grown < PARTICLES) continue;
      const mean = resample();
      if (mean === 0) {
        outcome.verdict = Verdict.Lost;
        return true;
      }
      this.weight *= mean;
      this.grown = 0;
      this.step++;
    }
    outcome.length = gradeOf(this.weight);
    if (outcome.nodes < job.maxNodes) outcome.verdict = Verdict.Won;
    else outcome.reason = Reason.Nodes;
    return true;
  }

  private grow(particle: Particle, name: i32): void {
    if (outcome.nodes < job.maxNodes) outcome.nodes++;
    const move = drawMove(particle);
    if (move === NO_MOVE) return;
    particle.takeBack(move, this.step, name);
    particle.winning = this.finder.winningMoves(particle, this.step, move);
    const promise = promiseOf(particle, (job.cells >> 1) - this.step);
    particle.weight *= promise / (particle.promise * <f64>popcnt(particle.winning));
    particle.promise = promise;
  }
}

/** Systematic resampling: on average, each particle leaves copies in proportion to its weight. Returns the mean weight. */
function resample(): f64 {
  let sum = 0.0;
  for (let place = 0; place < PARTICLES; place++) sum += particleAt(place).weight;
  if (sum === 0) return 0;
  const offset = chance.below(1);
  let soFar = 0.0;
  for (let place = 0, given = 0; place < PARTICLES; place++) {
    soFar += particleAt(place).weight;
    const due = min(PARTICLES, <i32>((soFar / sum) * PARTICLES + offset));
    offspring[place] = due - given;
    given = due;
  }
  for (let place = 0, free = 0; place < PARTICLES; place++) {
    for (let copies = offspring[place]; copies > 1; copies--) {
      while (offspring[free] !== 0) free++;
      particleAt(free++).copy(particleAt(place));
    }
  }
  return sum / PARTICLES;
}
