import { outcome } from "../../../outcome";
import { BestLine } from "../../best-line";
import { Progress } from "../../progress";
import { Layers } from "./layers";
import { LazyIteration } from "./lazy-iteration";

/**
 * Finds the shortest line whose bridges are all short, by lazy iterations that leave out the other openings. That line is
 * nearly always a shortest one, and comes long before the proof, which goes on to use all the dolls that it took.
 */
export class BridgeProbe {
  hasFinished: bool = false;
  private isOn: bool = false;
  /** Of the iteration in hand, or 0. */
  private bound: i32 = 0;

  constructor(
    private readonly best: BestLine,
    private readonly iteration: LazyIteration,
  ) {}

  begin(isOn: bool): void {
    this.isOn = isOn;
    this.hasFinished = false;
    this.bound = 0;
    this.iteration.reset();
  }

  get useful(): bool {
    return this.isOn && !this.hasFinished;
  }

  run(limit: i64): void {
    if (this.bound < outcome.lowerBound) this.send(outcome.lowerBound);
    this.hasFinished = this.bound > this.best.longest;
    if (!this.useful) return;
    const progress = this.iteration.run(limit);
    if (progress === Progress.Exhausted) this.send(this.bound + 2);
    if (progress !== Progress.Found) return;
    this.best.accept(this.iteration.writeLine(outcome.line));
    this.hasFinished = true;
  }

  private send(bound: i32): void {
    this.bound = bound;
    this.isOn = this.iteration.isReadyFor(bound, this.best.longest);
    if (!this.isOn) return;
    this.iteration.begin(bound);
    this.iteration.root.end = <u16>Layers.ends;
  }
}
