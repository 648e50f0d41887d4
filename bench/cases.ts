import { readFileSync } from "node:fs";
import { type GameName, type Position, parseDeal, type Verdict } from "../src/index.ts";
import { type Settings, scaled } from "./settings.ts";
import type { Claim } from "./yardstick.ts";

export interface Case extends Claim {
  readonly position: Position;
}

interface CaseLine {
  readonly deal: string;
  readonly verdict?: Verdict | null;
  readonly shortest?: number | null;
}

/** Deals with known answers. A file that gives no verdicts holds won deals. */
export function readCases(game: GameName, name: string, settings: Settings): Case[] {
  const lines = readFileSync(`test/fixtures/cases/${name}.jsonl`, "utf8").trim().split("\n");
  return lines.slice(0, scaled(lines.length, settings)).map((line) => {
    const { deal, verdict = "won", shortest = null }: CaseLine = JSON.parse(line);
    return { position: parseDeal(game, deal), verdict: verdict ?? "unknown", shortest };
  });
}
