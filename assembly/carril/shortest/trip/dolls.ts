// For each cut point, double and hole, a byte:  | 1 bit: it is exact | 7 bits: a lower bound on the detours left |
// A bound that leaves the table is a word:      | 8 bits: that byte | 8: cut point | 8: double | 8: hole |

import { arena } from "../../../arena";
import { job } from "../../../job";
import { Grid } from "../../grid";
import { CarrilPruning } from "../../pruning";
import { Bridges } from "./bridges";
import { Layers } from "./layers";
import { Scope } from "./scope";

const EXACT: u32 = 128;
const LEAST: u32 = 127;

/** The costliest bounds go along with each branch, since tables are not saved. A slot keeps the costliest of its hash. */
const KEPT_BITS = 9;
const KEPT_SLOTS: u32 = 1 << KEPT_BITS;
const KEPT = memory.data(<i32>KEPT_SLOTS * 4, 4);
/** For each slot, the bits in the count of nodes that its bound cost, or 0. */
const KEPT_COSTS = memory.data(<i32>KEPT_SLOTS);
const RECORD_BYTES: u32 = 5;

/** A doll that is nearly the whole board costs more than it saves. So they stop this many layers short of the last, or halfway. */
const LAYERS_WITHOUT_DOLLS: u32 = 8;

export enum Outlook {
  Fails,
  /** The bounds do not rule out a win. */
  Open,
  /** That depends on the doll that is `wanted`. */
  Unknown,
}

/**
 * Russian doll search. A doll is a junction at which all settled tiles are wildcards, so that only the part of the
 * board above its cut point is left. The detours that it needs are a lower bound for any tiles in their place.
 * Elsewhere among the wildcards, the bound follows from those of the junctions that the hole can get to,
 * and at a junction too deep for a doll, from those of the cut points that its bridges start from.
 */
export class Dolls {
  /** After `Outlook.Unknown`: the doll to search, with the least slack that it is not known to fail with. */
  wanted: u32 = 0;
  private table: usize = 0;
  private cells: u32 = 0;
  /** The last layer whose cut points have dolls. */
  private deepest: u32 = 0;

  constructor(private readonly bridges: Bridges) {}

  @inline static cutOf(bound: u32): u32 {
    return (bound >> 16) & 255;
  }

  @inline static doubleOf(bound: u32): u32 {
    return (bound >> 8) & 255;
  }

  @inline static holeOf(bound: u32): u32 {
    return bound & 255;
  }

  @inline static leastOf(bound: u32): i32 {
    return (bound >> 24) & LEAST;
  }

  /** False if there is no room. */
  prepare(): bool {
    const cells: u32 = job.cells;
    this.cells = cells;
    this.deepest = Layers.last - min(LAYERS_WITHOUT_DOLLS, Layers.last >> 1);
    this.table = arena.take(cells * cells * cells);
    if (!this.table) return false;
    memory.fill(this.table, job.uses(CarrilPruning.RussianDolls) ? 0 : <u8>EXACT, cells * cells * cells);
    memory.fill(this.entry(Layers.origin, 0, 0), <u8>EXACT, cells * cells);
    memory.fill(KEPT_COSTS, 0, KEPT_SLOTS);
    return true;
  }

  /** It has no table until it is prepared again. */
  drop(): void {
    this.table = 0;
  }

  /** For any position with that cut point, double, hole and slack. */
  outlook(cut: u32, double: u32, hole: u32, slack: i32): Outlook {
    const known = this.known(cut, double, hole, slack);
    return known === Outlook.Unknown ? this.raise(cut, double, hole, slack) : known;
  }

  /** The same on a bridge, where the hole has the rest of the trip before it. */
  outlookOnBridge(scope: u32, hole: u32, slack: i32): Outlook {
    const double = Layers.double;
    const trip: i32 = Layers.last - Layers.at(hole) + 2 * Scope.ups(scope, hole);
    const movesLeft = Grid.distance(double, hole) + 2 * slack - trip;
    for (let number: u32 = 0; number < Layers.ends; number++) {
      const end = Layers.end(number);
      const outlook = this.outlook(
        Scope.cut(scope),
        double,
        end,
        (movesLeft - Grid.distance(double, end)) >> 1,
      );
      if (outlook !== Outlook.Fails) return outlook;
    }
    return Outlook.Fails;
  }

  /** Notes how the search of a doll that was wanted has ended, after so many nodes. Returns its new bound. */
  conclude(doll: u32, wins: bool, nodes: u32): u32 {
    const bound = doll + ((wins ? EXACT : 1) << 24);
    this.adopt(bound);
    this.keep(bound, 32 - clz(nodes));
    return bound;
  }

