import type { Position } from "../../browser.ts";
import { gameOf } from "../../games/setup.ts";

/** Between tiles, in faces. The style sheet has the same. */
const GAP = 0.18;
const LARGEST = 84;
/** A board that must scroll anyway may as well be comfortable to read. */
const SCROLLING = 34;

export interface Room {
  readonly width: number;
  readonly height: number;
}

export interface Fit {
  /** The side of one face, in pixels. */
  readonly unit: number;
  readonly upright: boolean;
  readonly scrolls: boolean;
}

/** Below this the faces cannot be read or the tiles tapped, so the board scrolls instead. */
function smallest({ suits }: Position): number {
  return suits <= 10 ? 17 : suits <= 13 ? 22 : 26;
}

/** The largest tiles that the room holds. Where the rules do not say how tiles lie, they lie as fits best. */
export function fitTiles(position: Position, { width, height }: Room): Fit {
  /** What the width allows, and what the height allows. */
  function unitsWhen(upright: boolean): number[] {
    const [across, down] = upright ? [1, 2] : [2, 1];
    return [width / (position.cols * (across + GAP)), height / (position.rows * (down + GAP))].map(
      Math.floor,
    );
  }
  const upright =
    gameOf(position).positions.standsUpright?.(position) ??
    Math.min(...unitsWhen(true)) > Math.min(...unitsWhen(false));
  const [tight, loose] = unitsWhen(upright).sort((a, b) => a - b);
  const least = smallest(position);
  const unit = tight >= least ? Math.min(tight, LARGEST) : Math.max(least, Math.min(loose, SCROLLING));
  return { unit, upright, scrolls: tight < least };
}
