import type { Platform } from "../pool/platform.ts";

/** Where the solver comes from. */
export interface Parts {
  coreBytes(): Promise<BufferSource>;
  /** The address of the worker's script. `wasRefused` once a worker's script has failed to load. */
  workerUrl(wasRefused: boolean): string;
  /** What to tell the user when that script does not load, for which browsers give no reason. */
  readonly refusal: string;
}

/** An address for a script, on the page's own origin. It lasts as long as the page. */
export function blobUrl(source: string): string {
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}

export function browserPlatform(parts: Parts): Platform {
  let core: Promise<WebAssembly.Module> | undefined;
  let workerUrl: string | undefined;
  return {
    searchesHere: false,
    cores: () => navigator.hardwareConcurrency || 1,
    nextTurn,

    loadCore() {
      core ??= parts
        .coreBytes()
        .then((bytes) => WebAssembly.compile(bytes))
        .catch((error) => {
          core = undefined;
          throw error;
        });
      return core;
    },

    startWorker({ onReply, onCrash }) {
      workerUrl ??= parts.workerUrl(false);
      const worker = new Worker(workerUrl, { type: "module" });
      worker.onmessage = ({ data }) => onReply(data);
      worker.onerror = ({ message }) => {
        if (!message) workerUrl = parts.workerUrl(true);
        onCrash(message || parts.refusal);
      };
      return {
        send: (request) => worker.postMessage(request),
        keepAlive() {},
        terminate: () => worker.terminate(),
      };
    },
  };
}

/** By a message, since browsers delay nested timers, and those of hidden pages. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
