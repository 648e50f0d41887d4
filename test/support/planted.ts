import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import asc from "assemblyscript/asc";
import { Engine } from "../../src/solver/engine/engine.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A fault to plant: in `file`, from the project's root, the one `right` becomes `wrong`. */
export interface Slip {
  readonly file: string;
  readonly right: string;
  readonly wrong: string;
}

/** The checked build of the sources with these slips, unoptimised. It takes seconds: plant several at once. */
export async function plantedEngine(...slips: Slip[]): Promise<Engine> {
  const sources = new Map<string, string>();
  for (const { file, right, wrong } of slips) {
    const path = resolve(ROOT, file);
    const parts = (sources.get(path) ?? readFileSync(path, "utf8")).split(right);
    if (parts.length !== 2) throw new Error(`${file} holds ${parts.length - 1} of: ${right}`);
    sources.set(path, parts.join(wrong));
  }
  let binary = new Uint8Array();
  const baseDir = relative(process.cwd(), ROOT) || ".";
  const { error, stderr } = await asc.main(
    ["--baseDir", baseDir, "--target", "checked", "--optimizeLevel", "0", "--noColors"],
    {
      readFile(name, folder) {
        const path = resolve(folder, name);
        try {
          return sources.get(path) ?? readFileSync(path, "utf8");
        } catch {
          // The compiler tries several names for each import.
          return null;
        }
      },
      writeFile(name, contents) {
        if (name.endsWith(".wasm")) binary = new Uint8Array(contents as Uint8Array);
      },
    },
  );
  if (error) throw new Error(`${error.message}\n${stderr}`);
  return new Engine(new WebAssembly.Module(binary));
}
