import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { formatDeal, parseDeal, solve, verify } from "../../src/index.ts";
import { check, readDealFile, solve as solveInFile } from "../../src/node.ts";
import { fichas } from "../support/command.ts";
import { scratch, text } from "../support/files.ts";
import { RELEASES } from "./support.ts";
import { jsonLines } from "./text.js";

test.each(RELEASES)("the saved benchmark of release $commit opens whole", ({ files }) => {
  const file = join(files, "bench.json");
  const { rows, ...origin } = JSON.parse(text(file));
  expect(fichas(["bench", "--compare", file, file, "--json"]).records()).toMatchObject([...rows, origin]);
});

// The first release stored none of these.
describe.each(RELEASES.filter(({ commit }) => commit !== "a0e09cc"))(
  "release $commit",
  ({ recorded, files }) => {
    describe.each(recorded("searches"))("$file", ({ file, object, truth }) => {
      const position = parseDeal("carril", JSON.stringify(truth));
      const fromFile = (options) => {
        const out = scratch()(file);
        copyFileSync(join(files, file), out);
        return solveInFile(position, { ...options, optimal: true, out });
      };
      const fromObject = (options) => solve(position, { ...options, optimal: true, resume: object });
      const forms = [
        ["file", fromFile, JSON.parse(text(join(files, file)))],
        ["object", fromObject, object],
      ];

      test.each(forms)("as %s, gives what it holds with no more search", async (_, resume, saved) => {
        const result = await resume({ maxNodes: 1 });
        if (saved.lost) return expect(result).toMatchObject({ verdict: "lost", ...saved.lost });
        expect(result.lowerBound).toBeGreaterThanOrEqual(saved.lowerBound);
        expect(result.moves).toEqual(saved.moves ?? []);
      });

      test.each(forms)("as %s, ends with the right answer", async (_, resume, saved) => {
        const isUnfinished = !saved.lost && saved.lowerBound < truth.length;
        for (const threads of isUnfinished && file.includes("threads") ? [1, 2] : [1]) {
          const { verdict, length, optimal, moves } = await resume({ threads });
          expect(truth).toMatchObject({ verdict, length, optimal });
          expect(verify(position, moves).status).toBe(verdict === "won" ? "won" : "unfinished");
        }
      });
    });

    test.each(recorded("certificates"))("$file is accepted", async ({ file, claim }) => {
      expect(await check(join(files, file))).toMatchObject({ accepted: true, reason: null, claim });
    });

    test.each(recorded("instances"))(
      "$file reads as the same deals, with their answers",
      async ({ game, file }) => {
        const instances = jsonLines(text(join(files, file)));
        const found = [];
        for await (const { id, position } of readDealFile(game, join(files, file))) {
          const { cells, ...setup } = position;
          const { verdict } = await solve(position);
          found.push({ id, ...setup, deal: formatDeal(position, { rules: false }), verdict });
        }
        expect(instances).toMatchObject(found);
      },
    );
  },
);
