import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { formatDeal, parseDeal } from "../../../src/index.ts";

const read = (name) => readFileSync(new URL(`../../fixtures/inputs/${name}`, import.meta.url));
const expected = JSON.parse(read("expected.json").toString());

const MESSAGES = {
  "carril-empty.txt": /there is no deal in the file/,
  "carril-no-hole.txt": /lines 1 to 3: there is no hole/,
  "carril-second-double.txt": /line 2, cell 2: 3\|3 is a second double/,
  "carril-repeated-turned.txt": /line 3, cell 3: 6\|0 is repeated.*line 2, cell 1 as 0\|6/,
  "carril-face-too-high.txt": /line 2, cell 3: 7\|2 has a face above the double's/,
  "carril-dates.csv": /line 2, cell 2: "05-jun" is a date.*spreadsheet/,
  "suma-short-row.txt": /line 4: row 4 has 6 tiles, the others 7/,
  "suma-missing-row.txt": /these 21 tiles are not a whole set.*Missing: 0\|0 1\|1/,
  "suma-gap-inside.txt": /line 2, cell 4: a removed tile with tiles below it/,
  "carril-row-in-words.txt": /line 1: .* could be a title or a damaged row/,
  "carril-last-row-with-y.csv": /line 4: .* could be a title or a damaged row/,
  "carril-last-row-na.csv": /line 4, cell 1: "#N\/A" .* spreadsheet's error/,
  "carril-row-starts-nv.csv": /line 2, cell 1: "#NV" .* spreadsheet's error/,
};

test.each(Object.entries(expected))("%s", (name, { game, deal, orError }) => {
  if (deal && !orError) expect(formatDeal(parseDeal(game, read(name)))).toBe(deal);
  else expect(() => parseDeal(game, read(name))).toThrow(MESSAGES[name] ?? "a message of its own");
});
