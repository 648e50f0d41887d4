// The one search that the table is waiting for, and what the last one had to say.

import { batch, effect, signal } from "@preact/signals";
import type {
  Analysis,
  Blame,
  Difficulty,
  Grade,
  Move,
  SolveProgress,
  SolveResult,
  Verdict,
} from "../../../browser.ts";
import { depth } from "./preferences.ts";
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

/** What the page uses of a result. */
export type Found = Pick<
  SolveResult,
  "verdict" | "moves" | "length" | "optimal" | "lowerBound" | "upperBound" | "depth" | "reason" | "jam"
>;

export type Advice =
  | { readonly kind: "hint"; readonly move: Move }
  | {
      readonly kind: "answer";
      readonly question: Question;
      readonly result: Found;
      readonly blame?: Blame | undefined;
      /** When there is no win within the depth: the verdict without it. */
      readonly unlimited?: Verdict | undefined;
    }
  | { readonly kind: "values"; readonly analysis: Analysis; readonly showsLengths: boolean }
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

// And about one depth, as is a search for it. A grade knows no depth, and a search for a deal names its own.
depth.subscribe(() => {
  const [doing, said] = [work.value?.kind, advice.value?.kind];
  if (doing === "solving" || doing === "blaming" || (said && said !== "grade")) dismiss();
});
