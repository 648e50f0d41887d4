import { checkInteger, checkKeys } from "./check.ts";
import { FichasError } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import { createPosition, type Position, type Setup, type SetupOptions } from "./position.ts";
import { gameOf, resolveSetup, SETUP_KEYS } from "./setup.ts";
import type { Cell } from "./tile.ts";
import { unpack } from "./tile.ts";

export interface DealOptions extends SetupOptions {
  /** Drawn at random when missing. */
  readonly seed?: number | undefined;
  /** The deal's place in the seed's sequence, from 0. */
  readonly index?: number | undefined;
}

export interface DealsOptions extends DealOptions {
  readonly count?: number | undefined;
}

export interface NumberedDeal {
  readonly seed: number;
  readonly index: number;
  readonly position: Position;
}

export interface DealsRequest {
  readonly setup: Setup;
  readonly seed: number;
  readonly index: number;
  readonly count: number;
}

const DEALS_KEYS: readonly string[] = [...SETUP_KEYS, "seed", "index", "count"];

/** A fresh seed, short enough to type. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 1e9);
}

export function resolveSeed(seed: number | undefined): number {
  return seed === undefined ? randomSeed() : checkInteger("seed", seed, 0);
}

export function resolveDeals(options: DealsOptions): DealsRequest {
  const { index = 0, count = 1 } = options;
  const request = {
    setup: resolveSetup(options),
    seed: resolveSeed(options.seed),
    index: checkInteger("index", index, 0),
    count: checkInteger("count", count, 0),
  };
  if (count - 1 > LIMITS.maxInteger - index) {
    throw new FichasError("limit", `Indices must stay below 2^53, and ${count} deals from ${index} do not.`);
  }
  return request;
}

/** The board in this slot, which the caller must know to be possible. */
export function unpackPosition(setup: Setup, boards: Uint16Array, slot: number): Position {
  const size = setup.rows * setup.cols;
  const cells = new Array<Cell>(size);
  const packed = new Array<number>(size);
  for (let at = 0; at < size; at++) {
    packed[at] = boards[slot * size + at];
    cells[at] = unpack(packed[at]);
  }
  return createPosition(setup, cells, packed);
}

/** Gives any deal of one sequence. */
export function positionDealer(setup: Setup, seed: number): (index: number) => NumberedDeal {
  const dealer = gameOf(setup).dealer(setup, seed);
  const packed = new Uint16Array(setup.rows * setup.cols);
  return (index) => {
    dealer(index, packed, 0);
    return { seed, index, position: unpackPosition(setup, packed, 0) };
  };
}

/** The deal that a game, size, seed and index name: the same on every machine and in every release. */
export function deal(options: DealOptions): Position {
  checkKeys(options, [...SETUP_KEYS, "seed", "index"]);
  const { setup, seed, index } = resolveDeals(options);
  return positionDealer(setup, seed)(index).position;
}

/** `count` deals from `index` on, each made when it is asked for. */
export function deals(options: DealsOptions): Iterable<NumberedDeal> {
  checkKeys(options, DEALS_KEYS);
  const { setup, seed, index, count } = resolveDeals(options);
  const dealAt = positionDealer(setup, seed);
  return {
    *[Symbol.iterator](): Generator<NumberedDeal> {
      for (let offset = 0; offset < count; offset++) yield dealAt(index + offset);
    },
  };
}
