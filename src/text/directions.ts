// The directions written beside Carril's moves.

import type { Token } from "./tokens.ts";

const SPELLINGS = {
  up: /^(?:up|arriba|↑)[.:]?$/i,
  down: /^(?:down|abajo|↓)[.:]?$/i,
  left: /^(?:left|izquierda|←)[.:]?$/i,
  right: /^(?:right|derecha|→)[.:]?$/i,
};

export function directionOf({ text }: Token): string | undefined {
  return Object.entries(SPELLINGS).find(([, spelling]) => spelling.test(text))?.[0];
}

/** The one mark that is written both for a direction and between moves. */
export const isRightArrow = ({ text }: Token): boolean => text === "→";

/** Whether a lone → means "right": among other arrows, or where it has no two moves to part. */
export function arrowsPoint(tokens: readonly Token[]): boolean {
  const ends = [...tokens.slice(0, 1), ...tokens.slice(-1)];
  return ends.some(isRightArrow) || tokens.some(({ text }) => /^[←↑↓]/.test(text));
}

/** The distinct directions that one move's marks give. */
export function directionsIn(marks: readonly Token[], isArrowRight: boolean): string[] {
  const plain = marks.filter((mark) => !isRightArrow(mark));
  return [
    ...new Set(
      (plain.length === 0 && isArrowRight ? marks : plain).flatMap((mark) => directionOf(mark) ?? []),
    ),
  ];
}
