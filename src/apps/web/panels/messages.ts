// What the line under the board says, and what it offers to do next.

import { type Blame, formatTile, type Grade, type Tile } from "../../../browser.ts";
import { type Advice, advice, stop, type Work, work } from "../state/activity.ts";
import { ask, askGrade, askValues } from "../state/advisor.ts";
import { dealWinnable, newDeal } from "../state/dealer.ts";
import { isPlaying, pause, playBack } from "../state/playback.ts";
import { gameWords } from "../state/preferences.ts";
import { attempt, chosen, ending, jump, match, position, refusal, sights, steps } from "../state/table.ts";
import type { Words } from "../words/en.ts";
import { sayMove, sayRefusal, sayValue } from "../words/phrases.ts";

type Action = readonly [label: string, act: () => void];

/** After so many deals in vain, the page says that the search may never end. */
const MANY_TRIED = 250;

export interface Message {
  readonly tone: "plain" | "good" | "bad" | "hint" | "busy";
  readonly sentences: readonly (string | false | undefined)[];
  /** Figures that change too often to be read aloud. */
  readonly figures?: readonly (string | false | undefined)[];
  readonly tile?: Tile;
  readonly actions?: readonly (Action | false | undefined)[];
}

function ofWork({ advice: say, page }: Words, doing: Work): Message {
  const busy = { tone: "busy", actions: [[page.stop, stop]] } as const;
  if (doing.kind === "blaming") return { ...busy, sentences: [say.blaming] };
  if (doing.kind === "grading") return { ...busy, sentences: [say.grading] };
  if (doing.kind === "dealing") {
    const { depth, difficulty, tried } = doing;
    const sentence = depth === undefined ? say.dealing(difficulty) : say.dealingWithin(depth, difficulty);
    return {
      ...busy,
      sentences: [sentence, tried >= MANY_TRIED && say.perhapsNone],
      figures: [say.tried(tried)],
    };
  }
  const { length = 0, lowerBound = 0, nodes = 0 } = doing.progress ?? {};
  const figures = [
    length > 0 && say.best(length),
    lowerBound > 0 && say.bound(lowerBound),
    nodes > 0 && say.searched(nodes),
  ];
  return { ...busy, sentences: [say.searching], figures };
}

function ofChoice({ status }: Words, cell: number): Message {
  const tile = position.value.cells[cell] as Tile;
  const { total = 0 } = sights.value;
  const pips = tile[0] + tile[1];
  const isAlone = !steps.value.flat().includes(cell);
  const sentence = status.chosen(formatTile(tile), pips, total - pips, total);
  return { tone: "plain", tile, sentences: [sentence, isAlone && status.noPartner] };
}

function ofBlame(say: Words, { losingMove, firstLost }: Blame): string | false {
  const { positions, moves, at } = match.value;
  if (!firstLost) return at > 0 && say.advice.lostFromStart;
  if (!losingMove) return say.advice.lostBy(firstLost);
  return say.advice.lostAt(losingMove, sayMove(say, positions[losingMove - 1], moves[losingMove - 1]));
}

function wayOut({ advice: say }: Words, { lastWon }: Blame): Action {
  return lastWon === null ? [say.dealWinnable, () => dealWinnable()] : [say.goBack, () => jump(lastWon)];
}

function ofValues(words: Words, { analysis, showsLengths }: Extract<Advice, { kind: "values" }>): Message {
  const { advice: say, status } = words;
  const { verdict, depth, choices } = analysis;
  if (verdict === "lost") {
    if (typeof depth === "number") return { tone: "plain", sentences: [say.lostWithin(depth)] };
    return { tone: "bad", sentences: [say.lost], actions: [[status.whereLost, () => ask("check")]] };
  }
  const values = choices.map(
    (choice) => `${sayMove(words, position.value, choice.move)}: ${sayValue(words, choice, showsLengths)}.`,
  );
  const mayGoOn = choices.some((choice) => choice.verdict === "unknown" && choice.reason === "nodes");
  return {
    tone: "plain",
    sentences: [typeof depth === "number" && say.valuesWithin(depth), ...values],
    actions: [mayGoOn && [say.longer, () => askValues({ patient: true })]],
  };
}

