import { stop } from "../state/activity.ts";
import { ask } from "../state/advisor.ts";
import { pause } from "../state/playback.ts";
import { ending, pick, position, release, sights, step } from "../state/table.ts";
import type { Offset } from "./marks.ts";

const ARROWS: Readonly<Record<string, Offset>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function beside(cell: number, [down, right]: Offset): number | undefined {
  const { rows, cols } = position.value;
  const [row, col] = [Math.floor(cell / cols) + down, (cell % cols) + right];
  return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : undefined;
}

/** Sideways to the exposed tile of the next column that has one, and up or down within a column. */
function nextFocus(from: number | undefined, [down, right]: Offset): number | undefined {
  const { cols, cells } = position.value;
  const { exposed } = sights.value;
  if (from === undefined) return exposed[0];
  const ahead = (cell: number): number => ((cell % cols) - (from % cols)) * right;
  if (right) return exposed.filter((cell) => ahead(cell) > 0).sort((a, b) => ahead(a) - ahead(b))[0];
  let cell = beside(from, [down, 0]);
  while (cell !== undefined && !cells[cell]) cell = beside(cell, [down, 0]);
  return cell;
}

function arrow(target: HTMLElement, [down, right]: Offset): void {
  const { hole } = sights.value;
  if (hole === undefined) {
    const from = target.dataset.cell === undefined ? undefined : Number(target.dataset.cell);
    document.querySelector<HTMLElement>(`[data-cell="${nextFocus(from, [down, right])}"]`)?.focus();
    return;
  }
  const cell = beside(hole, [-down, -right]);
  if (cell !== undefined) pick(cell);
}

function actionFor(
  { key, ctrlKey, metaKey, shiftKey }: KeyboardEvent,
  target: HTMLElement,
): (() => void) | undefined {
  const letter = key.toLowerCase();
  if (letter === "z") return () => step(shiftKey ? 1 : -1);
  if (letter === "y" && !metaKey) return () => step(1);
  if (ctrlKey || metaKey) return undefined;
  if (letter === "h" && ending.value !== "won") return () => ask("hint");
  if (key in ARROWS) return () => arrow(target, ARROWS[key]);
  if (key !== "Escape") return undefined;
  return () => {
    release();
    pause();
    stop();
  };
}

function isBoardInView(): boolean {
  const { bottom = 0, height = 0 } = document.querySelector(".felt")?.getBoundingClientRect() ?? {};
  return bottom > height / 3;
}

/** The game's keys work while the board is in view, but not in a text field or a dialog. */
export function onKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  if (event.altKey || !isBoardInView() || target.closest("dialog, input:not([type])")) return;
  // The slider has arrow keys of its own.
  if (event.key in ARROWS && target.matches("[type=range]")) return;
  const action = actionFor(event, target);
  if (!action) return;
  event.preventDefault();
  action();
}
