// The tab keeps the latest state of every match played in it, and which was the last of each game.

import { type GameName, type Position, randomSeed } from "../../../browser.ts";
import { readLink } from "../model/link.ts";
import type { Match } from "../model/match.ts";
import { store, stored } from "./storage.ts";

/** By the deal, which all the states of one match share. */
const ids = new WeakMap<Position, string>();
/** What this page stored under each name: a match's id, and then its link. It also serves where storage is refused. */
const written = new Map<string, { readonly match: Match; readonly text: string }>();

export function idOf({ positions: [deal] }: Match): string {
  if (!ids.has(deal)) ids.set(deal, `${randomSeed()}`);
  return ids.get(deal) as string;
}

export function keep(match: Match, link: string): void {
  const text = idOf(match) + link;
  for (const name of [`game.${match.positions[0].game}`, `match.${idOf(match)}`]) {
    written.set(name, { match, text });
    store("sessionStorage", name, text);
  }
}

function recall(name: string): Match | undefined {
  const [own, text] = [written.get(name), stored("sessionStorage", name)];
  if (text === null || text === own?.text) return own?.match;
  try {
    const [match, [id]] = [readLink(text), text.split("#")];
    if (id) ids.set(match.positions[0], id);
    return match;
  } catch {
    return undefined;
  }
}

export const lastOf = (game: GameName): Match | undefined => recall(`game.${game}`);

export const keptAs = (id: string): Match | undefined => recall(`match.${id}`);
