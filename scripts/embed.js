// Puts the Wasm module and the worker's source inside a bundle, from the folder that it is written to.

import { readFileSync } from "node:fs";

export const embed = {
  name: "embed",
  setup({ onLoad, initialOptions: { outdir } }) {
    const literal = (name, encoding) => JSON.stringify(readFileSync(`${outdir}/${name}`, encoding));
    onLoad({ filter: /src[\\/]solver[\\/]embedded\.ts$/ }, () => ({
      contents: `
        export const coreInBase64 = () => ${literal("core.wasm", "base64")};
        export const workerSource = () => ${literal("worker.js", "utf8")};`,
    }));
  },
};
