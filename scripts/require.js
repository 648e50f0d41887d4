import { createRequire } from "node:module";

export const require = /* @__PURE__ */ createRequire(import.meta.url);
