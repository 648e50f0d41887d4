import { signal } from "@preact/signals";
import { type GameName, resolveSetup, type Setup, winnableDeals } from "../../browser.ts";
import { setupOf } from "../../games/setup.ts";
import { begin } from "../model/match.ts";
import { run } from "./activity.ts";
import { pause } from "./playback.ts";
import { dealt, position, shelved, show } from "./table.ts";

export const winnableOnly = signal(false);

/** With `winnableOnly`, the first deal from `index` on that is proved won. */
export function newDeal(setup: Setup = setupOf(position.value), seed?: number, index?: number): void {
  if (!winnableOnly.value) {
    show(dealt(setup, seed, index));
    return;
  }
  pause();
  void run({ kind: "dealing", tried: 0 }, async ({ signal, report }) => {
    const onProgress = ({ tried }: { tried: number }): void => report({ kind: "dealing", tried });
    for await (const { position, ...origin } of winnableDeals({
      ...setup,
      seed,
      index,
      count: 1,
      signal,
      onProgress,
    })) {
      return () => show(begin(position, origin));
    }
    return () => {};
  });
}

export function switchGame(game: GameName): void {
  if (game === position.value.game) return;
  const waiting = shelved.get(game);
  if (waiting) show(waiting);
  else newDeal(resolveSetup({ game }));
}
