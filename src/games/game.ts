// The declaration of a solitaire. Flags, help, CSV columns, link fields, the page's forms and the core's
// configuration all follow from it.

import type { Sentences } from "./errors.ts";
import type { Grid, Size, SizeOptions } from "./grid.ts";
import type { FaultCode, Moves } from "./moves.ts";
import type { Cell, Tile } from "./tile.ts";
import type { Language } from "./words.ts";

/** A size, with each of a game's rules on or off. */
export type Variant<RuleName extends string> = Size & Readonly<Record<RuleName, boolean>>;

/** Its name is the option's, and in kebab case the flag's: `--leave-one`, or `--no-column-sum` to turn one off. */
export interface Rule {
  readonly usual: boolean;
  /** How the core learns of it: by its namesake in the game's `Rule` enum, a reflected board, or the size alone. */
  readonly inCore: "flag" | "reflection" | "size";
  /** For a rule that some sets need and the others ignore: whether this one needs it. */
  isNeeded?(suits: number): boolean;
}

export interface Sizes<RuleName extends string> {
  /** Completes a request whose numbers are each within their limits, or throws. */
  resolve(asked: SizeOptions, rules: Readonly<Record<RuleName, boolean>>): Size;
  /** Every grid that the set fills, by rising rows and then columns. */
  grids(suits: number): Size[];
}

/** Writes deal number `index` at `out[at]` onwards, as packed cells. */
export type Dealer = (index: number, out: Uint16Array, at: number) => void;

/** Which grids of tiles are positions of the game. */
export interface Positions<Setup extends Size> {
  /** The suits of the grid's set. Throws unless the position is possible. */
  examine(grid: Grid): number;
  /** The cell as a position holds it. */
  canonical(cell: Cell): Cell;
  /** Any grid of this size is a position of its set if it has the `required` cells, and `others`, none twice. */
  dealtCells(size: Size): { readonly required: readonly Cell[]; readonly others: readonly Tile[] };
  /** Whether one row of this many cells can be a whole deal. */
  fitsOneRow(cells: number): boolean;
  /** Where it matters how tiles lie: whether they stand. */
  standsUpright?(setup: Setup): boolean;
}

/** What a search can say of a line beyond the verdict. */
export interface Objective {
  /** Where a win can be asked for within a depth: no deal of this size is won in fewer moves. */
  fewestMoves?(size: Size): number;
  /** Where longer lines are better: none from these cells has more moves. A search for the best proves a tighter bound. */
  mostMoves?(cells: readonly Cell[]): number;
  /** Whether a search proves a length that no win is shorter than. */
  readonly hasLowerBound: boolean;
  /** Whether the search for its optimal line can start from a known one, be shared by threads, and be saved. */
  readonly isResumable?: boolean;
  /** Whether a deal that is not won still has an optimal line. */
  readonly hasLosingLines: boolean;
  /** The better of the lengths of two lines. */
  better(a: number, b: number): number;
}

/** What is asked of a deal. */
export interface Question {
  readonly optimal: boolean;
  /** `null` is no limit. */
  readonly depth: number | null;
}

/** The parts of a game's search, which a test holds to their namesakes in its `Pruning` and `Stage` enums in the core. */
export interface SearchParts {
  /** What `without` can switch off. Study files keep these names. */
  readonly techniques: readonly string[];
  /** What `stats` counts nodes by, in the core's order. */
  readonly stages: readonly string[];
}

export interface Budgets {
  /** Positions searched for a verdict, by default. It belongs to the solver version. */
  readonly maxNodes: number;
  /**
   * The deals in a block of a study: roughly 20 to 200 ms of work. It says which deals a shard plays, so it never
   * changes once released: shards begun under different versions must fit together.
   */
  dealsInBlock(size: Size, question: Question): number;
  /** The study that the page offers first: a few seconds' work. */
  firstStudy(size: Size): { readonly deals: number; readonly optimal: boolean };
}

