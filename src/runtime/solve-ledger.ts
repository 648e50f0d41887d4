import type { Answer } from "../engine/answer.ts";
import type { Reason } from "../engine/engine.ts";
import type { Search } from "../engine/search.ts";
import { type Branch, type HeadStart, WHOLE_PASS } from "../engine/share.ts";
import { type SavedSearch, withLine } from "./saved-search.ts";
import type { StepReport } from "./solve-step.ts";

/** All lines from a position have one parity. */
const BOUND_STEP = 2;

/**
 * The books of a search that is shared or saved. Each part of the pass for the lower bound is finished, spare or
 * held by one thread, so the bound rises exactly when no branch is left. Thread 0 leads: it begins the search
 * alone, and hunts for better lines.
 */
export class SearchLedger {
  /** In this run. */
  nodes = 0;
  /** The budget that ran out. */
  reason: Reason | undefined;
  private readonly search: Search;
  private known: SavedSearch;
  private spare: Branch[];
  private readonly held: (Branch | undefined)[];
  /** The pass has been divided or handed on, so no engine knows when it ends. */
  private isShared: boolean;

  constructor(search: Search, saved: SavedSearch, threads: number) {
    this.search = search;
    this.known = saved;
    this.held = Array.from({ length: threads });
    // A pass that was saved with no line needs a depth limit to bound it, or else the verdict first.
    this.spare = saved.moves || search.depth !== null ? [...saved.open] : [];
    this.isShared = this.spare.length > 0;
  }

  /** The best line, if the depth limit allows it. */
  get line(): SavedSearch["moves"] {
    const { moves } = this.known;
    return moves && moves.length <= (this.search.depth ?? Infinity) ? moves : null;
  }

  get lowerBound(): number {
    return this.known.lowerBound;
  }

  get verdict(): Answer["verdict"] {
    if (this.line) return "won";
    return this.known.lost || this.lowerBound > (this.search.depth ?? Infinity) ? "lost" : "unknown";
  }

  /** Nothing is left to prove. */
  get isSettled(): boolean {
    return this.verdict === "lost" || this.line?.length === this.lowerBound;
  }

  get isAnswered(): boolean {
    return this.isSettled || (this.verdict === "won" && !this.search.optimal);
  }

  /** How many more branches it would take for each of the other threads to find one when it needs it. */
  get shortage(): number {
    return Math.max(0, this.held.length - 1 - this.spare.length);
  }

  headStart(thread: number): HeadStart {
    const { lowerBound, effort } = this.known;
    const threads = this.held.length;
    const role = { huntsFor: thread === 0 ? threads : 0, peers: threads - 1 };
    return { length: this.line?.length ?? null, lowerBound, joins: this.isShared, effort, ...role };
  }

  branchOf(thread: number): Branch | undefined {
    return this.held[thread];
  }

  /** Gives a spare branch to a thread that has none. False if there is none to give. */
  assign(thread: number): boolean {
    this.held[thread] ??= this.spare.shift();
    return this.held[thread] !== undefined;
  }

  record(thread: number, { lowerBound, nodes, effort, branch, gifts, reason, news }: StepReport): void {
    this.nodes += nodes;
    if (reason !== "none") this.reason ??= reason;
    if (news?.verdict === "won") this.known = withLine(this.known, news.moves);
    // A loss with no higher bound to show for it holds at every depth.
    else if (news && lowerBound <= (this.search.depth ?? Infinity)) {
      this.known = {
        ...this.known,
        lost: { proof: news.proof as string, ...(news.jam && { jam: news.jam }) },
      };
    }
    if (thread === 0) this.known = { ...this.known, effort };
    if (lowerBound > this.lowerBound) this.beginPass(lowerBound);
    // An engine that stopped before it could take its branch has not searched it.
    if (branch || reason === "none") this.held[thread] = branch;
    this.spare.push(...gifts);
    this.isShared ||= gifts.length > 0;
    if (this.isShared && !this.isSettled && this.open.length === 0)
      this.beginPass(this.lowerBound + BOUND_STEP);
  }

  saved(): SavedSearch {
    const isFinished = this.known.lost || this.known.moves?.length === this.lowerBound;
    return { ...this.known, open: isFinished ? [] : this.open, nodes: this.known.nodes + this.nodes };
  }

  answer(): Answer {
    const { verdict, line, lowerBound, nodes, search } = this;
    const { lost } = this.known;
    const isLost = verdict === "lost";
    const reason = this.isAnswered ? undefined : this.reason;
    return {
      verdict,
      moves: line ?? [],
      length: line?.length ?? null,
      optimal: line?.length === lowerBound,
      ...(!(isLost && search.depth === null) && {
        lowerBound: Math.max(lowerBound, isLost ? (search.depth ?? 0) + 1 : 0),
      }),
      nodes,
      ...(isLost && (lost ?? { proof: "exhausted" })),
      ...(reason && { reason }),
    };
  }

  private get open(): Branch[] {
    return [...this.held.filter((branch) => branch !== undefined), ...this.spare];
  }

  private beginPass(lowerBound: number): void {
    this.known = { ...this.known, lowerBound };
    this.held.fill(undefined);
    this.spare = this.isShared ? [WHOLE_PASS] : [];
  }
}