function ofAnswer(words: Words, answer: Extract<Advice, { kind: "answer" }>): Message {
  const { question, result, blame, unlimited } = answer;
  const { advice: say, controls } = words;
  const { verdict, length, optimal, lowerBound, upperBound, depth, reason, jam } = result;
  const longer: Action | false = reason === "nodes" && [say.longer, () => ask(question, { patient: true })];
  const actions = [Boolean(length) && ([controls.playBack, playBack] as const), longer];
  if (verdict === "won") {
    if (question === "check")
      return {
        tone: "good",
        sentences: [typeof depth === "number" ? say.winnableWithin(depth) : say.winnable],
      };
    const proof =
      lowerBound !== undefined &&
      (optimal ? say.shortest : question === "optimal" && say.unproved(lowerBound));
    return { tone: "good", sentences: [say.line(length ?? 0), proof], actions };
  }
  const pairs = length !== null && (optimal ? say.mostPairs(length) : say.somePairs(length, upperBound));
  if (verdict === "unknown") {
    const open = unlimited === "won" ? say.unknownWithin(depth as number) : say.unknown;
    return { tone: "plain", sentences: [open, reason && say.reasons[reason], pairs], actions };
  }
  if (typeof depth === "number") {
    const beyond = unlimited === "won" ? say.longerWin : say.longerUnknown;
    return { tone: "plain", sentences: [say.lostWithin(depth), beyond] };
  }
  return {
    tone: "bad",
    sentences: [say.lost, blame && ofBlame(words, blame), pairs, jam && say.jam],
    actions: [...actions, blame && wayOut(words, blame)],
  };
}

function ofGrade({ advice: say }: Words, { verdict, difficulty, wins, games, reason }: Grade): Message {
  if (difficulty)
    return { tone: "plain", sentences: [say.graded(difficulty), say.playerWins(wins ?? 0, games)] };
  if (verdict === "lost")
    return {
      tone: "bad",
      sentences: [say.lostUngraded],
      actions: [[say.dealWinnable, () => dealWinnable()]],
    };
  return {
    tone: "plain",
    sentences: [say.unknownUngraded, reason && say.reasons[reason]],
    actions: [reason === "nodes" && [say.longer, () => askGrade({ patient: true })]],
  };
}

export function currentMessage(say: Words): Message {
  const said = advice.value;
  const { status } = say;
  if (work.value) return ofWork(say, work.value);
  if (refusal.value) return { tone: "bad", sentences: [sayRefusal(say, position.value, refusal.value)] };
  if (chosen.value !== undefined) return ofChoice(say, chosen.value);
  if (isPlaying.value)
    return { tone: "plain", sentences: [status.playing], actions: [[say.controls.pause, pause]] };
  if (said?.kind === "failure") return { tone: "bad", sentences: [] };
  if (said?.kind === "stopped") return { tone: "plain", sentences: [say.advice.reasons.cancelled] };
  if (said?.kind === "answer") return ofAnswer(say, said);
  if (said?.kind === "values") return ofValues(say, said);
  if (said?.kind === "grade") return ofGrade(say, said.grade);
  if (said?.kind === "hint") {
    const sentences = [say.advice.hint(sayMove(say, position.value, said.move))];
    return { tone: "hint", sentences, actions: [[say.advice.playIt, () => attempt(said.move)]] };
  }
  if (ending.value === "won") {
    return {
      tone: "good",
      sentences: [status.won(match.value.at)],
      actions: [[say.controls.newDeal, () => newDeal()]],
    };
  }
  if (ending.value === "stuck") {
    return { tone: "bad", sentences: [status.stuck], actions: [[status.whereLost, () => ask("check")]] };
  }
  return { tone: "plain", sentences: [gameWords(position.value).task(position.value)] };
}
