// A position, or a line from it, as an SVG file that fits a printed page.

import { dealText } from "../../games/canonical.ts";
import { type MoveDetails, moveInWords, play, replay } from "../../games/play.ts";
import type { Move, Position } from "../../games/position.ts";
import { gameOf, unusualRules } from "../../games/setup.ts";
import { drawBoard, type Layout, layOut, type Marks, text } from "./board.ts";

interface Drawing {
  readonly body: string;
  readonly width: number;
  readonly height: number;
}

/** A board, with the moves that are played from it. */
interface Frame {
  readonly position: Position;
  readonly marks: Marks;
  readonly captions: readonly string[];
}

const MARGIN = 50;
/** Between tiles, and between tiles that carry numbers. */
const [GAP, WIDE_GAP] = [18, 46];
/** Millimetres: the largest face, and the room on both A4 and Letter. */
const [FACE_MM, PAGE_WIDTH_MM, PAGE_HEIGHT_MM] = [10, 180, 240];
/** What a page holds with pips that can still be counted, of small sets and of big ones. */
const [MOST_CELLS, MOST_NAMED_CELLS] = [1000, 400];
const CAPTION = 72;
/** Generous widths of a letter and of a line, for each unit of the font's size. */
const [LETTER, LINE] = [0.56, 1.3];

/** A board for each move. A long line has one every so many moves, with those moves listed beneath it. */
function framesOf(
  start: Position,
  moves: readonly Move[],
  line: readonly MoveDetails[],
  { isNamed }: Layout,
): Frame[] {
  const boards = Math.floor((isNamed ? MOST_NAMED_CELLS : MOST_CELLS) / start.cells.length);
  const stride = Math.ceil(line.length / Math.max(1, boards - 1));
  const frames: Frame[] = [];
  let position = start;
  for (let first = 0; first < line.length; first += stride) {
    const { cells, direction } = line[first];
    const captions = line
      .slice(first, first + stride)
      .map((move, at) => `${first + at + 1}. ${moveInWords(move)}`);
    frames.push({ position, captions, marks: { slide: direction && { cell: cells[0], direction } } });
    position = moves.slice(first, first + stride).reduce(play, position);
  }
  return [...frames, { position, captions: [], marks: {} }];
}

/** In rows, as many across as make the whole most like a page. */
function arrange(frames: readonly Frame[], layout: Layout): Drawing {
  const longest = frames
    .flatMap(({ captions }) => captions)
    .reduce((most, { length }) => Math.max(most, length), 0);
  const column = Math.ceil((longest + 2) * LETTER * CAPTION);
  const columns = Math.max(1, Math.floor(layout.width / column));
  const lineHeight = Math.ceil(LINE * CAPTION);
  const across = Math.max(layout.width, column) + 2 * MARGIN;
  const down = layout.height + Math.ceil(frames[0].captions.length / columns) * lineHeight + 2 * MARGIN;
  const fitting = Math.round(Math.sqrt((frames.length * down * PAGE_WIDTH_MM) / (across * PAGE_HEIGHT_MM)));
  const perRow = Math.max(1, Math.min(frames.length, fitting));
  const drawn = frames.map(({ position, marks, captions }, order) => {
    const lines = captions.map((caption, at) =>
      text(
        caption,
        (at % columns) * column,
        layout.height + (1 + Math.floor(at / columns)) * lineHeight,
        CAPTION,
      ),
    );
    const place = `translate(${(order % perRow) * across} ${Math.floor(order / perRow) * down})`;
    return `<g transform="${place}">\n${drawBoard(position, layout, marks)}${lines.join("\n")}</g>\n`;
  });
  return {
    body: drawn.join(""),
    width: perRow * across - 2 * MARGIN,
    height: Math.ceil(frames.length / perRow) * down - 2 * MARGIN,
  };
}

function drawLine(start: Position, moves: readonly Move[]): Drawing {
  const line = replay(start, moves);
  if (line[0]?.direction) {
    const layout = layOut(start, GAP);
    return arrange(framesOf(start, moves, line, layout), layout);
  }
  // Tiles that only leave keep their cells until then, so one board shows the whole line.
  const numbers = new Map(line.flatMap(({ cells }, order) => cells.map((cell) => [cell, order + 1])));
  const layout = layOut(start, line.length > 0 ? WIDE_GAP : GAP);
  return { body: drawBoard(start, layout, { numbers }), width: layout.width, height: layout.height };
}

/** The rules that are not the usual ones go beneath it, since they make another game. */
function withRules(drawing: Drawing, position: Position): Drawing {
  const { rules } = gameOf(position).words.en;
  const names = unusualRules(position)
    .map(({ name }) => rules[name].unusual[0])
    .join(", ");
  if (!names) return drawing;
  const size = Math.round(Math.max(36, drawing.width / 50));
  const [width, height] = [
    Math.max(drawing.width, Math.ceil(names.length * LETTER * size)),
    drawing.height + 2 * size,
  ];
  return { body: `${drawing.body}${text(names, 0, height, size)}\n`, width, height };
}

export function drawSvg(position: Position, moves: readonly Move[], heading: readonly string[]): string {
  const drawing = withRules(drawLine(position, moves), position);
  const [width, height] = [drawing.width + 2 * MARGIN, drawing.height + 2 * MARGIN];
  const scale = Math.min(FACE_MM / 100, PAGE_WIDTH_MM / width, PAGE_HEIGHT_MM / height);
  const inMm = (length: number): string => `${Number((length * scale).toFixed(1))}mm`;
  return `<!-- ${heading.join("\n")} -->
<svg xmlns="http://www.w3.org/2000/svg" width="${inMm(width)}" height="${inMm(height)}" viewBox="0 0 ${width} ${height}" role="img">
<title>${gameOf(position).title}: ${dealText(position)}</title>
<rect width="${width}" height="${height}" fill="#fff"/>
<g transform="translate(${MARGIN} ${MARGIN})" fill="none" stroke="#000" stroke-width="4" stroke-linecap="round" stroke-linejoin="round" font-family="Helvetica, Arial, sans-serif">
${drawing.body}</g>
</svg>
`;
}
