import { arena } from "../../arena";
import { evidence } from "../../evidence";
import { job } from "../../job";
import { outcome } from "../../outcome";
import { stats } from "../../stats";
import { BestLine } from "../best-line";
import { Board, DOUBLE, HOLE, START } from "../board";
import { Grid } from "../grid";
import { Progress } from "../progress";
import { CarrilPruning, CarrilStage } from "../pruning";
import { FrontierAStar } from "./frontier-a-star";
import { Detail, MOST_PATTERN_CELLS, PatternDatabase, patternKey } from "./pattern-database";

/** Up to this size it beats IDA* once lines need so many detours that nogoods cut little. */
const SMALL_BOARD = 20;
const LEAST_SLACK = 8;
/** With less, IDA*'s nogoods make a smaller certificate. */
const LEAST_CERTIFIED_SLACK = 16;
/** A larger board must still look cramped to A* after so many nodes. */
const CRAMPED_NODES: i64 = 64_000;
/** A database may have as many patterns as nodes have been spent. It is first tried after so many, then at each fourfold. */
const FIRST_DATABASE: i64 = 120_000;
const EAGER_NODES: i64 = 30;
const EAGER_PATTERNS: i64 = 5000;
/** A certificate numbers them before its other entries, and may not run far ahead. */
const MOST_PATTERNS: i64 = 1 << 22;
/** Of the room that is left, a pattern takes some 50. */
const BYTES_A_PATTERN: u64 = 256;

/**
 * Shortest lines on small boards, where they take dozens of detours. Frontier A* starts with the clash-free distance,
 * and starts again with a better pattern database whenever it has spent enough to pay for one.
 */
export class FrontierSearch {
  /** The one in use. */
  database: PatternDatabase = new PatternDatabase();
  private next: PatternDatabase = new PatternDatabase();
  private readonly aStar: FrontierAStar = new FrontierAStar();
  private isBuilding: bool = false;
  /** The arena above the database in use, and beneath the one being built. */
  private databaseEnd: usize = 0;
  private mark: usize = 0;
  private began: i64 = 0;
  private buildAt: i64 = 0;

  constructor(private readonly best: BestLine) {}

  /** Whether it should take over from an A* that began at that node count, and has just been reviewed. */
  isDue(began: i64, isCramped: bool): bool {
    if (job.cells > MOST_PATTERN_CELLS || !job.uses(CarrilPruning.FrontierSearch)) return false;
    if (!job.uses(CarrilPruning.FrontierPatience)) return true;
    if (!job.uses(CarrilPruning.Patience)) return false;
    const distance = Grid.distance(Board.find(START, DOUBLE), Board.find(START, HOLE));
    if (evidence.isWanted && this.best.longest - distance < 2 * LEAST_CERTIFIED_SLACK) return false;
    if (job.cells <= SMALL_BOARD) return outcome.lowerBound - distance >= 2 * LEAST_SLACK;
    return isCramped && outcome.nodes - began >= CRAMPED_NODES;
  }

  /** False, here and below, when memory does not allow going on. */
  begin(began: i64): bool {
    this.began = began;
    this.beginBuilding(Detail.None, job.cells * job.cells + 4);
    return this.isBuilding;
  }

  run(limit: i64): bool {
    if (this.isBuilding) return this.build(limit);
    if (outcome.nodes < this.buildAt) return this.search(min(limit, this.buildAt));
    const earned = job.uses(CarrilPruning.FrontierPatience) ? outcome.nodes - this.began : EAGER_PATTERNS;
    const room = <i64>(arena.available / BYTES_A_PATTERN);
    this.beginBuilding(this.finerDetail(), <u32>min(min(earned, room), MOST_PATTERNS));
    if (!this.isBuilding) this.buildAt = i64.MAX_VALUE;
    return true;
  }

  /** Frees all but the database. */
  end(): void {
    arena.release(this.databaseEnd);
  }

  private beginBuilding(detail: Detail, patterns: u32): void {
    this.mark = arena.mark();
    this.isBuilding = this.next.begin(detail, patterns);
  }

  private build(limit: i64): bool {
    stats.enter(CarrilStage.PatternDatabase);
    const built = this.next;
    const progress = built.run(limit);
    if (progress === Progress.Paused) return true;
    this.isBuilding = false;
    this.buildAt = this.began + 4 * (outcome.nodes - this.began);
    if (progress === Progress.OutOfMemory) {
      arena.release(this.mark);
      return true;
    }
    this.next = this.database;
    this.database = built;
    this.databaseEnd = arena.mark();
    if (this.finerDetail() === built.detail) this.buildAt = i64.MAX_VALUE;
    else if (!job.uses(CarrilPruning.FrontierPatience)) this.buildAt = outcome.nodes + EAGER_NODES;
    else if (built.detail === Detail.None) this.buildAt = this.began + FIRST_DATABASE;
    return this.aStar.begin(built);
  }

  /** The next that sees more tiles of this deal, or else the one in use. */
  private finerDetail(): Detail {
    const detail = this.database.detail;
    if (!job.uses(CarrilPruning.PatternDatabase)) return detail;
    if (detail === Detail.None && patternKey(START, Detail.Right) !== patternKey(START, detail))
      return Detail.Right;
    return patternKey(START, Detail.Both) === patternKey(START, detail) ? detail : Detail.Both;
  }

  private search(limit: i64): bool {
    stats.enter(CarrilStage.FrontierSearch, outcome.lowerBound);
    const aStar = this.aStar;
    const progress = aStar.run(limit);
    this.best.raiseBound(aStar.bound);
    if (progress === Progress.Found) {
      aStar.writeLine(outcome.line);
      this.best.accept(aStar.bound);
    } else if (progress === Progress.Exhausted) {
      this.best.ruleOutRest();
    }
    return progress !== Progress.OutOfMemory;
  }
}
