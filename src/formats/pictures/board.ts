// One board as SVG elements, in black and white. A face is 100 units square.

import type { Direction } from "../../games/moves.ts";
import type { Position } from "../../games/position.ts";
import { gameOf } from "../../games/setup.ts";
import { formatTile, type Tile } from "../../games/tile.ts";
import { drawFace } from "./pips.ts";

export interface Marks {
  /** By cell: the move that removes its tile. */
  readonly numbers?: ReadonlyMap<number, number>;
  readonly slide?: { readonly cell: number; readonly direction: Direction } | undefined;
}

export interface Layout {
  readonly upright: boolean;
  /** Past the double-nine set, pips are slow to count, so each tile has its name beneath it. */
  readonly isNamed: boolean;
  readonly tile: readonly [width: number, height: number];
  /** From cell to cell. */
  readonly pitch: readonly [across: number, down: number];
  readonly width: number;
  readonly height: number;
}

const FACE = 100;
const NAME_HEIGHT = 34;
const MOST_UNNAMED_SUITS = 10;
const TURNS: Readonly<Record<Direction, readonly [right: number, down: number, degrees: number]>> = {
  right: [1, 0, 0],
  down: [0, 1, 90],
  left: [-1, 0, 180],
  up: [0, -1, 270],
};

/** Where the rules do not say how tiles lie, they lie so that the board is nearer to a square. */
export function layOut(position: Position, gap: number): Layout {
  const { suits, rows, cols } = position;
  const upright = gameOf(position).positions.standsUpright?.(position) ?? cols > rows;
  const isNamed = suits > MOST_UNNAMED_SUITS;
  const tile = upright ? ([FACE, 2 * FACE] as const) : ([2 * FACE, FACE] as const);
  const pitch = [tile[0] + gap, tile[1] + gap + (isNamed ? NAME_HEIGHT : 0)] as const;
  return { upright, isNamed, tile, pitch, width: cols * pitch[0] - gap, height: rows * pitch[1] - gap };
}

/** The words are ours alone: numbers, tiles and the names of rules, none of which needs an escape. */
export function text(words: string | number, x: number, y: number, size: number, more = ""): string {
  return `<text x="${x}" y="${y}" font-size="${size}" fill="#000" stroke="none"${more}>${words}</text>`;
}

const CENTRED = ' text-anchor="middle"';

/** Drawn flat, and turned as a whole if it stands. */
function domino(tile: Tile, upright: boolean, isBlack: boolean): string {
  const faces = tile.map((face, half) => {
    const { path, diameter } = drawFace(face);
    return (
      path && `<path${half ? ' transform="translate(100)"' : ""} stroke-width="${diameter}" d="${path}"/>`
    );
  });
  return (
    `<g${upright ? ' transform="translate(100) rotate(90)"' : ""}>` +
    `<rect width="200" height="100" rx="14" fill="${isBlack ? "#000" : "#fff"}"/>` +
    `<g${isBlack ? ' stroke="#fff"' : ""}><path d="M100 12v76" stroke-width="3"/>${faces.join("")}</g></g>`
  );
}

const disc = (x: number, y: number, inside: string): string =>
  `<g transform="translate(${x} ${y})"><circle r="25" fill="#fff"/>${inside}</g>`;

const FLAG = '<path d="M-8 15v-29h21l-6 7 6 7h-21" fill="#000" stroke-width="3"/>';

function arrow(direction: Direction, [width, height]: Layout["tile"]): string {
  const [right, down, degrees] = TURNS[direction];
  const place = `translate(${(width / 2) * (1 + right)} ${(height / 2) * (1 + down)}) rotate(${degrees})`;
  return `<path transform="${place}" d="M8-20h36v-22l52 42-52 42v-22h-36z" fill="#000"/>`;
}

/** The double that must travel is black, its goal has a flag, and an empty cell is dashed. */
export function drawBoard(position: Position, layout: Layout, { numbers, slide }: Marks = {}): string {
  const { runner, goal } = gameOf(position).moves.landmarks(position, position.cells);
  const { upright, isNamed, pitch, tile: size } = layout;
  const [width, height] = size;
  const at = (cell: number, parts: readonly (string | false | undefined)[]): string => {
    const [x, y] = [(cell % position.cols) * pitch[0], Math.floor(cell / position.cols) * pitch[1]];
    return `<g transform="translate(${x} ${y})">${parts.filter(Boolean).join("")}</g>\n`;
  };
  const cells = position.cells.map((tile, cell) => {
    if (!tile)
      return at(cell, [
        `<rect width="${width}" height="${height}" rx="14" stroke-width="2" stroke-dasharray="6 12"/>`,
      ]);
    const number = numbers?.get(cell);
    return at(cell, [
      domino(tile, upright, cell === runner),
      isNamed && text(formatTile(tile), width / 2, height + NAME_HEIGHT - 3, 30, CENTRED),
      number !== undefined && disc(-10, -10, text(number, 0, 11, 31, `${CENTRED} font-weight="bold"`)),
    ]);
  });
  // Last, since they reach over their neighbours.
  if (goal !== undefined) cells.push(at(goal, [disc(width + 8, -8, FLAG)]));
  if (slide) cells.push(at(slide.cell, [arrow(slide.direction, size)]));
  return cells.join("");
}
