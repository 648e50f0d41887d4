// A button may close its panel, or turn into Stop. The second half of a double tap was still meant for it.

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 30;

interface Tap {
  readonly event: MouseEvent;
  readonly button: Element | null;
  readonly label: string | null | undefined;
}

/** Drops that half, unless it meets the same button again. Taps on tiles may follow as fast as they like. */
export function guardDoubleTaps(): void {
  let pointer = "";
  let last: Tap | undefined;

  /** A mouse's clicks are counted by the system. Not every browser counts taps. */
  function follows({ event: first }: Tap, { detail, timeStamp, x, y }: MouseEvent): boolean {
    if (pointer === "mouse") return detail > 1;
    return (
      timeStamp - first.timeStamp < DOUBLE_TAP_MS && Math.hypot(x - first.x, y - first.y) < DOUBLE_TAP_PIXELS
    );
  }

  function onClick(event: MouseEvent): void {
    // Keys make clicks with no count.
    if (event.detail === 0) return;
    const button = (event.target as Element).closest("button");
    const [first, label] = [last, button?.textContent];
    last = { event, button, label };
    if (!first?.button?.matches(".button") || !follows(first, event)) return;
    if (first.button === button && first.label === label) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", ({ pointerType }) => (pointer = pointerType), true);
  addEventListener("click", onClick, true);
}
