// How large the tiles are, and what a board that must scroll has in view.

import { describeGame, type Position } from "../../../browser.ts";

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
    describeGame(position.game).standsUpright(position) ??
    Math.min(...unitsWhen(true)) > Math.min(...unitsWhen(false));
  const [tight, loose] = unitsWhen(upright).sort((a, b) => a - b);
  const least = smallest(position);
  const unit = tight >= least ? Math.min(tight, LARGEST) : Math.max(least, Math.min(loose, SCROLLING));
  return { unit, upright, scrolls: tight < least };
}

export function squareAt(viewport: HTMLElement, cell: number | undefined): HTMLElement | null {
  return viewport.querySelector(`[data-cell="${cell}"]`);
}

/** Brings a cell and its neighbours into view without moving the page. */
export function reveal(viewport: HTMLElement, cell: number | undefined): void {
  const square = squareAt(viewport, cell)?.getBoundingClientRect();
  if (!square) return;
  const { left, right, top, bottom } = viewport.getBoundingClientRect();
  const across = Math.min(1.4 * square.width, (right - left - square.width) / 2);
  const down = Math.min(1.4 * square.height, (bottom - top - square.height) / 2);
  viewport.scrollBy(
    Math.min(0, square.left - across - left) || Math.max(0, square.right + across - right),
    Math.min(0, square.top - down - top) || Math.max(0, square.bottom + down - bottom),
  );
}

/** The way to a cell whose middle is out of view, in degrees clockwise from the right. */
export function bearing(viewport: HTMLElement, cell: number): number | undefined {
  const square = squareAt(viewport, cell)?.getBoundingClientRect();
  if (!square) return undefined;
  const { left, right, top, bottom } = viewport.getBoundingClientRect();
  const [x, y] = [square.x + square.width / 2, square.y + square.height / 2];
  const [across, down] = [Number(x > right) - Number(x < left), Number(y > bottom) - Number(y < top)];
  return across || down ? (Math.atan2(down, across) * 180) / Math.PI : undefined;
}
