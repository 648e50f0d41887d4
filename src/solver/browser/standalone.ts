import { coreInBase64, workerSource } from "../embedded.ts";
import { blobUrl, type Parts } from "./platform.ts";

/** Inside this module, so that they go wherever it is bundled or served. */
export const standaloneParts: Parts = {
  coreBytes: async () => Uint8Array.from(atob(coreInBase64()), (byte) => byte.charCodeAt(0)),
  // A page that forbids blob: workers serves the script beside its bundle.
  workerUrl: (wasRefused) =>
    wasRefused ? new URL("./worker.js", import.meta.url).href : blobUrl(workerSource()),
  refusal:
    "the page refused their script " +
    "(allow `worker-src blob:` in its Content-Security-Policy, or serve fichas/worker.js beside the bundle)",
};
