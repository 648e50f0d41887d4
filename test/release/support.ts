import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { jsonLines } from "./text.js";

const FIXTURES = fileURLToPath(new URL("../fixtures/release", import.meta.url));

/** Every recorded release. make/index.js adds one. */
export const RELEASES = readdirSync(FIXTURES).map((commit) => ({
  commit,
  recorded: (name) => jsonLines(readFileSync(join(FIXTURES, commit, `${name}.jsonl`), "utf8")),
  files: join(FIXTURES, commit, "files"),
}));
