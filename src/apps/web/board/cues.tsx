import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { formatTile } from "../../../browser.ts";
import { Icon } from "../panels/icon.tsx";
import { words } from "../state/preferences.ts";
import { sights } from "../state/table.ts";
import { bearing, reveal, squareAt } from "./fit.ts";
import { type Marks, marks } from "./marks.ts";

/** The marks that are worth a cue, the most pressing first. */
const CUED = ["hinted", "chosen", "refused", "runner", "goal", "hole", "playable"] as const;

interface Cue {
  readonly cell: number;
  readonly mark: (typeof CUED)[number];
  readonly angle: number;
}

function cuesFor(viewport: HTMLElement, cells: readonly Marks[]): Cue[] {
  // Tiles that slide lie around the hole, whose cue stands for them.
  const cued = CUED.filter((mark) => mark !== "playable" || sights.peek().hole === undefined);
  const cues = cells.flatMap(({ is }, cell) => {
    const mark = cued.find((each) => is[each]);
    const angle = mark && bearing(viewport, cell);
    return mark && angle !== undefined ? [{ cell, mark, angle }] : [];
  });
  return cues.sort((a, b) => CUED.indexOf(a.mark) - CUED.indexOf(b.mark));
}

/** Under a board that scrolls: a button that points to each thing that matters and is out of view. */
export function Cues({ viewport }: { readonly viewport: RefObject<HTMLElement | null> }): JSX.Element {
  const [cues, setCues] = useState<Cue[]>([]);
  const [cells, { board }] = [marks.value, words.value];
  useLayoutEffect(() => {
    const element = viewport.current as HTMLElement;
    const update = (): void => setCues(cuesFor(element, cells));
    // An observer reports once at the start too.
    const observer = new ResizeObserver(update);
    observer.observe(element);
    element.addEventListener("scroll", update);
    return () => {
      observer.disconnect();
      element.removeEventListener("scroll", update);
    };
  }, [viewport, cells]);

  function button({ cell, mark, angle }: Cue): JSX.Element {
    const tile = cells[cell]?.tile;
    const name = mark === "goal" ? board.goal : tile ? formatTile(tile) : board.hole;
    function visit(): void {
      const element = viewport.current as HTMLElement;
      reveal(element, cell);
      squareAt(element, cell)?.focus({ preventScroll: true });
    }
    return (
      <button
        key={cell}
        type="button"
        class={`cue to-${mark}`}
        aria-label={board.reveal(name)}
        onClick={visit}
      >
        <span style={{ rotate: `${angle}deg` }}>
          <Icon name="right" />
        </span>
        {name}
      </button>
    );
  }
  return <div class="cues">{cues.map(button)}</div>;
}
