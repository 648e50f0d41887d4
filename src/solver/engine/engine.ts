import type { Dealer } from "../../games/game.ts";
import { type Position, packedCells, type Setup } from "../../games/position.ts";
import { gameOf, rulesOf } from "../../games/setup.ts";
import type { Recipe } from "../../games/shuffle.ts";
import { type Core, flagsOf, gameEnum, instantiateCore, namesOf } from "./core.ts";
import { Evidence } from "./evidence.ts";
import { Layout } from "./layout.ts";
import type { Search } from "./search.ts";
import { Share } from "./share.ts";
import { noStats, type Stats, takeStats } from "./stats.ts";

export type Verdict = "won" | "lost" | "unknown";
export type StopReason = "timeout" | "cancelled";
export type Reason = "nodes" | "memory" | StopReason;
/** The core names its proofs, and may gain new ones. */
export type Proof = "exhausted" | "projection" | (string & {});

export interface Job {
  readonly setup: Setup;
  readonly search: Search;
  readonly keepLine: boolean;
  /** Further names from the core's `Option` enum. */
  readonly options?: readonly string[];
  /** Names from the game's pruning enum in the core, beside those of `search.without`. For tests. */
  readonly disabledPruning?: readonly string[];
}

/** What is known of one deal: its result once finished, and its progress until then. */
export interface Outcome {
  readonly verdict: Verdict;
  readonly reason: Reason | "none";
  readonly proof: Proof | "none";
  readonly optimal: boolean;
  readonly length: number;
  readonly lowerBound: number;
  /** Huge until the search has one. */
  readonly upperBound: number;
  readonly nodes: number;
}

/** Views of the core's memory, an entry for each deal of the batch. They last until the next call. */
export interface Columns {
  readonly verdicts: Uint8Array;
  readonly reasons: Uint8Array;
  readonly proofs: Uint8Array;
  readonly optimal: Uint8Array;
  readonly lengths: Int32Array;
  readonly lowerBounds: Int32Array;
  readonly upperBounds: Int32Array;
  readonly nodes: Float64Array;
}

/** As assembly/count/counter.ts describes it. */
export interface CountRequest {
  readonly length: number;
  readonly spent: number;
  readonly most: number;
  readonly wanted: number;
}

interface Prepared {
  readonly key: string;
  readonly layout: Layout;
  readonly capacity: number;
  readonly tilesPerMove: number;
}

const NO_DEPTH = -1;
const NO_NODE_LIMIT = 2 ** 62;

/** One instance of the core. Call `configure`, load a batch, then `run` until all its deals are finished. */
export class Engine {
  /** Each verdict's value in `Columns.verdicts`. */
  readonly verdictCodes: Readonly<Record<Verdict, number>>;
  readonly share: Share;
  readonly evidence: Evidence;
  private readonly core: Core;
  private readonly verdicts: Verdict[];
  private readonly reasons: Outcome["reason"][];
  private readonly proofs: Outcome["proof"][];
  private prepared!: Prepared;
  private listed: number[][] = [];
  private lastJob: Job | undefined;
  private views: (Columns & { readonly deals: Uint16Array; readonly bytes: Uint8Array }) | undefined;

  constructor(module: WebAssembly.Module) {
    this.core = instantiateCore(
      module,
      (address, bytes) => this.evidence.keep(address, bytes),
      (address, moves) => this.listed.push(this.cellsAt(address, moves * this.prepared.tilesPerMove)),
    );
    this.evidence = new Evidence(this.core);
    this.share = new Share(this.core);
    const { Verdict, Reason, Proof } = this.core;
    this.verdictCodes = { won: Verdict.Won.value, lost: Verdict.Lost.value, unknown: Verdict.Unknown.value };
    this.verdicts = namesOf(Verdict);
    this.reasons = namesOf(Reason);
    this.proofs = namesOf(Proof);
  }

  get memoryBytes(): number {
    return this.core.memory.buffer.byteLength;
  }

  /** The names that `Job.disabledPruning` may hold. */
  pruningRules(setup: Pick<Setup, "game">): string[] {
    return Object.keys(gameEnum(this.core, gameOf(setup).title, "Pruning"));
  }

  /** Sets the job and returns how many deals fit in a batch. Repeating a job costs the core nothing. */
  configure(job: Job): number {
    if (job === this.lastJob) return this.prepared.capacity;
    const key = JSON.stringify(job);
    if (key !== this.prepared?.key) {
      this.prepared = this.prepare(job, key);
      this.views = undefined;
    }
    this.lastJob = job;
    return this.prepared.capacity;
  }

  /** Starts a batch of `count` deals from index `first` on, dealt by the core itself if there is a recipe. */
  loadDeals(dealer: Dealer & { readonly recipe?: Recipe }, first: number, count: number): void {
    const { deals } = this.memory();
    const cells = this.prepared.layout.sources.length;
    if (dealer.recipe) this.deal(dealer.recipe, first, count);
    else for (let slot = 0; slot < count; slot++) dealer(first + slot, deals, slot * cells);
    this.start(deals, count);
  }

  /** Starts a batch of one, or of copies for a player, whose chance differs from slot to slot. */
  loadPosition(position: Position, copies = 1): void {
    const cells = packedCells(position);
    const { deals } = this.memory();
    for (let cell = 0; cell < cells.length; cell++) deals[cell] = cells[cell];
    for (let copy = 1; copy < copies; copy++) deals.copyWithin(copy * cells.length, 0, cells.length);
    this.start(deals, copies);
  }

  /** A player draws its chance for the next deals as for those of this seed from index `first` on. */
  seedChance(seed: number, first: number): void {
    this.core.seedChance(seed, first);
  }

