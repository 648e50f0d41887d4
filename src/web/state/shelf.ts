// Each game waits as it was left while another is played. The tab keeps its link, for after a reload.

import type { GameName } from "../../browser.ts";
import { readLink } from "../model/link.ts";
import type { Match } from "../model/match.ts";
import { store, stored } from "./storage.ts";

const waiting = new Map<GameName, Match>();

export function shelve(match: Match, link: string): void {
  const { game } = match.positions[0];
  waiting.set(game, match);
  store("sessionStorage", `game.${game}`, link);
}

export function shelved(game: GameName): Match | undefined {
  try {
    return waiting.get(game) ?? readLink(stored("sessionStorage", `game.${game}`) ?? "");
  } catch {
    return undefined;
  }
}
