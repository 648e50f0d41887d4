// The hole's first trip, as certificates speak of it: docs/formats.md defines these words.

import { Rejection } from "../evidence.ts";
import { ANY, type Pattern } from "./pattern.ts";

/** What an entry assumes of the trip. The last three are 0 unless the hole is on a bridge. */
export interface Scope {
  readonly cut: number;
  /** The cell that the trip goes to from there, or else the cut point. */
  readonly next: number;
  readonly owed: number;
  readonly pending: number;
  readonly deepest: number;
}

export interface Bridge {
  /** Its cut point and its first move. */
  readonly scope: Scope;
  /** The cells that it has been through but its end, and the tiles that it leaves there. */
  readonly cells: readonly number[];
  readonly tiles: readonly number[];
  /** Its end, and the cells whose tiles can then move there. */
  readonly onward: readonly number[];
}

/** The short bridges with the same ends and the same number of moves. */
export interface BridgeGroup {
  readonly start: number;
  readonly moves: number;
  readonly bridges: Bridge[];
}

/** Listing the short bridges is the checker's only work that the text does not pay for. */
const MOST_WALKED = 2_000_000;

export const scopeAt = (cut: number, next = cut): Scope => ({ cut, next, owed: 0, pending: 0, deepest: 0 });

export const isOnBridge = ({ owed, pending, deepest }: Scope): boolean => owed + pending + deepest > 0;

/** Whether an entry with the first scope speaks for all lines of the second. */
export function covers(wide: Scope, scope: Scope): boolean {
  if (wide.cut !== scope.cut || (wide.next !== wide.cut && wide.next !== scope.next)) return false;
  const isSame = wide.owed === scope.owed && wide.pending === scope.pending && wide.deepest === scope.deepest;
  return isSame || !isOnBridge(wide);
}

export class Trips {
  /** For each cell, its steps from the hole's cell in the deal. */
  readonly layers: readonly number[];
  readonly last: number;
  /** The cells of the last layer. */
  readonly ends: readonly number[];
  private readonly pattern: Pattern;

  /** The pattern is only a board to work on. */
  constructor(pattern: Pattern) {
    const { cols } = pattern.setup;
    const steps = (a: number, b: number): number =>
      Math.abs(Math.floor(a / cols) - Math.floor(b / cols)) + Math.abs((a % cols) - (b % cols));
    this.pattern = pattern;
    this.layers = pattern.neighbours.map((_, cell) => steps(cell, pattern.origin));
    this.last = this.layers[pattern.double] - 1;
    this.ends = [...this.layers.keys()].filter((cell) => this.layers[cell] === this.last);
  }

  /** Off a bridge: whether the head must be known before the hole moves. */
  isJunction(cut: number, hole: number): boolean {
    const { layers } = this;
    return layers[cut] > 0 && (layers[hole] === layers[cut] || hole === this.pattern.goal);
  }

  /** The scope after a move on a bridge, if a bridge can go on so. */
  after(scope: Scope, hole: number, from: number): Scope | undefined {
    const { cut, next } = scope;
    const layer = this.layers[from];
    if (layer === this.layers[cut] && layer > 0) return undefined;
    const owed = Math.max(0, scope.owed - Number(layer < this.layers[hole]));
    let pending = layer <= scope.pending ? 0 : scope.pending;
    if (layer > scope.deepest && pending === 0) {
      if (owed === 0) return scopeAt(cut, next);
      pending = layer;
    }
    return layer === this.last
      ? undefined
      : { cut, next, owed, pending, deepest: Math.max(layer, scope.deepest) };
  }

  /** The same on a long bridge. Once the way back to the pending layer makes it long, nothing else is asked of it. */
  afterOnLong(before: Scope, hole: number, from: number): Scope | undefined {
    const scope = this.after(before, hole, from);
    const relaxed = scope && { ...scope, owed: 0, deepest: scope.pending };
    return relaxed && this.ups(relaxed, from) >= scope.owed ? relaxed : scope;
  }

  /** The fewest times that the hole must still go up on its bridge. */
  ups({ owed, pending }: Scope, hole: number): number {
    return Math.max(owed, pending > 0 ? Math.max(1, this.layers[hole] - pending) : 0);
  }

  /** Lays out the deal with the hole at that cell, and any tiles in the layers above. */
  layOut(cut: number): void {
    const { board } = this.pattern;
    for (let cell = 0; cell < board.length; cell++)
      board[cell] = cell === cut || this.layers[cell] < this.layers[cut] ? ANY : cell;
  }

  /** The first moves of the bridges that go up so many times or more, each as the scope before it. */
  *firstMoves(owed: number): Generator<Scope> {
    const { layers, pattern } = this;
    for (const [cut, deepest] of layers.entries()) {
      if (deepest >= this.last) continue;
      for (const next of pattern.neighbours[cut]) {
        if (!(layers[next] > deepest)) continue;
        this.layOut(cut);
        if (!pattern.isBlocked(next, cut)) yield { cut, next, owed, pending: 0, deepest };
      }
    }
  }

  /** By the cell that they end in, the bridges that go up at most so many times. */
  shortBridges(mostUps: number): BridgeGroup[][] {
    const { layers, pattern } = this;
    const groups = layers.map(() => new Map<string, BridgeGroup>());
    const path: number[] = [];
    let walked = 0;
    const walk = (before: Scope, hole: number, from: number): void => {
      const scope =
        before.owed > 0 || layers[from] > layers[hole] ? this.after(before, hole, from) : undefined;
      if (!scope || this.ups(scope, from) > scope.owed) return;
      if (++walked > MOST_WALKED) throw new Rejection(`too many bridges go up ${mostUps} times or fewer`);
      pattern.slide(from, hole);
      path.push(hole);
      const onward = pattern.neighbours[from].filter(
        (cell) => cell >= 0 && cell !== hole && !pattern.isBlocked(cell, from),
      );
      if (isOnBridge(scope)) {
        for (const cell of onward) walk(scope, from, cell);
      } else {
        const key = `${scope.cut} ${path.length}`;
        const group = groups[from].get(key) ?? { start: scope.cut, moves: path.length, bridges: [] };
        const tiles = path.map((cell) => pattern.board[cell]);
        groups[from].set(key, group);
        group.bridges.push({ scope, cells: [...path], tiles, onward: [from, ...onward] });
      }
      path.pop();
      pattern.slide(hole, from);
    };
    for (let ups = 0; ups <= mostUps; ups++)
      for (const scope of this.firstMoves(ups)) walk(scope, scope.cut, scope.next);
    return groups.map((ending) => [...ending.values()]);
  }
}