  /** With the option `trial`: how often the player plays each deal. An outcome's `length` is then its wins. */
  setTrialGames(games: number): void {
    this.core.setTrialGames(games);
  }

  /** With the option `count`, right after a won deal is loaded. */
  askCount({ length, spent, most, wanted }: CountRequest): void {
    this.listed = [];
    this.core.askCount(length, spent, most, wanted);
  }

  /** The lines that have been counted, and those of them that were wanted, as `line` would give them. */
  counted(): { readonly count: number; readonly lines: readonly number[][] } {
    return { count: this.core.countedLines(), lines: this.listed };
  }

  /** Searches about `nodes` positions and returns how many deals of the batch are finished. */
  run(nodes: number): number {
    return this.core.run(nodes);
  }

  /** Ends the deal in hand with the best that is known of it. */
  abandon(reason: StopReason): void {
    this.core.abandon(this.reasons.indexOf(reason));
  }

  /** How many of the batch's first deals have this verdict. */
  countVerdict(verdict: Verdict, deals: number): number {
    return this.core.countVerdict(this.verdictCodes[verdict], deals);
  }

  countNodes(deals: number): number {
    return this.core.countNodes(deals);
  }

  columns(): Columns {
    return this.memory();
  }

  outcome(slot: number): Outcome {
    const columns = this.memory();
    return {
      verdict: this.verdicts[columns.verdicts[slot]],
      reason: this.reasons[columns.reasons[slot]],
      proof: this.proofs[columns.proofs[slot]],
      optimal: columns.optimal[slot] !== 0,
      length: columns.lengths[slot],
      lowerBound: columns.lowerBounds[slot],
      upperBound: columns.upperBounds[slot],
      nodes: columns.nodes[slot],
    };
  }

  /** For a batch of one: what it has spent since this was last asked. */
  takeStats(): Stats {
    const { setup, search } = this.lastJob as Job;
    return takeStats(this.core, noStats(setup, search));
  }

  /** The last deal's line of `length` moves: for each tile, the position's cell that it left. */
  line(length: number): number[] {
    return this.cellsAt(this.core.lineAddress(), length * this.prepared.tilesPerMove);
  }

  /** The cells of the tiles that jam the last deal. */
  witness(): number[] {
    return this.cellsAt(this.core.witnessAddress(), this.core.witnessSize());
  }

  private prepare(
    { setup, search, keepLine, options = [], disabledPruning = [] }: Job,
    key: string,
  ): Prepared {
    const { core } = this;
    const { title, moves, parts } = gameOf(setup);
    const without = search.without?.includes("all") ? parts.techniques : (search.without ?? []);
    const layout = new Layout(setup);
    const { Optimal, KeepLine } = core.Option;
    // Every flag must be found, so that no rule is ever left out in silence.
    const flagged = rulesOf(setup).filter(({ isOn, inCore }) => isOn && inCore === "flag");
    const capacity = core.configure(
      core.Game[title].value,
      setup.suits,
      layout.rows,
      layout.cols,
      flagsOf(
        gameEnum(core, title, "Rule"),
        flagged.map(({ name }) => name),
      ),
      (search.optimal ? Optimal.value : 0) | (keepLine ? KeepLine.value : 0) | flagsOf(core.Option, options),
      search.depth ?? NO_DEPTH,
      search.maxNodes ?? NO_NODE_LIMIT,
      Math.max(0, search.maxMemory - core.FIXED_BYTES.value),
      flagsOf(gameEnum(core, title, "Pruning"), [...without, ...disabledPruning]),
    );
    return { key, layout, capacity, tilesPerMove: moves.tilesPerMove };
  }

  private deal({ key, deck, fixedCells }: Recipe, first: number, count: number): void {
    const { core } = this;
    const { buffer } = core.memory;
    new Int32Array(buffer, core.SHUFFLE_KEY.value).set(key);
    new Int32Array(buffer, core.DECK.value).set(deck);
    new Int32Array(buffer, core.FIXED_CELLS.value).set(fixedCells);
    core.deal(first, count, deck.length / 2, fixedCells.length);
  }

  private start(deals: Uint16Array, count: number): void {
    this.prepared.layout.orient(deals, count);
    this.core.start(count);
  }

  private cellsAt(address: number, count: number): number[] {
    if (count === 0) return [];
    // Addresses above 2 GiB arrive negative.
    const { bytes } = this.memory();
    const { sources } = this.prepared.layout;
    const cells = new Array<number>(count);
    for (let at = 0; at < count; at++) cells[at] = sources[bytes[(address >>> 0) + at]];
    return cells;
  }

  private memory(): NonNullable<Engine["views"]> {
    // Growing the memory empties its views.
    if (this.views?.deals.length) return this.views;
    const { core } = this;
    const { buffer } = core.memory;
    const { capacity, layout } = this.prepared;
    this.views = {
      bytes: new Uint8Array(buffer),
      deals: new Uint16Array(buffer, core.DEALS.value, capacity * layout.sources.length),
      verdicts: new Uint8Array(buffer, core.VERDICTS.value, capacity),
      reasons: new Uint8Array(buffer, core.REASONS.value, capacity),
      proofs: new Uint8Array(buffer, core.PROOFS.value, capacity),
      optimal: new Uint8Array(buffer, core.OPTIMAL.value, capacity),
      lengths: new Int32Array(buffer, core.LENGTHS.value, capacity),
      lowerBounds: new Int32Array(buffer, core.LOWER_BOUNDS.value, capacity),
      upperBounds: new Int32Array(buffer, core.UPPER_BOUNDS.value, capacity),
      nodes: new Float64Array(buffer, core.NODES.value, capacity),
    };
    return this.views;
  }
}
