import { dealText } from "../games/canonical.ts";
import type { Position } from "../games/position.ts";
import { gameOf, setupOf } from "../games/setup.ts";
import { withGrade, withLineCount } from "./appraisal.ts";
import { type Asked, asked } from "./asked.ts";
import { type Answer, hasLine, immediateAnswer, readAnswer, upperBoundOf } from "./engine/answer.ts";
import type { Engine, Job, Verdict } from "./engine/engine.ts";
import type { Search } from "./engine/search.ts";
import { noStats } from "./engine/stats.ts";
import { CLOCK_DEALS, type Slicer, TURN_MS } from "./pool/slicer.ts";
import type { TaskKind } from "./pool/task.ts";

export type SolveResult = Asked & { readonly deal: string } & Answer;

/** What is proved so far. */
export interface SolveProgress {
  readonly verdict: Verdict;
  /** Of the best line, once there is one. */
  readonly length?: number;
  readonly lowerBound?: number;
  readonly upperBound?: number;
  readonly nodes: number;
  readonly seconds: number;
  /** Once lines are being counted: so many so far. */
  readonly counted?: number;
}

export interface Problem {
  readonly position: Position;
  readonly search: Search;
  /** Seconds. */
  readonly timeout: number | undefined;
  /** What a shared search has answered, and is only to be added to. */
  readonly found?: Answer;
}

/**
 * News of a slow deal, the one at `offset`. Its task will end with it, so the deals behind it are free
 * for other workers. The first report brings the results before it.
 */
export interface SlowDeal {
  readonly offset: number;
  readonly progress: SolveProgress;
  readonly earlier?: readonly SolveResult[];
}

const REPORT_MS = 100;
/** A task of quick deals ends after this long, and leaves the rest to be shared out afresh. */
const TASK_MS = 50;

interface Prepared {
  readonly job: Job;
  readonly asked: Asked;
  /** By verdict: a result, and the keys of its answer, which the next mostly shares. */
  readonly earlier: { [Key in Verdict]?: { readonly keys: readonly string[]; readonly result: SolveResult } };
}

/** Problems share a search only if they share a setup. */
const prepared = new WeakMap<Search, Prepared>();

function preparedFor({ position, search }: Problem): Prepared {
  let known = prepared.get(search);
  if (!known) {
    const setup = setupOf(position);
    known = { job: { setup, search, keepLine: true }, asked: asked(setup, search), earlier: {} };
    prepared.set(search, known);
  }
  return known;
}

function hasKeys(object: object, keys: readonly string[]): boolean {
  let count = 0;
  for (const key in object) if (key !== keys[count++]) return false;
  return count === keys.length;
}

export function resultOf(problem: Problem, found: Answer): SolveResult {
  const { asked: question, earlier } = preparedFor(problem);
  const deal = dealText(problem.position);
  const alike = earlier[found.verdict];
  // V8 copies an object and overwrites its fields in a third of the time that it takes to add them.
  if (alike && hasKeys(found, alike.keys)) return Object.assign({ ...alike.result, deal }, found);
  const result = Object.assign({}, question, { deal }, found);
  earlier[found.verdict] = { keys: Object.keys(found), result: Object.assign({}, result) };
  return result;
}

/** To a microsecond. */
export const secondsSince = (began: number): number => Math.round((performance.now() - began) * 1000) / 1e6;

/** Passes on each improvement, and otherwise a report every so often. */
export function newsOnly(report: (news: SolveProgress) => void): (progress: SolveProgress) => void {
  let lastNews = "";
  let lastReport = 0;
  return (progress) => {
    const elapsed = progress.seconds * 1000;
    const news = `${progress.verdict} ${progress.length} ${progress.lowerBound} ${progress.upperBound}`;
    if (elapsed < TURN_MS || (news === lastNews && elapsed - lastReport < REPORT_MS)) return;
    [lastNews, lastReport] = [news, elapsed];
    report(progress);
  };
}

