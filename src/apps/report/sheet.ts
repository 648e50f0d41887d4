// Puzzles to print, with their solutions on a page of their own at the end.

import {
  type DealId,
  exportDeal,
  formatTile,
  inspectMove,
  type Position,
  play,
  type SolveResult,
} from "../../index.ts";
import { counted } from "../wording/numbers.ts";
import { titleOf, wordsOf } from "../wording/setup.ts";
import { groupBy, listed } from "../wording/text.ts";
import { html, Markup, wholePage } from "./markup.ts";
import { setupName } from "./names.ts";
import { SHEET_STYLE } from "./style.ts";

export interface Puzzle {
  readonly id?: DealId | undefined;
  readonly position: Position;
  readonly result: SolveResult;
}

/** A larger board takes the whole width of the page. */
const MOST_CELLS_BESIDE = 30;

const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };

/** Each paragraph once, so what holds for only some of the puzzles says for which. */
function rules(puzzles: readonly Puzzle[]): Markup[] {
  const paragraphs = puzzles.flatMap(({ position }, order) =>
    wordsOf(position)
      .howToPlay(position)
      .map((text) => ({ text, number: order + 1 })),
  );
  return [...groupBy(paragraphs, ({ text }) => text)].map(([text, uses]) => {
    const numbers = uses.map(({ number }) => number);
    const runs = numbers
      .filter((number) => !numbers.includes(number - 1))
      .map((first) => [first, numbers.find((number) => number >= first && !numbers.includes(number + 1))]);
    const which = runs.map(([first, last]) => (first === last ? first : `${first}–${last}`)).join(", ");
    return html`<p>${uses.length < puzzles.length && html`<b>${which}:</b> `}${text}</p>\n`;
  });
}

function heading({ id }: Puzzle, order: number): Markup {
  return html`<h3>${order + 1}${id !== undefined && html` · <bdi>${id}</bdi>`}</h3>`;
}

function board(puzzle: Puzzle, order: number): Markup {
  const { position, result } = puzzle;
  const [picture] = Object.values(exportDeal(position, { format: "svg" }));
  const isShortest = result.verdict === "won" && result.optimal && result.lowerBound !== undefined;
  const par = isShortest && ` · can be won in ${counted(result.moves.length, wordsOf(position).move)}`;
  return html`<figure class="${position.cells.length > MOST_CELLS_BESIDE && "large"}">${heading(puzzle, order)}
<figcaption>${titleOf(position)}, ${setupName(position)}${par}</figcaption>
${new Markup(picture)}</figure>\n`;
}

function solution(puzzle: Puzzle, order: number): Markup {
  const { verdict, moves } = puzzle.result;
  let { position } = puzzle;
  const line = moves.map((move) => {
    const { tiles, direction } = inspectMove(position, move);
    position = play(position, move);
    return html`<span class="word">${tiles.map(formatTile).join("+")}${direction && ARROWS[direction]}</span> `;
  });
  const answers = {
    won: line,
    lost: "It cannot be won.",
    unknown: "The search found no win, and ruled none out.",
  };
  return html`<div>${heading(puzzle, order)}<p>${answers[verdict]}</p></div>\n`;
}

export function renderSheet(puzzles: readonly Puzzle[]): string {
  const title = `${listed([...new Set(puzzles.map(({ position }) => titleOf(position)))])} puzzles`;
  const body = html`<h1>${title}</h1>
${rules(puzzles)}<div class="puzzles">
${puzzles.map(board)}</div>
<section class="solutions">
<h2>Solutions</h2>
${puzzles.map(solution)}</section>`;
  return wholePage(title, SHEET_STYLE, body);
}
