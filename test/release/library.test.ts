import { describe, expect, test } from "vitest";
import * as fichas from "../../src/index.ts";
import * as node from "../../src/node.ts";
import { readLink, writeLink } from "../../src/web/model/link.ts";
import { expectKept } from "./compare.ts";
import { outcome } from "./outcome.js";
import { RELEASES } from "./support.ts";

const browser = await import(new URL("../../dist/browser/index.js", import.meta.url).href);
const ENTRIES = { fichas, "fichas/node": node, browser };
const LIBRARY = { ...fichas, ...node };

describe.each(RELEASES)("the library of release $commit", ({ recorded, sameSolver }) => {
  test.each(recorded("exports"))("$entry keeps its exports", ({ entry, types, LIMITS, DEFAULT_BUDGETS }) => {
    const module = ENTRIES[entry];
    for (const [name, type] of Object.entries(types)) expect(module[name], name).toBeTypeOf(type);
    if (!LIMITS) return;
    expectKept(module.LIMITS, LIMITS);
    const budgets = [...Object.keys(DEFAULT_BUDGETS.maxNodes), "maxMemory"];
    expectKept(module.DEFAULT_BUDGETS, DEFAULT_BUDGETS, sameSolver ? [] : budgets);
  });

  test.each(recorded("calls"))("call %#, of $name, has the same outcome", async ({ name, args, ...then }) => {
    expectKept(await outcome(() => LIBRARY[name](...args)), then);
  });

  test.each(recorded("printed"))("what it printed for $deal reads back", ({ result, pretty, solution }) => {
    const { game, suits, upright, columnSum, leaveOne, deal, length } = result;
    const position = fichas.parseDeal(game, pretty, { suits, upright, columnSum, leaveOne });
    expect(fichas.formatDeal(position)).toBe(deal);
    expect(fichas.verify(position, fichas.parseMoves(game, solution))).toMatchObject({
      status: "won",
      length,
    });
    expect(fichas.parseDeal(game, JSON.stringify(result))).toEqual(position);
  });

  const links = recorded("links");

  test.each(links.filter(({ code }) => !code))("$link opens the same game", (then) => {
    for (const link of [then.link, writeLink(readLink(then.link))]) {
      const { positions, origin, moves, at } = readLink(link);
      expectKept(positions[0], then.start);
      expect([origin, moves, at]).toEqual([then.origin, then.moves, then.at]);
      expect(fichas.formatDeal(positions[at])).toBe(then.shown);
    }
    expect(writeLink(readLink(then.link)).split(/[#&]/)).toEqual(
      expect.arrayContaining(then.written.split(/[#&]/)),
    );
  });

  test.each(links.filter(({ code }) => code))("$link is refused", ({ link, code }) => {
    expect(() => readLink(link)).toThrow(expect.objectContaining({ code }));
  });
});
