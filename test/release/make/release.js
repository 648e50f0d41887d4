import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { jsonLines } from "../text.js";

/** The release in `root`, with its commands run in `files`. */
export function builtRelease(root, files) {
  const print = (command) => {
    const argv = [join(root, "dist/cli.cjs"), ...command.split(" ")];
    const { status, stdout, stderr } = spawnSync(process.execPath, argv, { cwd: files, encoding: "utf8" });
    // A study of files goes on past a bad line, and has no result if it is stopped while it reads.
    const isFailure = status !== 0 && stdout === "" && !stderr.includes("before its input was read");
    if (isFailure) throw new Error(`fichas ${command}: ${stderr}`);
    return stdout;
  };
  return {
    root,
    print,
    results: (command) => jsonLines(print(`${command} --json`)),
    path: (name) => join(files, name),
    load: (entry) => import(pathToFileURL(join(root, "dist", entry))),
  };
}
