// The search behind `deal --winnable`, which on some sizes finds nothing however long it runs.

import { FichasError, type NumberedDeal, type WinnableOptions, winnableDeals } from "../index.ts";
import { counted, grouped } from "../wording/numbers.ts";
import { note } from "./terminal/output.ts";
import type { Progress } from "./terminal/progress.ts";

const PATIENCE_SECONDS = 3;
const LOOK_MS = 50;

interface Search extends WinnableOptions {
  readonly count: number;
  readonly signal: AbortSignal;
  readonly timeout: number | undefined;
}

/** `winnableDeals`, with a word when it finds none, and a failure when its time runs out. */
export async function* watchedWinnableDeals(
  { timeout = Infinity, ...options }: Search,
  progress: Progress,
): AsyncGenerator<NumberedDeal> {
  if (!(timeout > 0)) throw new FichasError("bad-option", "--timeout must be a number of seconds above 0.");
  const { count } = options;
  const stop = new AbortController();
  options.signal.addEventListener("abort", () => stop.abort());
  let [tried, found, hasWarned] = [0, 0, false];

  const watch = setInterval(() => {
    if (progress.seconds >= timeout) stop.abort();
    if (hasWarned || found > 0 || progress.seconds < PATIENCE_SECONDS) return;
    hasWarned = true;
    note(
      `None of the first ${counted(tried, "deal")} is proved won, and with these options perhaps none is. ` +
        "Still searching: Ctrl-C stops, and --timeout sets a limit.",
    );
  }, LOOK_MS);

  function onProgress(state: { readonly tried: number }): void {
    ({ tried } = state);
    progress.showShare(found / count, [`${grouped(found)} winnable in ${counted(tried, "deal")}`]);
  }

  try {
    for await (const each of winnableDeals({ ...options, signal: stop.signal, onProgress })) {
      found++;
      yield each;
    }
  } finally {
    clearInterval(watch);
  }
  if (found === count || options.signal.aborted) return;
  const why = stop.signal.aborted ? "The time" : "The indices";
  throw new FichasError(
    "run-failed",
    `${why} ran out with ${grouped(found)} of ${counted(count, "winnable deal")} found, in ${grouped(tried)} tried.`,
  );
}