/** Estimates a rate too small to count, as the mean weight of samples that the core builds and weighs. */
export interface Estimator<Setup extends Size = Size> {
  /** The core's option for each method, by its name. A stored study that names none has the first. */
  readonly methods: Readonly<Record<string, string>>;
  /** For a new study. */
  methodFor(size: Size): string;
  /** Boards that it is not for are sampled plainly. Like the two below, it never changes once released. */
  isFor(setup: Setup): boolean;
  /** Writes each sample's randomness, where its deal would go. */
  sampler(size: Size, seed: number): Dealer;
  samplesInBlock(size: Size): number;
}

/** A winnable deal is graded by how often an imperfect player wins it. None of this changes once released. */
export interface Grading<Setup extends Size = Size> {
  /** Its namesake in the core's `Option` enum. */
  readonly player: string;
  readonly games: number;
  /** Where a game could go on for ever: the moves after which it counts as lost. */
  mostMoves?(size: Size): number;
  /** The fewest wins of an easy deal, and of a medium one. */
  readonly easy: number;
  readonly medium: number;
  /** Where the size alone settles it: that no deal is won, or that every winnable one is easy. */
  fate?(setup: Setup): "lost" | "easy" | undefined;
}

/** A name, and what it means. */
export type Entry = readonly [name: string, meaning: string];

/** A move that the rules forbid, with the tiles that its fault points at. */
export interface Refused {
  readonly code: FaultCode;
  readonly tiles: readonly Tile[];
  readonly face?: number | undefined;
}

export interface Words<
  RuleName extends string = string,
  Problems extends Sentences = Sentences,
  Setup extends Size = Size,
> {
  /** The game in one line. */
  readonly summary: string;
  /** The rules in force, a paragraph at a time. */
  howToPlay(setup: Setup): string[];
  /** The same in a sentence or two, for beside the board. */
  task(setup: Setup): string;
  /** Why not, by the rules in force. Nothing for a fault that is not this game's own. */
  whyNot(move: Refused, setup: Setup): string | undefined;
  /** How to play by touch. */
  readonly touch: string;
  /** What the arrow keys do. */
  readonly arrows: string;
  /** What a line's length counts, in the singular. */
  readonly move: string;
  readonly optimalLine: string;
  /** What `lineCount` counts, in the singular. */
  readonly solution: string;
  /** The title of a chart of optimal lines, and the option that asks for it. */
  readonly lengths: { readonly title: string; readonly option: Entry };
  /** Each rule when it is on, and when it is not as usual. */
  readonly rules: Readonly<Record<RuleName, { readonly on: Entry; readonly unusual: Entry }>>;
  readonly problems: Problems;
}

export interface Game<RuleName extends string = string, Setup extends Size = Size> {
  /** Also its name in the core. */
  readonly title: string;
  readonly rules: Readonly<Record<RuleName, Rule>>;
  readonly sizes: Sizes<RuleName>;
  dealer(size: Size, seed: number): Dealer;
  readonly positions: Positions<Setup>;
  readonly moves: Moves<Setup>;
  readonly objective: Objective;
  readonly parts: SearchParts;
  readonly budgets: Budgets;
  readonly grading: Grading<Setup>;
  readonly estimator?: Estimator<Setup>;
  readonly words: Readonly<Record<Language, Words<RuleName>>>;
}

/** The text of each file, by its name. */
export type ExportedFiles = Readonly<Record<string, string>>;

/** A position as a problem for general solvers. */
export interface Encoding<Setup extends Size = Size> {
  /** What a solver's answer means. */
  readonly summary: string;
  /** `heading` is lines that name the position, for a comment. */
  write(setup: Setup, cells: readonly Cell[], heading: readonly string[]): ExportedFiles;
  /** The moves in a solver's output: `null` if it found none, and nothing if the text is no such output. */
  read(setup: Setup, cells: readonly Cell[], text: string): string[] | null | undefined;
}
