// What a board that scrolls has in view.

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
