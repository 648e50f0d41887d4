// Runs the manual's examples as they are written, a page at a time, in a folder where fichas is installed.
// Blocks marked `bash` need a server, an install or a long time, and are only parsed.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";
import { describe, expect, onTestFinished, test } from "vitest";
import { deal, formatDeal } from "../src/index.ts";
import { CLI } from "./support/command.ts";
import { scratch } from "./support/files.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const DOCS = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
const PAGES = ["README.md", "README.es.md", ...DOCS.map((name) => `docs/${name}`)];

const FENCED = /^```(\w*)\n(.*?)^```$/gms;
const textOf = (page) => readFileSync(join(ROOT, page), "utf8");

function blocksOf(page, languages) {
  return [...textOf(page).matchAll(FENCED)]
    .map(([, language, code]) => ({ language, code }))
    .filter(({ language }) => languages.includes(language));
}

function project() {
  const path = scratch();
  mkdirSync(path("node_modules/.bin"), { recursive: true });
  symlinkSync(ROOT, path("node_modules/fichas"));
  symlinkSync(CLI, path("node_modules/.bin/fichas"));
  writeFileSync(path("table.txt"), formatDeal(deal({ game: "suma", seed: 1 }), { layout: "rows" }));
  const PATH = [path("node_modules/.bin"), dirname(process.execPath), process.env.PATH].join(delimiter);
  return { cwd: path(""), env: { ...process.env, PATH } };
}

/** A server has passed once it gives its address. */
async function run(place, program, ...args) {
  const child = spawn(program, args, { ...place, stdio: ["ignore", "pipe", "pipe"] });
  onTestFinished(() => child.kill());
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      output += chunk;
      if (output.includes("Play at http")) child.kill();
    });
  }
  const [status] = await once(child, "close");
  expect(output.includes("Play at http") ? 0 : status, `${args.at(-1)}\n${output.slice(-2000)}`).toBe(0);
}

const RUNNABLE = ["sh", "js", "ts"];

describe.skipIf(process.platform === "win32")("the examples", () => {
  test.each(PAGES.filter((page) => blocksOf(page, RUNNABLE).length > 0))(
    "of %s run",
    async (page) => {
      const place = project();
      for (const { language, code } of blocksOf(page, RUNNABLE)) {
        if (language !== "sh") {
          const script = transformSync(code, { loader: language }).code;
          await run(place, process.execPath, "--input-type=module", "--eval", script);
          continue;
        }
        for (const line of code.replaceAll("\\\n", "").trim().split("\n")) {
          // Any given port may be taken, and the last --port counts.
          const command = line.replace(/^fichas play[^#]*/, "$& --port 0 ");
          await run(place, "bash", "-o", "pipefail", "-c", command);
        }
      }
    },
    180_000,
  );

  test("that are not run are sound shell, with options and scripts that exist", () => {
    const { scripts } = JSON.parse(textOf("package.json"));
    const help = {};
    for (const { code } of PAGES.flatMap((page) => blocksOf(page, ["bash"]))) {
      expect(spawnSync("bash", ["-n"], { input: code }).status, code).toBe(0);
      for (const [, name] of code.matchAll(/npm run ([\w:]+)/g)) expect(scripts).toHaveProperty([name]);
      for (const [, command, rest] of code.replaceAll("\\\n", "").matchAll(/\bfichas (\w+)([^#|\n]*)/g)) {
        help[command] ??= String(spawnSync(process.execPath, [CLI, command, "--help"]).stdout);
        expect(help[command]).toContain(`Usage: fichas ${command} `);
        for (const flag of rest.match(/--[\w-]+/g) ?? []) expect(help[command]).toContain(`${flag} `);
      }
    }
  });
});

test("the README lists every page", () => {
  expect(DOCS.filter((name) => !textOf("README.md").includes(`](docs/${name})`))).toEqual([]);
});

test("every link leads to a file, and to a heading in it", () => {
  const anchorsOf = (page) =>
    [...textOf(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, "")
        .replaceAll(" ", "-"),
    );
  const broken = PAGES.flatMap((page) =>
    [...textOf(page).matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)]
      .filter(([, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page;
        return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});
