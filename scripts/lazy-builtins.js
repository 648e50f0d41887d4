// Importing one of Node's modules loads it, and all that it would itself load only on demand. That is a
// good part of the time of a short command, so bundles reach them through a stand-in instead.

import { isBuiltin } from "node:module";

/** Loaded by commander and cli-progress, and rarely used. */
const ON_FIRST_USE = ["child_process", "readline"];

function standIn({ path, suffix }) {
  const load = `process.getBuiltinModule("${path}")`;
  return suffix
    ? `module.exports = new Proxy({}, { get: (_, key) => ${load}[key] });`
    : `module.exports = ${load};`;
}

export const lazyBuiltins = {
  name: "lazy-builtins",
  setup(build) {
    build.onResolve({ filter: /^[a-z_:/]+$/ }, ({ path, kind }) => {
      if (!isBuiltin(path)) return undefined;
      const name = path.replace("node:", "");
      // An `import` lists the module's keys, which a proxy cannot do without loading it.
      const isDeferred = kind === "require-call" && ON_FIRST_USE.includes(name);
      return { path: name, namespace: "builtin", suffix: isDeferred ? "?deferred" : "" };
    });
    build.onLoad({ filter: /./, namespace: "builtin" }, (file) => ({ contents: standIn(file) }));
  },
};
