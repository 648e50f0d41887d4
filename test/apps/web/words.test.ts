import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readLink } from "../../../src/apps/web/model/link.ts";
import { readDepths, readWhole } from "../../../src/apps/web/model/numbers.ts";
import { pastedDeal } from "../../../src/apps/web/model/sizes.ts";
import { en } from "../../../src/apps/web/words/en.ts";
import { sayError } from "../../../src/apps/web/words/errors.ts";
import { es } from "../../../src/apps/web/words/es.ts";
import { FichasError, resolveSetup, study, winnableDeals } from "../../../src/index.ts";

const LINK = "#v=1&game=carril&upright=0&deal=106520-36xx25-665041";
const ENGLISH =
  /\b(the|is|are|not|of|and|must|line|row|cell|tiles?|moves?|deal|it|with|undefined|null|NaN)\b/i;
const FOR_PROGRAMMERS = /--\w|\b[a-z]+[A-Z]|\b(option|library|workers?|file)\b/;

async function errorsOf(attempts) {
  const outcomes = await Promise.allSettled(attempts.map(async (attempt) => attempt()));
  return outcomes.flatMap(({ reason }) => reason ?? []);
}

/** What is quoted is the player's own text, or the name of a link's field. */
const unquoted = (text) => text.replace(/"[^"]*"|«[^»]*»|“[^”]*”/g, "");

function expectForPlayers(say, error, hasCause = true) {
  const [english, spanish] = [en, es].map((words) => say(words, error));
  if (hasCause) expect(spanish.cause, error.message).toBeTruthy();
  const [inEnglish, inSpanish] = [english, spanish].map(({ lead, cause = "" }) =>
    unquoted(`${lead} ${cause}`),
  );
  expect(inSpanish).not.toMatch(ENGLISH);
  expect(`${inEnglish} ${inSpanish}`).not.toMatch(FOR_PROGRAMMERS);
}

test("every bad paste gets its cause in the page's language, without flags", async () => {
  const folder = new URL("../../fixtures/inputs/", import.meta.url);
  const texts = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8"));
  const damaged = texts.flatMap((text) => [
    text,
    text.slice(0, -9),
    text.replace(/\d/, "9"),
    `${text}\n\n${text}`,
  ]);
  const setups = [{ game: "carril" }, { game: "carril", upright: true }, { game: "suma", columnSum: false }];
  const errors = await errorsOf(
    setups.flatMap((setup) => ["", ...damaged].map((text) => () => pastedDeal(resolveSetup(setup), text))),
  );
  expect(new Set(errors.map(({ problem }) => problem?.kind)).size).toBeGreaterThan(20);
  for (const error of errors) expectForPlayers(sayError, error);
});

test("so does every bad link, with no advice on how to write a deal", async () => {
  const links = [
    ...Array.from(LINK.slice(1), (_, at) => LINK.slice(0, at + 1)),
    ...[
      "&x=1",
      "&upright=1",
      "&columnSum=1",
      "&at=1",
      "&moves=5",
      "&moves=xx",
      "&moves=50-66-66-41-10",
      "&moves=65",
    ].map((more) => LINK + more),
    ...[
      ["carril", "chess"],
      ["xx", "11"],
      ["65", "10"],
      ["66", "54"],
    ].map(([from, to]) => LINK.replace(from, to)),
    "#v=1&game=suma&deal=001011",
    "#v=1&game=suma&deal=002220-101121&moves=2200",
    LINK.repeat(3000),
  ];
  const errors = await errorsOf(links.map((link) => () => readLink(link)));
  expect(errors.length).toBeGreaterThan(links.length - 3);
  for (const error of errors) {
    expectForPlayers(sayError, error);
    expect(sayError(es, error).cause).not.toMatch(/escrib|línea|marca/i);
  }
  const [clash] = await errorsOf([() => readLink(`${LINK}&moves=50-50-65`)]);
  expect(sayError(es, clash).cause).toBe("Jugada 3: 6|5 no puede ir ahí: su 6 tocaría el 6 de 3|6.");
});

test("and so does what a search refuses, or fails at", async () => {
  const refused = await errorsOf([
    () => winnableDeals({ game: "carril", depth: 3 }),
    () => study({ game: "carril", depth: "9999x" }),
  ]);
  expect(refused).toHaveLength(2);
  for (const error of refused) expectForPlayers(sayError, error);
  const failures = [
    new FichasError("run-failed", "The workers died. Try --workers 1."),
    new Error("It is broken"),
  ];
  for (const error of failures) expectForPlayers(sayError, error, false);
});

test.each([
  ["1000", 1000, 1000],
  ["1,000", 1000, undefined],
  ["1.000", undefined, 1000],
  ["1 000 000", 1e6, 1e6],
  ["1,00", undefined, undefined],
  ["1e3", undefined, undefined],
  ["0", undefined, undefined],
  ["9007199254740993", undefined, undefined],
])("the number %s is %s in English and %s in Spanish", (text, ...values) => {
  expect(["en", "es"].map((language) => readWhole(text, language, 1, 2 ** 53 - 1))).toEqual(values);
});

test.each([
  ["2,5x", undefined, ["2.5x"]],
  ["2.5x", ["2.5x"], ["2.5x"]],
  ["1,000", [1000], undefined],
  ["1.000", undefined, [1000]],
  ["1.000x", ["1.000x"], undefined],
  ["1 000", undefined, undefined],
  ["100,200", undefined, undefined],
  ["30,40,none", [30, 40, "none"], undefined],
  ["2x,3x, 50", ["2x", "3x", 50], ["2x", "3x", 50]],
  ["30; 2,5X; sin límite", undefined, [30, "2.5x", "none"]],
])("the depths %s are %j in English and %j in Spanish", (text, ...values) => {
  expect(["en", "es"].map((language) => readDepths(text, language))).toEqual(values);
});
