// What the commands print for people reads back too: a heading, then a deal or its board, then a solution.

import type { GameName } from "../games/position.ts";
import { gameOf } from "../games/setup.ts";
import type { Stated } from "./position.ts";

const HEADING = /^\W*\w+ · \d+ suits · (\d+)×\d+ · .*(?:index|line) \d+\s*$/;
const NUMBERED = /^\s*\d+\. /;

export function isHeading(line: string): boolean {
  return HEADING.test(line);
}

/** The rules that a heading names, and its count of rows, which shows a board that was cut short. */
export function statedInHeading(heading: string, game: GameName): Stated {
  const { rules, words } = gameOf({ game });
  const parts = heading.split(" · ");
  const named = Object.keys(rules).filter((name) => parts.includes(words.en.rules[name].unusual[0]));
  const rows = Number(HEADING.exec(heading)?.[1]);
  return { ...Object.fromEntries(named.map((name) => [name, !rules[name].usual])), rows };
}

/** Of a solution printed in full, only its list of moves. Any other text is returned whole. */
export function moveLines(lines: readonly string[]): readonly string[] {
  if (lines.filter(isHeading).length !== 1) return lines;
  const numbered = lines.filter((line) => NUMBERED.test(line));
  // With --steps, the moves come once among the boards and once more as a list.
  return numbered.slice(numbered.findLastIndex((line) => Number.parseInt(line, 10) === 1));
}
