// What the commands print for people reads back too: a heading, then a deal or its board, then a solution.

const HEADING = /^\W*\w+ · \d+ suits · \d+×\d+ · .*(?:index|line) \d+\s*$/;
const NUMBERED = /^\s*\d+\. /;

export function isHeading(line: string): boolean {
  return HEADING.test(line);
}

/** The rules that a heading names, as options: "no column sum" is `columnSum: false`. */
export function rulesIn(heading: string): Record<string, boolean> {
  const names = heading.split(" · ").slice(3, -1);
  const keyOf = (name: string): string =>
    name.replace(/^no /, "").replace(/ (\w)/g, (_, letter) => letter.toUpperCase());
  return Object.fromEntries(names.map((name) => [keyOf(name), !name.startsWith("no ")]));
}

/** Of a solution printed in full, only its list of moves. Any other text is returned whole. */
export function moveLines(lines: readonly string[]): readonly string[] {
  if (lines.filter(isHeading).length !== 1) return lines;
  const numbered = lines.filter((line) => NUMBERED.test(line));
  // With --steps, the moves come once among the boards and once more as a list.
  return numbered.slice(numbered.findLastIndex((line) => Number.parseInt(line, 10) === 1));
}
