import { deal } from "../../src/index.ts";
import { nodePlatform } from "../../src/node/platform.ts";
import { type Library, libraryOn } from "../../src/solver/library.ts";

/** Soon won, and far too large for its shortest line to be proved. */
export const ENDLESS = deal({ game: "carril", suits: 13, rows: 3, cols: 26, seed: 117, index: 2 });

export interface Watched extends Library {
  /** For each worker that was started, the tasks that it was sent. */
  readonly tasksByWorker: number[];
}

/**
 * The library on real worker threads. `searchesHere: false` sends all work to them, as in a browser.
 * `kills` is asked about each task, by its number from 0: true ends its worker at once.
 */
export function watchedLibrary({ searchesHere = false, kills = (_task: number) => false } = {}): Watched {
  const tasksByWorker: number[] = [];
  let tasks = 0;
  const library = libraryOn({
    ...nodePlatform,
    searchesHere,
    startWorker(events) {
      const port = nodePlatform.startWorker(events);
      const worker = tasksByWorker.push(0) - 1;
      return {
        ...port,
        send(request) {
          if (request.type !== "run") return port.send(request);
          tasksByWorker[worker]++;
          return kills(tasks++) ? port.terminate() : port.send(request);
        },
      };
    },
  });
  return { ...library, tasksByWorker };
}

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}
