import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useMeasure } from "../panels/widgets.tsx";
import { advice } from "../state/activity.ts";
import { words } from "../state/preferences.ts";
import { ending, position, sights } from "../state/table.ts";
import { Cues } from "./cues.tsx";
import { fitTiles, type Room, reveal } from "./fit.ts";
import { marks } from "./marks.ts";
import { Square } from "./square.tsx";
import { swiping } from "./swipe.ts";

const NO_ROOM: Room = { width: 0, height: 0 };

/** The most that the style sheet lets the board take. */
function roomIn(felt: HTMLElement): Room {
  const { paddingLeft, paddingTop } = getComputedStyle(felt.firstElementChild as Element);
  return {
    width: felt.offsetWidth - 2 * Number.parseFloat(paddingLeft),
    height: Number.parseFloat(getComputedStyle(felt).maxHeight) - 2 * Number.parseFloat(paddingTop),
  };
}

export function Board(): JSX.Element {
  const felt = useRef<HTMLDivElement>(null);
  const viewport = useRef<HTMLDivElement>(null);
  const { rows, cols } = position.value;
  const { exposed, hole } = sights.value;
  const cells = marks.value;
  const room = useMeasure(felt, roomIn) ?? NO_ROOM;
  const { unit, upright, scrolls } = fitTiles(position.value, room);
  const tabStops = hole === undefined ? exposed.slice(0, 1) : exposed;
  const action = [
    cells.findIndex(({ is }) => is.hinted),
    hole,
    cells.findIndex(({ leaving }) => leaving),
    exposed[0],
  ].find((cell) => cell !== undefined && cell >= 0);
  useLayoutEffect(
    () => reveal(viewport.current as HTMLElement, action),
    [action, unit, room.width, room.height, position.value],
  );
  // On a phone, the button that asks for them lies far below.
  const hasValues = advice.value?.kind === "values";
  useEffect(() => {
    if (hasValues) felt.current?.scrollIntoView({ block: "nearest" });
  }, [hasValues]);

  const { board } = words.value;
  const square = (cell: number): JSX.Element => (
    <td key={cell}>
      <Square cell={cell} cols={cols} marks={cells[cell]} isTabStop={tabStops.includes(cell)} />
    </td>
  );
  return (
    <div class={`felt ${ending.value ?? ""}`} ref={felt}>
      <div class="viewport" ref={viewport}>
        <table
          class={`board ${hole === undefined ? "stacked" : ""} ${upright ? "upright" : ""}`}
          style={{ "--unit": `${unit}px` }}
          aria-label={board.name}
          {...swiping}
        >
          <tbody>
            {Array.from({ length: rows }, (_, row) => (
              <tr key={row}>{Array.from({ length: cols }, (_, col) => square(row * cols + col))}</tr>
            ))}
          </tbody>
        </table>
      </div>
      {scrolls && <Cues viewport={viewport} />}
      {ending.value && <p class="ending">{board[ending.value]}</p>}
    </div>
  );
}
