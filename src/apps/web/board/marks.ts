// What each cell shows, gathered from the library's answers. The board draws this and decides nothing.

import { computed } from "@preact/signals";
import {
  type Cell,
  type Choice,
  type Direction,
  formatTile,
  inspectMove,
  type Position,
  type Tile,
} from "../../../browser.ts";
import { cellOf, moveOf } from "../model/match.ts";
import { advice } from "../state/activity.ts";
import { chosen, position, previous, refusal, sights, steps } from "../state/table.ts";

export type Offset = readonly [rows: number, cols: number];

export interface Marks {
  readonly tile: Cell;
  readonly is: Readonly<
    Record<
      "exposed" | "playable" | "chosen" | "hinted" | "refused" | "jammed" | "runner" | "goal" | "hole",
      boolean
    >
  >;
  readonly direction: Direction | undefined;
  readonly clash: number | undefined;
  /** Once the moves are weighed: one of this tile's for each verdict that they have. */
  readonly values: readonly Choice[];
  readonly showsLength: boolean;
  /** Where the tile was before the last change. */
  readonly from: Offset | undefined;
  /** A tile that has just been removed from here. */
  readonly leaving: Tile | undefined;
  /** A refused tile, shown where it would have come to lie. */
  readonly ghost: { readonly tile: Tile; readonly clash: number; readonly from: Offset } | undefined;
}

function offset({ cols }: Position, from: number, to: number): Offset | undefined {
  if (from < 0 || from === to) return undefined;
  return [Math.floor(from / cols) - Math.floor(to / cols), (from % cols) - (to % cols)];
}

function advisedCells(now: Position): { hinted: readonly number[]; jammed: number[] } {
  const said = advice.value;
  const jam = (said?.kind === "answer" && said.result.jam) || [];
  return {
    hinted: said?.kind === "hint" ? inspectMove(now, said.move).cells : [],
    jammed: now.cells.flatMap((tile, cell) => (tile && jam.includes(formatTile(tile)) ? cell : [])),
  };
}

/** Once a tile is chosen, only its pairs count. */
function valuesByCell(now: Position, first: number | undefined): Choice[][] {
  const said = advice.value;
  const values = now.cells.map((): Choice[] => []);
  for (const choice of said?.kind === "values" ? said.analysis.choices : []) {
    const { cells } = inspectMove(now, choice.move);
    for (const cell of first === undefined || cells.includes(first) ? cells : []) {
      if (values[cell].every(({ verdict }) => verdict !== choice.verdict)) values[cell].push(choice);
    }
  }
  return values;
}

export const marks = computed((): Marks[] => {
  const [now, before, first] = [position.value, previous.value, chosen.value];
  const { exposed, hole, runner, goal } = sights.value;
  const { cells: refused = [], halves } = refusal.value ?? {};
  const { hinted, jammed } = advisedCells(now);
  const values = valuesByCell(now, first);
  const showsLength = advice.value?.kind === "values" && advice.value.showsLengths;
  const playable = steps.value.filter((step) => first === undefined || step.includes(first)).flat();

  return now.cells.map((tile, cell) => {
    const was = before?.cells[cell];
    const slides = hole !== undefined && playable.includes(cell);
    return {
      tile,
      is: {
        exposed: exposed.includes(cell),
        playable: playable.includes(cell),
        chosen: cell === first,
        hinted: hinted.includes(cell),
        refused: refused.includes(cell) && !halves,
        jammed: jammed.includes(cell),
        runner: cell === runner,
        goal: cell === goal,
        hole: cell === hole,
      },
      direction: slides ? inspectMove(now, moveOf(now, [cell])).direction : undefined,
      values: values[cell],
      showsLength,
      clash: halves?.[refused.indexOf(cell)],
      from: tile && before ? offset(now, cellOf(before, tile), cell) : undefined,
      leaving: was && cellOf(now, was) < 0 ? was : undefined,
      ghost:
        halves && cell === hole
          ? {
              tile: now.cells[refused[0]] as Tile,
              clash: halves[0],
              from: offset(now, refused[0], cell) as Offset,
            }
          : undefined,
    };
  });
});
