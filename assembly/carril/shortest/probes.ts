import { headStart } from "../../handover";
import { job } from "../../job";
import { outcome } from "../../outcome";
import { zobristKey } from "../../zobrist";
import { BestLine } from "../best-line";
import { Board, DOUBLE, HOLE, START } from "../board";
import { Grid } from "../grid";
import { Progress } from "../progress";
import { CarrilPruning } from "../pruning";
import { Iteration } from "./iteration";

const FIRST_LEAP = 4;
/** In hundredths of the way. Probes take turns to get their detours over its last part, and over its first. */
const LATE_STRETCH = 76;
const EARLY_STRETCH = 85;
/** An early probe gets detours on the hole's way to the double, so it starts with fewer. */
const EARLY_HANDICAP = 2;
/** The first moves decide the tiles around the goal, and may jam them. So a probe starts again and again, from openings drawn by lot. */
const OPENING_MOVES = 8;
const FEWEST_NODES_TO_RESTART: i64 = 8000;
/** One move in so many of an opening may be a detour. */
const DETOUR_ODDS = 4;

/**
 * Shortens the best line. A discrepancy-limited probe is an iteration that starts with only a margin of its detours, and is handed the
 * others evenly as it advances. Most lines spend theirs so, and the slack in hand stays small enough
 * for nogoods to bite. A probe that fails proves nothing; after two, the margin widens.
 */
export class Probes {
  /** Those that aimed just below the best line, and failed. */
  failures: i32 = 0;
  private readonly iteration: Iteration = new Iteration();
  private usable: bool = false;
  /** The bound of the probe that is out, or 0. */
  private bound: i32 = 0;
  /** How many detours fewer than the best line it may make. That doubles while probes succeed. */
  private leap: i32 = 0;
  /** Its nodes so far, and the count at which it starts again. */
  private nodes: i64 = 0;
  private restartAt: i64 = 0;
  private draws: u64 = 0;

  constructor(private readonly best: BestLine) {}

  begin(): void {
    this.failures = headStart.effort;
    this.leap = FIRST_LEAP;
    this.draws = 0;
    this.bound = 0;
    this.usable =
      job.uses(CarrilPruning.DiscrepancyProbes) &&
      headStart.probesFor > 0 &&
      this.iteration.prepare(this.best.longest, 0);
  }

  /** With a margin of nearly all its detours, a probe would only repeat the proof. */
  get useful(): bool {
    return this.usable && this.margin + 1 < (this.best.longest - wholeWay()) >> 1;
  }

  run(limit: i64): void {
    if (this.bound < outcome.lowerBound || this.bound > this.best.longest) this.send();
    if (this.nodes >= this.restartAt) this.restart();
    const before = outcome.nodes;
    const progress = this.iteration.run(min(limit, before + this.restartAt - this.nodes));
    this.nodes += outcome.nodes - before;
    if (progress === Progress.Paused) return;
    this.bound = 0;
    if (progress === Progress.Found) {
      this.best.accept(this.iteration.writeLine(outcome.line));
      this.leap *= 2;
    } else if (this.leap > 1) {
      this.leap = 1;
    } else {
      this.failures++;
    }
  }

  private get margin(): i32 {
    return 1 + (this.failures >> 1);
  }

  private get isEarly(): bool {
    return (this.failures & 1) !== 0;
  }

  private send(): void {
    // It aims no lower than halfway to the lower bound.
    this.leap = min(this.leap, 1 + ((this.best.longest - outcome.lowerBound) >> 2));
    this.bound = this.best.longest - 2 * (this.leap - 1);
    const margin = this.isEarly ? max(0, this.margin - EARLY_HANDICAP) : this.margin;
    this.holdBack(max(0, ((this.bound - wholeWay()) >> 1) - margin));
    this.iteration.forget();
    this.iteration.begin(this.bound);
    this.nodes = 0;
    this.restartAt = 0;
  }

  private restart(): void {
    const iteration = this.iteration;
    const fewest = job.uses(CarrilPruning.Patience) ? FEWEST_NODES_TO_RESTART : 8;
    this.restartAt = this.nodes + max(fewest, this.nodes / 10);
    iteration.restart();
    for (let move = 0; move < OPENING_MOVES; move++) {
      const top = iteration.top;
      const tight = top.untried & Grid.tightSides(top.double, top.hole);
      let sides = tight && this.draw(DETOUR_ODDS) ? tight : top.untried;
      if (!sides) return;
      for (let skipped = this.draw(popcnt(sides)); skipped; skipped--) sides &= sides - 1;
      if (!iteration.step(ctz(sides))) return;
    }
  }

  /** The same lots in every run. */
  private draw(choices: u32): u32 {
    return <u32>(zobristKey(this.draws++) % choices);
  }

  private holdBack(detours: i32): void {
    const whole = wholeWay();
    const isEarly = this.isEarly;
    const stretch = max(1, (whole * (isEarly ? EARLY_STRETCH : LATE_STRETCH)) / 100);
    const end = isEarly ? whole - stretch : 0;
    const held = this.iteration.held;
    for (let distance = 0; distance < held.length; distance++) {
      const left = max(0, min(distance - end, stretch));
      held[distance] = (2 * detours * left + stretch) / (2 * stretch);
    }
  }
}

function wholeWay(): i32 {
  return Grid.distance(Board.find(START, DOUBLE), Board.find(START, HOLE));
}
