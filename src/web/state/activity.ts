// The one search that the table is waiting for, and what the last one had to say.

import { batch, effect, signal } from "@preact/signals";
import type { Move, SolveProgress, SolveResult } from "../../browser.ts";
import type { Blame } from "../model/blame.ts";
import { position } from "./table.ts";

export type Question = "hint" | "check" | "solution" | "optimal";

export type Work =
  | { readonly kind: "solving"; readonly progress?: SolveProgress }
  | { readonly kind: "blaming" }
  | { readonly kind: "dealing"; readonly tried: number };

export type Advice =
  | { readonly kind: "hint"; readonly move: Move }
  | {
      readonly kind: "answer";
      readonly question: Question;
      readonly result: SolveResult;
      readonly blame?: Blame;
    }
  | { readonly kind: "failure"; readonly error: unknown };

export const work = signal<Work | undefined>(undefined);
export const advice = signal<Advice | undefined>(undefined);

export interface Job {
  readonly signal: AbortSignal;
  report(news: Work): void;
}

/** Its result changes the page, and is dropped if the page has moved on. */
type Search = (job: Job) => Promise<() => void>;

let running: AbortController | undefined;

/** The search ends with the best that it has. */
export function stop(): void {
  running?.abort();
}

function dismiss(): void {
  stop();
  running = undefined;
  batch(() => {
    work.value = undefined;
    advice.value = undefined;
  });
}

export async function run(first: Work, search: Search): Promise<void> {
  dismiss();
  const own = new AbortController();
  running = own;
  const report = (news: Work): void => {
    if (running === own) work.value = news;
  };
  report(first);
  const conclude = await search({ signal: own.signal, report }).catch((error) => () => {
    advice.value = { kind: "failure", error };
  });
  if (running !== own) return;
  batch(() => {
    dismiss();
    conclude();
  });
}

// An answer is about one position.
effect(() => {
  if (position.value) dismiss();
});
