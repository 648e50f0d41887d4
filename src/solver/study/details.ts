// What `stats` adds to the record of a study's deal. Each deal is then a batch of its own, so that it can be timed.

import type { DealRecord } from "../../formats/records/record.ts";
import { dealText } from "../../games/canonical.ts";
import { unpackPosition } from "../../games/deal.ts";
import type { Dealer } from "../../games/game.ts";
import { asked } from "../asked.ts";
import { readAnswer } from "../engine/answer.ts";
import type { Engine } from "../engine/engine.ts";
import { addStats, type Stats } from "../engine/stats.ts";
import { resultOf, secondsSince } from "../solve-task.ts";
import type { Identity } from "./identity.ts";
import { kindFields, studyKind } from "./kinds.ts";

export class Details {
  readonly all: DealRecord[] = [];
  private readonly identity: Identity;
  private readonly dealer: Dealer;
  private began = 0;
  private stats: Stats | undefined;

  constructor(identity: Identity, dealer: Dealer) {
    this.identity = identity;
    this.dealer = dealer;
  }

  begin(): void {
    this.began = performance.now();
    this.stats = undefined;
  }

  /** After each of the deal's searches. Like its nodes, its stats are of all of them. */
  read(engine: Engine, number: number, order: number): void {
    const { setup, seed, input, searches } = this.identity;
    const isSearch = !studyKind(this.identity);
    if (isSearch) this.stats = this.stats ? addStats(this.stats, engine.takeStats()) : engine.takeStats();
    if (order < searches.length - 1) return;
    const seconds = secondsSince(this.began);
    const cells = new Uint16Array(setup.rows * setup.cols);
    this.dealer(number, cells, 0);
    const position = unpackPosition(setup, cells, 0);
    const search = searches[order];
    this.all.push({
      ...(isSearch
        ? resultOf({ position, search, timeout: undefined }, readAnswer(engine, position, search))
        : { ...asked(setup, search), ...kindFields(this.identity), deal: dealText(position) }),
      ...(!(input && isSearch) && { seed }),
      seconds,
      ...this.stats,
    });
  }
}
