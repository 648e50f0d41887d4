// What a bundle carries inside it, so that it needs no file beside it. The build replaces this module
// with the contents themselves (scripts/embed.js). From source, they are those last built for Node.

import { readFileSync } from "node:fs";

const BUILT = new URL("../../dist/", import.meta.url);

export const coreInBase64 = (): string => readFileSync(new URL("core.wasm", BUILT), "base64");

export const workerSource = (): string => readFileSync(new URL("worker.js", BUILT), "utf8");
