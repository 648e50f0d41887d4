// A match as the part of the address from "#" on.

import { FichasError, formatLink, parseLink } from "../../../browser.ts";
import { begin, goTo, type Match, withLine } from "./match.ts";

/** A line too long for a link loses what could be redone, and then what was played, but never its position. */
export function writeLink({ positions, origin, moves, at }: Match): string {
  for (const kept of [moves, moves.slice(0, at)]) {
    try {
      return formatLink(positions[0], { page: "", ...origin, moves: kept, at });
    } catch (error) {
      if (!(error instanceof FichasError && error.code === "limit")) throw error;
    }
  }
  return formatLink(positions[at], { page: "" });
}

export function readLink(link: string): Match {
  const { position, moves, at, seed, index = 0 } = parseLink(link);
  return goTo(withLine(begin(position, seed === undefined ? undefined : { seed, index }), moves), at);
}
