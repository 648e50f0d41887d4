// The fewest moves that a certificate's dolls leave possible. docs/formats.md argues why.

import { FOR_EVER } from "./entries.ts";
import { OFF_BOARD } from "./moves.ts";
import type { Pattern } from "./pattern.ts";
import { type BridgeGroup, isOnBridge, type Scope, type Trips } from "./trips.ts";

/** Above the moves of any entry, and within 32 bits with more added. */
const NEVER = FOR_EVER + 1;

export class Bounds {
  private readonly pattern: Pattern;
  private readonly trips: Trips;
  private readonly bridgesTo: (cut: number) => readonly BridgeGroup[];
  /** For each cut point, by `double * cells + hole`: what its dolls say, and then all that follows. */
  private readonly dolls: Map<number, number>[];
  private readonly tables: (Int32Array | undefined)[];

  constructor(pattern: Pattern, trips: Trips, bridgesTo: Bounds["bridgesTo"]) {
    this.pattern = pattern;
    this.trips = trips;
    this.bridgesTo = bridgesTo;
    this.dolls = trips.layers.map(() => new Map());
    this.tables = trips.layers.map(() => undefined);
  }

  /** No line of so many moves or fewer wins from that junction, whatever its tiles. All dolls come before any question. */
  addDoll(cut: number, double: number, hole: number, moves: number): void {
    const pair = double * this.tables.length + hole;
    this.dolls[cut].set(pair, Math.max(moves + 1, this.dolls[cut].get(pair) ?? 0));
  }

  /** With the moves of the head. */
  fewestMoves(scope: Scope, double: number, hole: number): number {
    if (!isOnBridge(scope)) return this.offBridge(scope.cut, double, hole);
    const { layers, last, ends } = this.trips;
    const trip = last - layers[hole] + 2 * this.trips.ups(scope, hole);
    const rest = ends.reduce(
      (least, end) => Math.min(least, this.offBridge(scope.cut, double, end)),
      Infinity,
    );
    return Math.max(trip + rest, layers[scope.cut] + this.pattern.distance(double, hole));
  }

  offBridge(cut: number, double: number, hole: number): number {
    if (cut === this.pattern.origin) return this.pattern.distance(double, hole);
    this.tables[cut] ??= this.tableFor(cut);
    return this.tables[cut][double * this.tables.length + hole];
  }

  /** Dijkstra's algorithm from the junctions. Moves cost one, so it merges the sorted junctions with a plain queue. */
  private tableFor(cut: number): Int32Array {
    const { pattern, trips } = this;
    const cells = this.tables.length;
    const table = new Int32Array(cells * cells);
    const junctions: number[] = [];
    for (let hole = 0; hole < cells; hole++) {
      for (let double = 0; double < cells && trips.isJunction(cut, hole); double++) {
        const pair = double * cells + hole;
        if (double === hole) continue;
        // A bridge starts in a higher layer, so this recursion ends.
        const byBridge = this.bridgesTo(cut).reduce(
          (least, { start, moves }) => Math.min(least, moves + this.offBridge(start, double, hole)),
          NEVER,
        );
        table[pair] = Math.max(byBridge, this.dolls[cut].get(pair) ?? 0);
        junctions.push(pair);
      }
    }
    junctions.sort((a, b) => table[b] - table[a]);
    const queue: number[] = [];
    for (let first = 0; first < queue.length || junctions.length > 0; ) {
      const isQueued =
        first < queue.length && !(table[junctions[junctions.length - 1]] < table[queue[first]]);
      const pair = isQueued ? queue[first++] : (junctions.pop() as number);
      const hole = pair % cells;
      const double = (pair - hole) / cells;
      for (const from of pattern.neighbours[hole]) {
        const before = (from === double ? hole : double) * cells + from;
        if (from === OFF_BOARD || trips.layers[from] < trips.layers[cut] || table[before] > 0) continue;
        table[before] = table[pair] + 1;
        queue.push(before);
      }
    }
    return table;
  }
}
