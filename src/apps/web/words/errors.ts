// Errors in the page's language. Their own messages are English and speak of flags, so none is shown.

import { describeProblem, FichasError } from "../../../browser.ts";
import type { Words } from "./en.ts";

export interface Said {
  readonly lead: string;
  readonly cause?: string | undefined;
}

/** The problems of which their code would give a wrong idea. */
const LEADS: Readonly<Partial<Record<string, keyof Words["errors"]>>> = {
  "link-version": "newerLink",
  "never-won": "noDeal",
  "always-easy": "noDeal",
  "none-found": "noDeal",
};

export function sayError({ errors, language }: Words, error: unknown): Said {
  if (!(error instanceof FichasError)) return { lead: errors.other };
  const { code, problem } = error;
  const lead = errors[LEADS[problem?.kind ?? ""] ?? code];
  return { lead: lead ?? errors.other, cause: problem && describeProblem(problem, language) };
}
