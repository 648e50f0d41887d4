// Boards for the terminal. Marks show without colour too, and a flat board can be read back as a deal.

import { describeGame, landmarks, type Position, type Tile } from "../../../index.ts";
import { accent, bad, bold, dim, plain, type Style, width } from "./style.ts";

export interface Marks {
  readonly cells: readonly number[];
  /** Whether the marked tiles are to blame, or only to be noticed. */
  readonly blame: boolean;
}

/** A tile's lines, where A and B are its faces (b is flush left) and ~ is a rule as wide as a face. */
interface Shape {
  readonly normal: readonly string[];
  readonly marked: readonly string[];
  readonly gap: string;
}

const FLAT: Shape = {
  normal: ["╭─~─┬─~─╮", "│ A │ B │", "╰─~─┴─~─╯"],
  marked: ["┏━~━┯━~━┓", "┃ A │ B ┃", "┗━~━┷━~━┛"],
  gap: " ",
};
const UPRIGHT: Shape = {
  normal: ["╭─~─╮", "│ A │", "├─~─┤", "│ B │", "╰─~─╯"],
  marked: ["┏━~━┓", "┃ A ┃", "┠─~─┨", "┃ B ┃", "┗━~━┛"],
  gap: " ",
};
const SMALL: Shape = { normal: ["[A|B]"], marked: ["<A|B>"], gap: " " };
const BARE: Shape = { normal: [" A|b"], marked: ["*A|b"], gap: "" };

const INDENT = "  ";

function drawTile(
  lines: readonly string[],
  [a, b]: Tile,
  digits: number,
  frame: Style,
  face: Style,
): string[] {
  return lines.map((line) =>
    line.replace(/[ABb]|[^ABb]+/g, (part) => {
      if (part === "A" || part === "B") return face(String(part === "A" ? a : b).padStart(digits));
      if (part === "b") return face(String(b).padEnd(digits));
      return frame(part.replace(/(.)~/g, (_, rule) => rule.repeat(digits + 1)));
    }),
  );
}

function drawGap(height: number, columns: number): string[] {
  const dot = `${" ".repeat(columns >> 1)}${dim("·")}${" ".repeat((columns - 1) >> 1)}`;
  return Array.from({ length: height }, (_, line) => (line === height >> 1 ? dot : " ".repeat(columns)));
}

export function drawBoard(position: Position, marks?: Marks): string {
  const { cols, cells } = position;
  const { runner } = landmarks(position);
  const digits = String(position.suits - 1).length;
  const columnsOf = (shape: Shape): number => drawTile(shape.normal, [0, 0], digits, plain, plain)[0].length;
  const large = describeGame(position.game).standsUpright(position) ? UPRIGHT : FLAT;
  const fits = (each: Shape): boolean => INDENT.length + cols * (columnsOf(each) + 1) - 1 <= width();
  const shape = [large, SMALL].find(fits) ?? BARE;

  const drawn = cells.map((tile, cell) => {
    if (!tile) return drawGap(shape.normal.length, columnsOf(shape));
    if (marks?.cells.includes(cell))
      return drawTile(shape.marked, tile, digits, marks.blame ? bad : bold, marks.blame ? bad : bold);
    const isRunner = cell === runner;
    return drawTile(shape.normal, tile, digits, isRunner ? accent : dim, isRunner ? accent : plain);
  });
  const lines: string[] = [];
  for (let start = 0; start < cells.length; start += cols) {
    const row = drawn.slice(start, start + cols);
    for (const line of shape.normal.keys())
      lines.push(`${INDENT}${row.map((tile) => tile[line]).join(shape.gap)}`.trimEnd());
  }
  return lines.join("\n");
}

/** The cells of the tiles with these names, whichever way they lie. */
export function cellsOf({ cells }: Position, names: readonly string[]): number[] {
  const isNamed = ([a, b]: Tile): boolean => names.includes(`${a}|${b}`) || names.includes(`${b}|${a}`);
  return cells.flatMap((tile, cell) => (tile && isNamed(tile) ? [cell] : []));
}
