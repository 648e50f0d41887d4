import { blobUrl, type Parts } from "./platform.ts";

/** Files beside this module. Bundlers find them by these exact `new URL(…, import.meta.url)` forms. */
export const hostedParts: Parts = {
  async coreBytes() {
    const response = await fetch(new URL("./core.wasm", import.meta.url));
    if (!response.ok) throw new Error(`${response.url} could not be loaded (HTTP ${response.status})`);
    // Streaming compilation would need every static host to send Wasm's media type.
    return response.arrayBuffer();
  },

  workerUrl() {
    const { href, origin } = new URL("./worker.js", import.meta.url);
    // A worker cannot start from another origin, but it may import from one.
    return origin === location.origin ? href : blobUrl(`import ${JSON.stringify(href)};`);
  },

  refusal: "worker.js could not be loaded",
};
