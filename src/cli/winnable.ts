// The search behind `deal --winnable` and `--difficulty`, which on some sizes finds nothing however long it runs.

import { FichasError, type NumberedDeal, type WinnableOptions, winnableDeals } from "../index.ts";
import { Stop } from "../study/stop.ts";
import { counted, grouped } from "../wording/numbers.ts";
import { note } from "./terminal/output.ts";
import type { Progress } from "./terminal/progress.ts";

const PATIENCE_MS = 3000;

interface Search extends WinnableOptions {
  readonly count: number;
  readonly signal: AbortSignal;
  readonly timeout: number | undefined;
}

/** `winnableDeals`, with a word when it finds none, and a failure when its time runs out. */
export async function* watchedWinnableDeals(
  { timeout, ...options }: Search,
  progress: Progress,
): AsyncGenerator<NumberedDeal> {
  if (timeout !== undefined && !(timeout > 0))
    throw new FichasError("bad-option", "--timeout must be a number of seconds above 0.");
  const { count, difficulty } = options;
  const wanted = difficulty ?? "winnable";
  const stop = new Stop(options.signal, timeout);
  let [tried, found] = [0, 0];

  const watch = setTimeout(() => {
    if (found > 0) return;
    note(
      `None of the first ${counted(tried, "deal")} is proved won${difficulty ? ` and ${difficulty}` : ""}, and with these options perhaps none is. ` +
        "Still searching: Ctrl-C stops, and --timeout sets a limit.",
    );
  }, PATIENCE_MS);

  function onProgress(state: { readonly tried: number }): void {
    ({ tried } = state);
    progress.showShare(found / count, [`${grouped(found)} ${wanted} in ${counted(tried, "deal")}`]);
  }

  try {
    for await (const each of winnableDeals({ ...options, signal: stop.signal, onProgress })) {
      found++;
      yield each;
    }
  } finally {
    clearTimeout(watch);
    stop.close();
  }
  if (found === count || options.signal.aborted) return;
  const why = stop.signal.aborted ? "The time" : "The indices";
  throw new FichasError(
    "run-failed",
    `${why} ran out with ${grouped(found)} of ${counted(count, `${wanted} deal`)} found, in ${grouped(tried)} tried.`,
  );
}
