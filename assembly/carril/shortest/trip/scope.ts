// A cut point is a cell that is the trip's only visit to its layer; the origin counts as one. The part of the trip from
// one cut point to the next is a bridge. A scope is what a position of a lazy iteration assumes of the trip:
//
//   | 4 bits: owed | 6: deepest | 6: pending | 3: 1 + the side on which the trip left the cut point | 8: the cut point |
//
// The layers above the cut point's are not settled: the head of the trip, which ends there, is yet to be chosen.
// The first three fields are 0 unless the hole is on a bridge from that point. It then has to go up `owed` more times,
// has been down to layer `deepest`, and has to come back to layer `pending`, if any, which it has visited only once.

import { Grid, NO_SIDE } from "../../grid";
import { Layers } from "./layers";

const SIDE = 8;
const PENDING = 11;
const DEEPEST = 17;
const OWED = 23;
const OFF_BRIDGE: u32 = (1 << PENDING) - 1;

export const MOST_OWED = 15;
/** No bridge goes on with that move. */
export const NO_SCOPE: u32 = 0;

export class Scope {
  /** With `NO_SIDE`, the trip ends there or may go on in any way. */
  @inline static at(cut: u32, side: u32): u32 {
    return ((side + 1) << SIDE) | cut;
  }

  /** Before the first move of a bridge that goes up so many times or more. */
  @inline static ofBridge(cut: u32, side: u32, ups: u32): u32 {
    return (ups << OWED) | (Layers.at(cut) << DEEPEST) | Scope.at(cut, side);
  }

  @inline static cut(scope: u32): u32 {
    return scope & 255;
  }

  @inline static side(scope: u32): u32 {
    return ((scope >> SIDE) & 7) - 1;
  }

  /** A nogood is kept under this, for trips that left the cut point on any side, unless it names the `witness`. */
  @inline static anySide(scope: u32): u32 {
    return (scope & ~(7 << SIDE)) | ((NO_SIDE + 1) << SIDE);
  }

  /** The cell of the tile that the trip brought to the cut point as it left, which shows the side. Only the move to a junction can shift it. */
  @inline static witness(scope: u32, hole: u32, back: u32): u32 {
    return hole === Scope.cut(scope) ? Grid.neighbour(hole, back) : Scope.cut(scope);
  }

  @inline static pending(scope: u32): u32 {
    return (scope >> PENDING) & 63;
  }

  @inline static deepest(scope: u32): u32 {
    return (scope >> DEEPEST) & 63;
  }

  @inline static owed(scope: u32): u32 {
    return scope >> OWED;
  }

  @inline static isOnBridge(scope: u32): bool {
    return scope >> PENDING !== 0;
  }

  /** Off a bridge: whether more of the trip must be chosen before the hole moves. It is beside unsettled tiles, or may win. */
  @inline static isJunction(cut: u32, hole: u32): bool {
    return Layers.at(cut) !== 0 && (Layers.at(hole) === Layers.at(cut) || hole === Grid.goal);
  }

  /** On a bridge: the scope once the hole has gone to `from`. It is off the bridge if that may be the next cut point. */
  @inline static after(scope: u32, hole: u32, from: u32): u32 {
    const layer = Layers.at(from);
    const top = Layers.at(Scope.cut(scope));
    if (layer === top && top) return NO_SCOPE;
    const offBridge = scope & OFF_BRIDGE;
    const owed = Scope.owed(scope) - u32(Layers.at(hole) > layer && Scope.owed(scope) !== 0);
    let pending = layer <= Scope.pending(scope) ? 0 : Scope.pending(scope);
    if (layer > Scope.deepest(scope) && !pending) {
      if (!owed) return offBridge;
      pending = layer;
    }
    if (layer === Layers.last) return NO_SCOPE;
    return (owed << OWED) | (max(layer, Scope.deepest(scope)) << DEEPEST) | (pending << PENDING) | offBridge;
  }

  /**
   * The same on a long bridge, less what can no longer cost a detour. Once the way back to the pending layer
   * makes it long, the rest is forgotten, so that more positions have one scope and share their nogoods.
   */
  @inline static afterOnLong(before: u32, hole: u32, from: u32): u32 {
    const scope = Scope.after(before, hole, from);
    const pending = Scope.pending(scope);
    if (Scope.owed(scope) > Scope.upsToPending(scope, from)) return scope;
    return (pending << DEEPEST) | (pending << PENDING) | (scope & OFF_BRIDGE);
  }

  /** On a bridge: the fewest times that the hole must still go up. */
  @inline static ups(scope: u32, hole: u32): u32 {
    return max(Scope.owed(scope), Scope.upsToPending(scope, hole));
  }

  @inline private static upsToPending(scope: u32, hole: u32): u32 {
    const pending = Scope.pending(scope);
    return pending ? max<u32>(1, Layers.at(hole) - pending) : 0;
  }
}
