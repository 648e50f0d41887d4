import { type Direction, describeGame } from "../../../browser.ts";
import { position, push, sights } from "../state/table.ts";

/** Further than a finger strays in a tap. */
const SWIPE_PIXELS = 16;

let start: { readonly cell: number; readonly x: number; readonly y: number } | undefined;
let hasSwiped = false;

function directionOf(right: number, down: number): Direction {
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

/** The board's handlers. Where tiles slide, a drag from an exposed one pushes it; any other scrolls. */
export const swiping = {
  onPointerDown({ target, x, y }: PointerEvent): void {
    const cell = Number((target as HTMLElement).dataset.cell);
    const mayPush = describeGame(position.value.game).slides && sights.value.exposed.includes(cell);
    start = mayPush ? { cell, x, y } : undefined;
    hasSwiped = false;
  },

  onPointerMove({ x, y, buttons }: PointerEvent): void {
    if (!start || !buttons || Math.hypot(x - start.x, y - start.y) < SWIPE_PIXELS) return;
    push(start.cell, directionOf(x - start.x, y - start.y));
    start = undefined;
    hasSwiped = true;
  },

  onPointerUp(): void {
    start = undefined;
  },

  /** A mouse ends its drag with a click. */
  onClickCapture(event: MouseEvent): void {
    if (hasSwiped && event.detail > 0) event.stopPropagation();
  },
};
