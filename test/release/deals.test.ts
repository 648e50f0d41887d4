import { describe, expect, test } from "vitest";
import { readLink, writeLink } from "../../src/apps/web/model/link.ts";
import * as fichas from "../../src/index.ts";
import { expectKept } from "./compare.ts";
import { RELEASES } from "./support.ts";

describe.each(RELEASES)("the deals of release $commit", ({ recorded }) => {
  test.each(recorded("deals"))("the seed of $options gives the same deal", ({ options, deal }) => {
    expect(fichas.formatDeal(fichas.deal(options), { rules: false })).toBe(deal);
  });

  test.each(recorded("printed"))("what it printed for $deal reads back", ({ result, pretty, solution }) => {
    const { game, suits, upright, columnSum, leaveOne, deal, length } = result;
    const position = fichas.parseDeal(game, pretty, { suits, upright, columnSum, leaveOne });
    expect(fichas.formatDeal(position, { rules: false })).toBe(deal);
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
      expect(fichas.formatDeal(positions[at], { rules: false })).toBe(then.shown);
    }
    expect(writeLink(readLink(then.link)).split(/[#&]/)).toEqual(
      expect.arrayContaining(then.written.split(/[#&]/)),
    );
  });

  test.each(links.filter(({ code }) => code))("$link is refused", ({ link }) => {
    expect(() => readLink(link)).toThrow(expect.objectContaining({ code: "bad-link" }));
  });
});
