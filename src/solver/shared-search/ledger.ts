import type { Answer } from "../engine/answer.ts";
import type { Reason } from "../engine/engine.ts";
import type { Search } from "../engine/search.ts";
import { type Branch, type HeadStart, WHOLE_PASS } from "../engine/share.ts";
import { addStats, noStats, type Stats } from "../engine/stats.ts";
import { type SavedSearch, sealed, withLine } from "./saved.ts";
import type { StepReport } from "./step.ts";

/** All lines from a position have one parity. */
const BOUND_STEP = 2;

/** The thread that begins the search alone, and probes for better lines. */
export const LEADER = 0;

/**
 * The books of a search that is shared or saved. Each part of the pass for the lower bound is finished, spare or
 * held by one thread, so the bound rises exactly when no branch is left. Threads may join and leave at any
 * time: the books change only by whole reports, so one that leaves gives back all that it has not reported done.
 */
export class SearchLedger {
  /** In this run. */
  nodes = 0;
  private stats: Stats | undefined;
  /** The budget that ran out. */
  reason: Reason | undefined;
  private readonly search: Search;
  private known: SavedSearch;
  private spare: Branch[] = [];
  /** By thread. */
  private readonly held = new Map<number, Branch | undefined>();
  /** The pass has been divided or handed on, so no engine knows when it ends. */
  private isShared = false;

  constructor(search: Search, saved: SavedSearch) {
    this.search = search;
    this.known = saved;
    if (search.stats) this.stats = noStats(saved.setup, search);
    this.takeOver(saved.open.map((bytes) => Uint8Array.from(bytes)));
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
    return Math.max(0, this.held.size - 1 - this.spare.length);
  }

  get hasLeader(): boolean {
    return this.held.has(LEADER);
  }

  /** Numbers a new thread. It is the leader, if there is none. */
  join(): number {
    let thread = LEADER;
    while (this.held.has(thread)) thread++;
    this.held.set(thread, undefined);
    return thread;
  }

  leave(thread: number): void {
    const branch = this.held.get(thread);
    this.held.delete(thread);
    if (branch) this.takeOver([branch]);
  }

  headStart(thread: number, threads: number): HeadStart {
    const { lowerBound, effort } = this.known;
    const role = { probesFor: thread === LEADER ? threads : 0, peers: threads - 1 };
    return { length: this.line?.length ?? null, lowerBound, joins: this.isShared, effort, ...role };
  }

  branchOf(thread: number): Branch | undefined {
    return this.held.get(thread);
  }

  /**
   * Gives a spare branch to a thread that has none. False if there is none to give.
   * The leader opens every pass, so that each thread tends to get the part whose nogoods it has from the pass before.
   */
  assign(thread: number): boolean {
    const isKept = thread !== LEADER && this.spare[0] === WHOLE_PASS;
    const branch = this.held.get(thread) ?? (isKept ? undefined : this.spare.shift());
    this.held.set(thread, branch);
    return branch !== undefined;
  }

  record(
    thread: number,
    { lowerBound, nodes, stats, effort, branch, gifts, reason, news }: StepReport,
  ): void {
    this.nodes += nodes;
    if (this.stats && stats) this.stats = addStats(this.stats, stats);
    if (reason !== "none") this.reason ??= reason;
    if (news?.verdict === "won") this.known = withLine(this.known, news.moves);
    // A loss with no higher bound to show for it holds at every depth.
    else if (news && lowerBound <= (this.search.depth ?? Infinity)) {
      this.known = {
        ...this.known,
        lost: { proof: news.proof as string, ...(news.jam && { jam: news.jam }) },
      };
    }
    if (thread === LEADER) this.known = { ...this.known, effort };
    if (lowerBound > this.lowerBound) this.beginPass(lowerBound);
    // An engine that has lost still holds the end of its last pass, which must not stand for the next one.
    if (news?.verdict === "lost") this.held.set(thread, undefined);
    // One that stopped before it could take its branch has not searched it.
    else if (branch || reason === "none") this.held.set(thread, branch);
    this.spare.push(...gifts);
    this.isShared ||= gifts.length > 0;
    if (this.isShared && !this.isSettled && this.open.length === 0)
      this.beginPass(this.lowerBound + BOUND_STEP);
  }

  saved(): SavedSearch {
    const isFinished = this.known.lost || this.known.moves?.length === this.lowerBound;
    const open = isFinished ? [] : this.open.map((branch) => [...branch]);
    return sealed({ ...this.known, open, nodes: this.known.nodes + this.nodes });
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
      ...this.stats,
    };
  }

  private get open(): Branch[] {
    return [...this.held.values(), ...this.spare].filter((branch) => branch !== undefined);
  }

  /** Makes branches spare. Without a line or a depth limit to bound the pass, the verdict must come first. */
  private takeOver(branches: readonly Branch[]): void {
    if (!this.isShared && !this.known.moves && this.search.depth === null) return;
    this.spare = [...branches, ...this.spare];
    this.isShared ||= branches.length > 0;
  }

  private beginPass(lowerBound: number): void {
    this.known = { ...this.known, lowerBound };
    for (const thread of this.held.keys()) this.held.set(thread, undefined);
    this.spare = this.isShared ? [WHOLE_PASS] : [];
  }
}
