// What can be wrong with an option or a position in any game. A game's own problems are in its folder.

import { LIMITS } from "./limits.ts";
import { listed, type Place, placeName } from "./words.ts";

export interface Bound {
  readonly name: string;
  readonly limit: number;
  readonly value: number;
}

/** An option's name, as it reads for both a flag and a key. */
function spaced(name: string): string {
  return `"${name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)}"`;
}

export const PROBLEMS = {
  "bad-value": ({ name, expected, value }: { name: string; expected: string; value: string }): string =>
    `${name} must be ${expected}, not ${value}`,
  "too-small": ({ name, limit, value }: Bound): string => `${name} must be at least ${limit}, not ${value}`,
  "too-large": ({ name, limit, value }: Bound): string =>
    `${name} must be ${limit === LIMITS.maxInteger ? "below 2^53" : `at most ${limit.toLocaleString("en")}`}, not ${value}`,
  "unknown-option": ({ name, allowed }: { name: string; allowed: readonly string[] }): string =>
    `There is no option ${name}. Use ${listed(allowed, "or")}`,
  "unknown-game": ({ value, games }: { value: string; games: readonly string[] }): string =>
    `game must be ${listed(games, "or")}, not ${value}`,
  "foreign-rule": ({ rule, owner, game }: { rule: string; owner: string; game: string }): string =>
    `${spaced(rule)} is a rule of ${owner}, not of ${game}`,
  "no-depth": ({ game }: { game: string }): string =>
    `${game} takes no depth, since all its wins are equally long`,
  "not-resumable": ({ name, game }: { name: string; game: string }): string =>
    `${game} takes no ${spaced(name)}, since it has no search for a shortest line to share, save or resume`,
  "needs-optimal": ({ name }: { name: string }): string =>
    `Only the search for an optimal line takes ${spaced(name)}: ask for optimal too`,
  "depth-too-small": ({ depth, grid, fewest }: { depth: number; grid: string; fewest: number }): string =>
    `No deal is won within depth ${depth}: a ${grid} board takes at least ${fewest} moves, ` +
    "and nearly all take more. Give a larger depth",
  "no-length": ({ game }: { game: string }): string =>
    `${game} takes no length, since all its wins are equally long`,
  "length-impossible": ({ grid, fewest }: { grid: string; fewest: number }): string =>
    `No deal has such a shortest line: on a ${grid} board it takes ${fewest}, ${fewest + 2}, ${fewest + 4}… moves`,
  "length-over-depth": ({ length, depth }: { length: number; depth: number }): string =>
    `No line of ${length} moves or more is within depth ${depth}`,
  "never-won": ({ grid }: { grid: string }): string =>
    `No deal is winnable: under these rules a ${grid} board has no legal move`,
  "always-easy": ({ grid }: { grid: string }): string =>
    `Every winnable deal on a ${grid} board is easy, since no move can lose it`,
  "none-found": ({ tried }: { tried: number }): string =>
    `The search gave up after ${tried.toLocaleString("en")} deals. Perhaps there is no such deal`,
  "repeated-tile": ({ tile, first, lying }: { tile: string; first: Place; lying: string }): string =>
    `${tile} is repeated: it is already at ${placeName(first)}${lying === tile ? "" : ` as ${lying}`}`,
  "not-a-move": ({ text, game, example }: { text: string; game: string; example: string }): string =>
    `${text} is not a ${game} move. Write one like ${example}`,
};
