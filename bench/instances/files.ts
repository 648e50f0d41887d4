// The standard instances as they are shipped: a JSON line for each.

import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { setupOf } from "../../src/games/setup.ts";
import { formatDeal, type GameName } from "../../src/index.ts";
import { type Answer, answerOf, UNKNOWN } from "./answer.ts";
import { type Chosen, chooseDeals } from "./ladder.ts";

const FORMAT = 1;

export interface Instance extends Chosen {
  readonly answer: Answer;
}

export const pathOf = (game: GameName): string => `bench/instances/${game}.jsonl`;

/** The deals that the rule chooses, with what the file knows of each. */
export function readInstances(game: GameName): Instance[] {
  const text = existsSync(pathOf(game)) ? readFileSync(pathOf(game), "utf8") : "";
  const records = text.split("\n").flatMap((line) => (line.trim() ? [JSON.parse(line)] : []));
  return chooseDeals(game).map((chosen) => {
    const record = records.find(({ id }) => id === chosen.id);
    if (record && record.deal !== formatDeal(chosen.position, { rules: false })) {
      throw new Error(`${pathOf(game)} gives ${chosen.id} another deal than the rule does.`);
    }
    return { ...chosen, answer: record ? answerOf(record) : UNKNOWN };
  });
}

export function writeInstances(game: GameName, instances: readonly Instance[]): void {
  const lines = instances.map(({ id, seed, index, position, answer }) => {
    const record = {
      id,
      format: FORMAT,
      ...setupOf(position),
      seed,
      index,
      deal: formatDeal(position, { rules: false }),
      ...answer,
    };
    return `${JSON.stringify(record)}\n`;
  });
  const draft = `${pathOf(game)}.draft`;
  writeFileSync(draft, lines.join(""));
  renameSync(draft, pathOf(game));
}
