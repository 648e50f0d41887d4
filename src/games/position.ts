import type { Size, SizeOptions } from "./grid.ts";
import type { GameName, RuleOf, SetupOf } from "./index.ts";
import type { Cell } from "./tile.ts";
import { pack } from "./tile.ts";

export type { GameName, Size };

export type RuleName = RuleOf<GameName>;
export type Rules = { readonly [Name in RuleName]?: boolean | undefined };

/** A game with its size and rules. Results repeat these fields. */
export type Setup = SetupOf<GameName>;

/** A setup as it is asked for: what is missing is derived, or takes its default. */
export interface SetupOptions extends SizeOptions, Rules {
  readonly game: GameName;
}

/** Cells run row by row from the top. Suma's tiles lie high face first. */
export type Position<S extends Setup = Setup> = S & { readonly cells: readonly Cell[] };

/** The tile that slides, `5|0` or `5|0 up`, or the pair that is removed, `6|2+3|1`. Faces come in either order. */
export type Move = string;

/** The name that a user gave a deal in JSON, as its `id`. */
export type DealId = string | number;

/** Makes `new` return the object that it is given, so that a subclass can add a private field to it. */
class Adopter {
  constructor(target: object) {
    // biome-ignore lint/correctness/noConstructorReturn: that is its purpose
    return target;
  }
}

/** A mark that no copy inherits. A WeakSet would do, at several times the cost of making a position. It holds the packed cells. */
class Seal extends Adopter {
  #packed: readonly number[] | undefined;

  constructor(position: object, packed: readonly number[] | undefined) {
    super(position);
    this.#packed = packed;
  }

  static isOn(value: object): boolean {
    return #packed in value;
  }

  static packedOf(position: Position): readonly number[] {
    if (!(#packed in position)) return position.cells.map(pack);
    position.#packed ??= position.cells.map(pack);
    return position.#packed;
  }
}

/** For work on every deal of a stream: V8 reads frozen cells and tiles several times more slowly. */
export const packedCells: (position: Position) => readonly number[] = Seal.packedOf;

export function isOurs(position: unknown): boolean {
  return typeof position === "object" && position !== null && Seal.isOn(position);
}

/** Freezes `cells`, which the caller must know to be possible. `packed` is the same cells, if they are at hand. */
export function createPosition<S extends Setup>(
  setup: S,
  cells: Cell[],
  packed?: readonly number[],
): Position<S> {
  // On Node 20, Object.assign is several times faster than a spread with further keys.
  const position = Object.assign({}, setup, { cells: Object.freeze(cells) });
  Object.freeze(new Seal(position, packed));
  return position;
}