function progressOf(engine: Engine, { position, search }: Problem, elapsedMs: number): SolveProgress {
  const { verdict, length, lowerBound, upperBound, nodes } = engine.outcome(0);
  return {
    verdict,
    ...(hasLine(position, search, verdict) && { length }),
    ...(gameOf(position).objective.hasLowerBound && { lowerBound }),
    ...upperBoundOf(position, search, upperBound),
    nodes,
    seconds: elapsedMs / 1000,
  };
}

/** Takes up the problem. Without an answer, the engine is left in it. */
function quickAnswer(problem: Problem, slicer: Slicer): Answer | undefined {
  const { position, search } = problem;
  const { engine } = slicer;
  engine.configure(preparedFor(problem).job);
  engine.loadPosition(position);
  const found = slicer.finishAtOnce(1) ? readAnswer(engine, position, search) : undefined;
  // Asked last, since to read a position's frozen cells costs about as much as a quick search.
  return found && found.length !== 0 ? found : (immediateAnswer(position, search) ?? found);
}

async function slowAnswer(
  problem: Problem,
  slicer: Slicer,
  report: (news: SolveProgress) => void,
): Promise<Answer> {
  const { position, search, timeout = Infinity } = problem;
  const { engine } = slicer;
  const began = performance.now();
  const tell = newsOnly(report);
  const onTurn = (): void => tell(progressOf(engine, problem, performance.now() - began));

  const finished = await slicer.finish(1, { deadline: began + timeout * 1000, onTurn });
  if (finished === 0) engine.abandon(slicer.cancelled ? "cancelled" : "timeout");
  return readAnswer(engine, position, search);
}

/** A job is prepared once, at no one deal's cost. */
function startClock(problem: Problem, engine: Engine): number {
  engine.configure(preparedFor(problem).job);
  return performance.now();
}

function withStats({ position, search }: Problem, found: Answer, began: number, engine: Engine): Answer {
  // A position that is won already may never have reached the engine.
  return {
    ...found,
    seconds: secondsSince(began),
    ...(found.nodes > 0 ? engine.takeStats() : noStats(position, search)),
  };
}

export const isAppraised = ({ countLines, grade }: Search): boolean => Boolean(countLines || grade);

/** With whichever of stats, a count and a grade were asked for. */
async function fullAnswer(
  problem: Problem,
  slicer: Slicer,
  report: (news: SolveProgress) => void,
): Promise<Answer> {
  const { position, search, timeout = Infinity } = problem;
  const began = startClock(problem, slicer.engine);
  let found = problem.found ?? quickAnswer(problem, slicer) ?? (await slowAnswer(problem, slicer, report));
  if (search.stats && !problem.found) found = withStats(problem, found, began, slicer.engine);
  if (search.countLines) {
    const { verdict, moves, seconds } = found;
    const [tell, countBegan] = [newsOnly(report), performance.now()];
    const onTurn = (): void =>
      tell({
        verdict,
        length: moves.length,
        nodes: slicer.engine.outcome(0).nodes,
        seconds: secondsSince(began),
        counted: slicer.engine.counted().count,
      });
    found = await withLineCount(position, search, found, slicer, {
      deadline: began + timeout * 1000,
      onTurn,
    });
    if (seconds !== undefined) found = { ...found, seconds: secondsSince(countBegan - seconds * 1000) };
  }
  return search.grade ? withGrade(position, search, found, slicer) : found;
}

/** Solves the first of the problems, and as many more as come quickly. */
export const solveTask: TaskKind<readonly Problem[], SolveResult[], SlowDeal> = {
  name: "solve",

  async run(problems, slicer, report) {
    const results: SolveResult[] = [];
    const opened = performance.now();
    let slow = false;
    const onSlow = (progress: SolveProgress): void => {
      report({ offset: results.length, progress, ...(!slow && { earlier: [...results] }) });
      slow = true;
    };
    for (const problem of problems) {
      const found =
        problem.search.stats || isAppraised(problem.search)
          ? await fullAnswer(problem, slicer, onSlow)
          : (quickAnswer(problem, slicer) ?? (await slowAnswer(problem, slicer, onSlow)));
      results.push(resultOf(problem, found));
      if (slow || (results.length % CLOCK_DEALS === 0 && performance.now() - opened > TASK_MS)) break;
    }
    return results;
  },
};
