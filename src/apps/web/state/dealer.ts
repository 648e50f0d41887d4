import { type GameName, resolveSetup, type Setup, winnableDeals } from "../../../browser.ts";
import { awaitsDeal, begin } from "../model/match.ts";
import { resized } from "../model/sizes.ts";
import { run } from "./activity.ts";
import { pause } from "./playback.ts";
import { dealsWinnable, depthFor, difficulty } from "./preferences.ts";
import { dealt, match, position, resumed, show } from "./table.ts";

/** Of the size on the table. A rule that its set does not need is dropped. */
function sameSetup(): Setup {
  return resized(resolveSetup(position.value), "suits", position.value.suits);
}

/** The first deal from `index` on that is proved won within the depth, and has the difficulty chosen. */
export function dealWinnable(setup = sameSetup(), seed?: number, index?: number): void {
  const wanted = { depth: depthFor(setup), difficulty: difficulty.value };
  pause();
  void run({ kind: "dealing", ...wanted, tried: 0 }, async ({ signal, report }) => {
    const onProgress = ({ tried }: { tried: number }): void => report({ kind: "dealing", ...wanted, tried });
    const options = { ...setup, seed, index, ...wanted, count: 1, signal, onProgress };
    for await (const found of winnableDeals(options)) {
      return () => show(begin(found.position, { seed: found.seed, index: found.index }));
    }
    return () => {};
  });
}

export function newDeal(setup = sameSetup(), seed?: number, index?: number): void {
  if (dealsWinnable.value) dealWinnable(setup, seed, index);
  else show(dealt(setup, seed, index));
}

export function replaceStandIn(): void {
  if (awaitsDeal(match.value)) dealWinnable(sameSetup(), match.value.origin?.seed);
}

export function switchGame(game: GameName): void {
  if (game === position.value.game) return;
  show(resumed(game));
  replaceStandIn();
}