  /** Takes in a bound from this thread or any other. */
  adopt(bound: u32): void {
    if (!this.table) return;
    const entry = this.entry(Dolls.cutOf(bound), Dolls.doubleOf(bound), Dolls.holeOf(bound));
    // An exact bound is no lower than any other, so it is the greater byte.
    if (load<u8>(entry) < <u8>EXACT) store<u8>(entry, max<u32>(load<u8>(entry), bound >> 24));
  }

  /** Writes the costliest bounds, and returns their size. */
  write(records: usize): i32 {
    let at = records;
    for (let slot: u32 = 0; slot < KEPT_SLOTS; slot++) {
      if (!load<u8>(slot, KEPT_COSTS)) continue;
      store<u32>(at, load<u32>(slot * 4, KEPT));
      store<u8>(at, load<u8>(slot, KEPT_COSTS), 4);
      at += RECORD_BYTES;
    }
    return <i32>(at - records);
  }

  /** Takes in what `write` gave. False if it is nothing of the kind. */
  read(records: usize, size: u32): bool {
    if (size % RECORD_BYTES) return false;
    for (let at = records; at < records + size; at += RECORD_BYTES) {
      const bound = load<u32>(at);
      if (max(Dolls.cutOf(bound), max(Dolls.doubleOf(bound), Dolls.holeOf(bound))) >= this.cells)
        return false;
      this.adopt(bound);
      this.keep(bound, load<u8>(at, 4));
    }
    return true;
  }

  @inline private entry(cut: u32, double: u32, hole: u32): usize {
    return this.table + (cut * this.cells + double) * this.cells + hole;
  }

  @inline private known(cut: u32, double: u32, hole: u32, slack: i32): Outlook {
    const byte: u32 = load<u8>(this.entry(cut, double, hole));
    return <i32>(byte & LEAST) > slack ? Outlook.Fails : byte & EXACT ? Outlook.Open : Outlook.Unknown;
  }

  private keep(bound: u32, cost: u32): void {
    const slot = ((bound << 8) * 0x9e3779b1) >> (32 - KEPT_BITS);
    const kept = load<u32>(slot * 4, KEPT);
    const keptCost: u32 = load<u8>(slot, KEPT_COSTS);
    const isSame = keptCost !== 0 && kept << 8 === bound << 8;
    if (!isSame && cost < keptCost) return;
    store<u32>(slot * 4, isSame ? max(kept, bound) : bound, KEPT);
    store<u8>(slot, max(cost, keptCost), KEPT_COSTS);
  }

  /** Raises a bound until it is exact or above the slack. It rises if every choice fails, which recurs with less slack, distance or head. */
  private raise(cut: u32, double: u32, hole: u32, slack: i32): Outlook {
    const entry = this.entry(cut, double, hole);
    let least: i32 = load<u8>(entry);
    const isJunction = Scope.isJunction(cut, hole);
    if (isJunction && Layers.at(cut) <= this.deepest) {
      this.wanted = (least << 24) | (cut << 16) | (double << 8) | hole;
      return Outlook.Unknown;
    }
    for (; least <= slack; store<u8>(entry, ++least)) {
      const outlook = isJunction
        ? this.afterBridges(cut, double, hole, least)
        : this.afterMoves(cut, double, hole, least);
      if (outlook === Outlook.Open) store<u8>(entry, least | EXACT);
      if (outlook !== Outlook.Fails) return outlook;
    }
    return Outlook.Fails;
  }

  private afterMoves(cut: u32, double: u32, hole: u32, slack: i32): Outlook {
    const tight = Grid.tightSides(double, hole);
    let outlook = Outlook.Fails;
    for (let sides = Grid.sides(hole); sides && outlook === Outlook.Fails; sides &= sides - 1) {
      const from = Grid.neighbour(hole, ctz(sides));
      const left = slack - 1 + <i32>((tight >> ctz(sides)) & 1);
      outlook = this.outlook(cut, from === double ? hole : double, from, left);
    }
    return outlook;
  }

  private afterBridges(cut: u32, double: u32, hole: u32, slack: i32): Outlook {
    let outlook = Outlook.Fails;
    for (
      let number = Bridges.firstTo(cut);
      number < Bridges.firstTo(cut + 1) && outlook === Outlook.Fails;
    ) {
      const bridge = this.bridges.at(number);
      outlook = this.outlook(bridge.start, double, hole, slack - bridge.ups);
      number = bridge.groupEnd;
    }
    return outlook;
  }
}
