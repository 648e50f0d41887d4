// The one search that the table is waiting for, and what the last one had to say.

import { batch, effect, signal } from "@preact/signals";
import type { Difficulty, Grade, Move, SolveProgress, SolveResult, Verdict } from "../../browser.ts";
import type { Blame } from "../model/blame.ts";
import { position } from "./table.ts";

export type Question = "hint" | "check" | "solution" | "optimal";

export type Work =
  | { readonly kind: "solving"; readonly progress?: SolveProgress }
  | { readonly kind: "blaming" }
  | { readonly kind: "grading" }
  | {
      readonly kind: "dealing";
      readonly depth: number | undefined;
      readonly difficulty: Difficulty | undefined;
      readonly tried: number;
    };

export type Advice =
  | { readonly kind: "hint"; readonly move: Move }
  | {
      readonly kind: "answer";
      readonly question: Question;
      readonly result: SolveResult;
      readonly blame?: Blame | undefined;
      /** When there is no win within the depth: the verdict without it. */
      readonly unlimited?: Verdict | undefined;
    }
  | { readonly kind: "grade"; readonly grade: Grade }
  | { readonly kind: "stopped" }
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

function dismiss(): void {
  running?.abort();
  running = undefined;
  batch(() => {
    work.value = undefined;
    advice.value = undefined;
  });
}

/** The search ends with the best that it has. If it has nothing, the solver may not even have loaded. */
export function stop(): void {
  const doing = work.value;
  if (doing?.kind === "blaming" || (doing?.kind === "solving" && doing.progress)) running?.abort();
  else if (doing) {
    dismiss();
    advice.value = { kind: "stopped" };
  }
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
