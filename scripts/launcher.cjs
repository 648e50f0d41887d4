#!/usr/bin/env node
// Runs command.cjs, which is one function, from V8's code cache, which the build makes: to parse the bundle takes longer than most deals.
// A cache is of use only to the Node that made it.

const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const { Script } = require("node:vm");

const filename = `${__dirname}/command.cjs`;
const cache = `${__dirname}/command.${process.version}-${process.platform}-${process.arch}.cache`;

const script = new Script(readFileSync(filename, "utf8"), {
  filename,
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});
if (process.env.FICHAS_BUILDS_CACHE)
  process.on("exit", () => writeFileSync(cache, script.createCachedData()));
script.runInThisContext()(require, filename);
