import { DEFAULT_BUDGETS, type Search } from "../engine/search.ts";
import { badOption, checkBoolean, checkFunction, checkInteger, refuseOption } from "../games/check.ts";
import { FichasError } from "../games/errors.ts";
import { LIMITS } from "../games/limits.ts";
import type { Setup } from "../games/position.ts";
import { gameOf, takesDepth } from "../games/setup.ts";
import type { Platform } from "./platform.ts";

/** A number of moves, so many for each tile on the board ("2.5x"), or no limit. */
export type Depth = number | `${number}x` | "none" | null;

export interface BudgetOptions {
  /** Positions searched for each deal. */
  readonly maxNodes?: number | undefined;
  /** Bytes for each worker, taken only as needed. */
  readonly maxMemory?: number | undefined;
  /** Ends the work, which then resolves with what it has. */
  readonly signal?: AbortSignal | undefined;
}

export interface SearchOptions extends BudgetOptions {
  /** Carril: a shortest line. Suma: the line that removes most pairs. */
  readonly optimal?: boolean | undefined;
  /** Seconds. */
  readonly timeout?: number | undefined;
}

export interface WorkerOptions {
  /** Threads; all cores by default. */
  readonly workers?: number | undefined;
}

export const BUDGET_KEYS: readonly string[] = ["depth", "maxNodes", "maxMemory", "signal", "onProgress"];
export const SEARCH_KEYS: readonly string[] = [...BUDGET_KEYS, "optimal", "timeout"];

const PER_TILE = /^(\d*)(?:\.(\d+))?x$/;

function checkMemory(bytes: unknown): void {
  if (!Number.isInteger(bytes)) throw badOption("maxMemory", "a whole number of bytes", bytes);
  if ((bytes as number) < LIMITS.minMemory || (bytes as number) > LIMITS.maxMemory) {
    const range = `${LIMITS.minMemory / 2 ** 20}MB to ${LIMITS.maxMemory / 2 ** 30}GB`;
    const megabytes = (bytes as number) / 2 ** 20;
    const given = Number.isInteger(megabytes) ? `${megabytes}MB` : `${bytes} bytes`;
    throw new FichasError("limit", `The memory for each worker must be from ${range}, not ${given}.`);
  }
}

/** Checks the options that mean the same for every game and size. */
export function checkSearchOptions(options: SearchOptions & { readonly onProgress?: unknown }): void {
  const { optimal, maxNodes, maxMemory, timeout, signal, onProgress } = options;
  checkBoolean("optimal", optimal, false);
  if (maxNodes !== undefined) checkInteger("maxNodes", maxNodes, 1);
  if (maxMemory !== undefined) checkMemory(maxMemory);
  if (timeout !== undefined && !(Number.isFinite(timeout) && timeout > 0)) {
    throw badOption("timeout", "a number of seconds above 0", timeout);
  }
  if (signal !== undefined && typeof signal?.addEventListener !== "function") {
    throw badOption("signal", "an AbortSignal", signal);
  }
  checkFunction("onProgress", onProgress);
}

export function resolveWorkers(platform: Platform, { workers }: WorkerOptions): number {
  return workers === undefined ? platform.cores() : checkInteger("workers", workers, 1, LIMITS.maxWorkers);
}

function resolveDepth(setup: Setup, depth: Depth | undefined): number | null {
  if (depth === undefined || depth === null) return null;
  if (!takesDepth(setup)) throw refuseOption("no-depth", { game: gameOf(setup).title });
  if (depth === "none") return null;
  if (typeof depth !== "string") return checkInteger("depth", depth, 0, LIMITS.maxDepth);
  const [, whole = "", decimals = ""] = PER_TILE.exec(depth) ?? [];
  if (!whole && !decimals)
    throw badOption("depth", 'a number of moves, a multiple like "2.5x" or "none"', depth);
  // In integers, since 8.2 × 15 falls just short of 123 in floating point.
  const tiles = BigInt(setup.rows * setup.cols - 1);
  const moves = Number((BigInt(whole + decimals) * tiles) / 10n ** BigInt(decimals.length));
  return checkInteger(`depth ${depth}, in moves,`, moves, 0, LIMITS.maxDepth);
}

/** Fills in the defaults of checked options. */
export function resolveSearch(
  setup: Setup,
  options: SearchOptions & { readonly depth?: Depth | undefined },
): Search {
  const { optimal = false, maxMemory = DEFAULT_BUDGETS.maxMemory } = options;
  const depth = resolveDepth(setup, options.depth);
  const usual = DEFAULT_BUDGETS.maxNodes[optimal ? "optimal" : depth === null ? setup.game : "depth"];
  const maxNodes = options.maxNodes ?? (options.timeout === undefined ? usual : null);
  return { optimal, depth, maxNodes, maxMemory };
}
