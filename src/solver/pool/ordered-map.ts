// The one loop that hands out work: an ordered concurrent map, with back-pressure and chunks.

export type Batches<Item> = Iterable<Iterable<Item>> | AsyncIterable<Iterable<Item>>;

/** Gives a chunk's first results early, and hands back all but its first `kept` items, for others to run. */
export type HandBack<Result> = (results: readonly Result[], kept: number) => void;

export interface Mapping<Item, Result> {
  /** Runs at once. */
  width(): number;
  /** Items that may be read and not yet consumed. */
  ahead(): number;
  /** The most items in one run; 1 by default. */
  readonly chunk?: number;
  /** Resolves with the results of the first item or more. The rest are handed back. */
  run(items: readonly Item[], handBack: HandBack<Result>): Promise<readonly Result[]>;
  /** Ends the reading. What was read is still run. */
  readonly signal?: AbortSignal | undefined;
  /** Gets each result as it arrives, in any order. */
  onResult?(item: Item, result: Result): void;
  /** Called ten times a second, when a change of width is noticed too. */
  onTick?(): void;
}

export interface Mapped<Item, Result> {
  readonly item: Item;
  readonly result: Result;
}

interface Slot<Item, Result> {
  readonly place: number;
  readonly item: Item;
  result: Result | undefined;
}

const TICK_MS = 100;

/** Lets one loop sleep until another has news for it. */
class Condition {
  private wake: (() => void) | undefined;

  wait(): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
    });
  }

  readonly notify = (): void => {
    this.wake?.();
    this.wake = undefined;
  };
}

/**
 * Items come and results go in batches, since to await each would cost as much as a quick search. A run that fails
 * ends the map at once; a source that fails ends it after the results before the fault. No result is `undefined`.
 */
export async function* orderedMap<Item, Result>(
  source: Batches<Item>,
  mapping: Mapping<Item, Result>,
): AsyncGenerator<Mapped<Item, Result>[]> {
  const { chunk = 1, signal } = mapping;
  /** Read and not yet consumed, and those of them that no run has. Both are in order. */
  const held: Slot<Item, Result>[] = [];
  const waiting: Slot<Item, Result>[] = [];
  const [news, room] = [new Condition(), new Condition()];
  let [running, isReading, isOver] = [0, true, false];
  let failure: { readonly error: unknown } | undefined;
  let badSource: { readonly error: unknown } | undefined;

  function fail(error: unknown): void {
    failure ??= { error };
    isOver = true;
    news.notify();
  }

  function dispatch(): void {
    for (const width = mapping.width(); !isOver && waiting.length > 0 && running < width; ) {
      run(waiting.splice(0, Math.min(Math.ceil(waiting.length / width), chunk))).catch(fail);
    }
    room.notify();
  }

  async function run(slots: Slot<Item, Result>[]): Promise<void> {
    running++;
    const items = slots.map(({ item }) => item);
    const results = await mapping.run(items, (earlier, kept) => settle(slots, earlier, kept));
    running--;
    settle(slots, results, results.length);
  }

  function settle(slots: Slot<Item, Result>[], results: readonly Result[], kept: number): void {
    if (isOver) return;
    const returned = slots.splice(kept).filter(({ result }) => result === undefined);
    if (returned.length > 0) {
      waiting.push(...returned);
      waiting.sort((a, b) => a.place - b.place);
    }
    // A run that is repeated after a crash may bring results again, and those of items that it had handed back.
    for (const [at, slot] of slots.slice(0, results.length).entries()) {
      if (slot.result !== undefined) continue;
      slot.result = results[at];
      mapping.onResult?.(slot.item, results[at]);
    }
    dispatch();
    news.notify();
  }

  const isFull = (): boolean =>
    held.length >= mapping.ahead() || waiting.length >= 2 * chunk * mapping.width();

  // Reading runs beside the results, which must not wait for a source that has nothing to say yet.
  async function read(): Promise<void> {
    let place = 0;
    for await (const batch of source) {
      for (const item of batch) {
        if (isOver || signal?.aborted) return;
        const slot = { place: place++, item, result: undefined };
        held.push(slot);
        waiting.push(slot);
        if (isFull()) dispatch();
        while (!isOver && isFull()) await room.wait();
      }
      dispatch();
    }
  }

  function tick(): void {
    try {
      mapping.onTick?.();
      dispatch();
    } catch (error) {
      fail(error);
    }
  }

  const ticker = mapping.onTick && setInterval(tick, TICK_MS);
  signal?.addEventListener("abort", news.notify);
  read()
    .catch((error) => {
      badSource = { error };
    })
    .finally(() => {
      isReading = false;
      dispatch();
      news.notify();
    });
  try {
    while (!failure && (held.length > 0 || (isReading && !signal?.aborted))) {
      let ready = 0;
      while (ready < chunk && held[ready]?.result !== undefined) ready++;
      if (ready === 0) await news.wait();
      else {
        yield held.slice(0, ready) as Mapped<Item, Result>[];
        held.splice(0, ready);
        room.notify();
      }
    }
    const fault = failure ?? badSource;
    if (fault) throw fault.error;
  } finally {
    isOver = true;
    room.notify();
    clearInterval(ticker);
    signal?.removeEventListener("abort", news.notify);
  }
}
