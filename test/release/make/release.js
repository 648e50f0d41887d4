import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { jsonLines, words } from "../text.js";

/** The release in `root`, with its commands run in `files`. */
export function builtRelease(root, files) {
  const run = (command, input = "") => {
    const argv = [join(root, "dist/cli.cjs"), ...words(command)];
    return spawnSync(process.execPath, argv, { cwd: files, input, encoding: "utf8" });
  };
  const print = (command, input) => {
    const { status, stdout, stderr } = run(command, input);
    if (status !== 0) throw new Error(`fichas ${command}: ${stderr}`);
    return stdout;
  };
  return {
    root,
    run,
    print,
    results: (command) => jsonLines(print(`${command} --json`)),
    path: (name) => join(files, name),
    load: (entry) => import(pathToFileURL(join(root, "dist", entry))),
  };
}
