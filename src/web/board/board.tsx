import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { faces, words } from "../state/preferences.ts";
import { ending, position, sights } from "../state/table.ts";
import { fitTiles, type Room } from "./fit.ts";
import { marks } from "./marks.ts";
import { Square } from "./square.tsx";

type Viewport = RefObject<HTMLDivElement | null>;

/** The most that the style sheet lets the board take. */
function useRoom(viewport: Viewport): Room {
  const [room, setRoom] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = viewport.current as HTMLElement;
    function measure(): void {
      const { maxHeight, paddingLeft, paddingTop } = getComputedStyle(element);
      const width = element.offsetWidth - 2 * Number.parseFloat(paddingLeft);
      setRoom({ width, height: Number.parseFloat(maxHeight) - 2 * Number.parseFloat(paddingTop) });
    }
    measure();
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    return () => observer.disconnect();
  }, [viewport]);
  return room;
}

/** On a board that scrolls, keeps a cell and its neighbours in view without moving the page. */
function reveal(viewport: HTMLElement, cell: number | undefined): void {
  const square = viewport.querySelector(`[data-cell="${cell}"]`)?.getBoundingClientRect();
  if (!square) return;
  const { left, right, top, bottom } = viewport.getBoundingClientRect();
  const [across, down] = [1.4 * square.width, 1.4 * square.height];
  viewport.scrollBy(
    Math.min(0, square.left - across - left) || Math.max(0, square.right + across - right),
    Math.min(0, square.top - down - top) || Math.max(0, square.bottom + down - bottom),
  );
}

export function Board(): JSX.Element {
  const viewport = useRef<HTMLDivElement>(null);
  const { rows, cols } = position.value;
  const { exposed, hole } = sights.value;
  const cells = marks.value;
  const room = useRoom(viewport);
  const { unit, upright } = fitTiles(position.value, room, faces.value === "pips");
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

  const { board } = words.value;
  const square = (cell: number): JSX.Element => (
    <td key={cell}>
      <Square cell={cell} cols={cols} marks={cells[cell]} isTabStop={tabStops.includes(cell)} />
    </td>
  );
  return (
    <div class={`felt ${ending.value ?? ""}`}>
      <div class="viewport" ref={viewport}>
        <table
          class={`board ${hole === undefined ? "stacked" : ""} ${upright ? "upright" : ""}`}
          style={{ "--unit": `${unit}px` }}
          aria-label={board.name}
        >
          <tbody>
            {Array.from({ length: rows }, (_, row) => (
              <tr key={row}>{Array.from({ length: cols }, (_, col) => square(row * cols + col))}</tr>
            ))}
          </tbody>
        </table>
      </div>
      {ending.value && <p class="ending">{board[ending.value]}</p>}
    </div>
  );
}
