import { outcome } from "../outcome";
import { Fixed } from "./fixed";

export const MOST_PAIRS = 95;

const cells = changetype<Fixed<u8>>(memory.data(2 * MOST_PAIRS));

export function clearLine(): void {
  outcome.line = changetype<usize>(cells);
  outcome.length = 0;
}

/** Adds a pair of cells to the outcome's line, the lower first, as a column sum needs. */
export function extendLine(first: i32, second: i32): void {
  const move = outcome.length++;
  cells[2 * move] = max(first, second);
  cells[2 * move + 1] = min(first, second);
}
