import type { Platform } from "../platform.ts";
import { nextTurn } from "./turn.ts";

// Bundlers find the module and the worker by these exact `new URL(…, import.meta.url)` forms.

let core: Promise<WebAssembly.Module> | undefined;

async function fetchCore(): Promise<WebAssembly.Module> {
  const response = await fetch(new URL("./core.wasm", import.meta.url));
  if (!response.ok) throw new Error(`${response.url} could not be loaded (HTTP ${response.status})`);
  // Streaming compilation would need every static host to send Wasm's media type.
  return WebAssembly.compile(await response.arrayBuffer());
}

export const browserPlatform: Platform = {
  searchesHere: false,
  cores: () => navigator.hardwareConcurrency || 1,
  nextTurn,

  loadCore() {
    core ??= fetchCore().catch((error) => {
      core = undefined;
      throw error;
    });
    return core;
  },

  startWorker({ onReply, onCrash }) {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => onReply(data);
    worker.onerror = (event) => onCrash(event.message || "its script could not be loaded");
    return {
      send: (request) => worker.postMessage(request),
      keepAlive() {},
      terminate: () => worker.terminate(),
    };
  },
};
