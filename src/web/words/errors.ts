// Errors in the page's language. Their own messages are English and speak of flags, so none is shown.

import { FichasError, type Problem } from "../../browser.ts";
import { sayProblem } from "../../wording/problems.ts";
import type { LinkError, LinkProblem } from "../model/link.ts";
import type { Words } from "./en.ts";
import { sayRefusal } from "./phrases.ts";

export interface Said {
  readonly lead: string;
  readonly cause?: string | undefined;
}

export function sayError({ errors, language }: Words, error: unknown): Said {
  if (!(error instanceof FichasError)) return { lead: errors.other };
  const { code, problem } = error;
  return { lead: errors[code] ?? errors.other, cause: problem && sayProblem(problem, language) };
}

/** Most of the library's sentences advise on a text or a form, and a link is neither. */
function refusedDeal({ link, language }: Words, problem: Problem | undefined): string | undefined {
  if (problem?.kind === "repeated-tile") return link.causes.repeated(String(problem.tile));
  const isOfFields = problem?.kind === "unknown-game" || problem?.kind === "foreign-rule";
  return isOfFields ? sayProblem(problem, language) : link.causes.impossible;
}

function linkCause(say: Words, found: LinkProblem): string | undefined {
  const { causes } = say.link;
  switch (found.kind) {
    case "version":
      return undefined;
    case "uneven":
      return causes.uneven;
    case "too-long":
      return causes.tooLong(found.most);
    case "number":
      return causes.number(found.field, found.most);
    case "not-tiles":
      return causes.notTiles(found.field, found.part);
    case "illegal":
      return causes.illegal(found.move.number, sayRefusal(say, found.position, found.move));
    case "refused":
      return refusedDeal(say, found.problem);
    default:
      return causes[found.kind](found.field);
  }
}

export function sayLinkError(say: Words, { code, problem }: LinkError): Said {
  const advice = code === "version" ? say.link.update : say.link.askAgain;
  return { lead: `${say.link[code]} ${advice}`, cause: linkCause(say, problem) };
}
