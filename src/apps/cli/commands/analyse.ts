import type { Command } from "commander";
import {
  type Analysis,
  analyse,
  type Choice,
  describeMove,
  formatDeal,
  type GameName,
  isWon,
  type Move,
  type OptionsOf,
  type Position,
  play,
} from "../../../index.ts";
import { compact, counted, duration } from "../../wording/numbers.ts";
import { wordsOf } from "../../wording/setup.ts";
import * as shared from "../options.ts";
import { examples } from "../options.ts";
import { drawBoard } from "../render/board.ts";
import { heading } from "../render/setup.ts";
import { bad, dim, good, paragraphs, unsure, wrapped } from "../render/style.ts";
import { shortfall } from "../render/verdict.ts";
import { movesFrom, onlyDeal } from "../source.ts";
import { interruptSignal } from "../terminal/interrupt.ts";
import { out } from "../terminal/output.ts";
import { Progress } from "../terminal/progress.ts";

interface Flags
  extends shared.SetupFlags,
    shared.SeedFlags,
    shared.JsonFlag,
    Omit<OptionsOf<"analyse">, "moves"> {
  readonly moves?: string;
}

const STYLES = { won: good, lost: bad, unknown: unsure };

export function define(command: Command): void {
  command.description(
    "Says of each legal move whether it still wins, and of a line that was played, which move lost the game.",
  );
  shared.addOneDeal(command);
  shared.addOptions(command, "analyse");
  shared.addJson(command);
  command
    .action(run)
    .addHelpText(
      "after",
      examples(
        ["analyse carril --seed 1 --optimal", "the shortest win that begins with each move"],
        [
          'analyse suma table.txt --moves "6|2+3|1, 6|6+0|0"',
          "what is left after these, or where it went wrong",
        ],
      ),
    );
}

function describeValue({ verdict, depth }: Analysis, reached: Position): string {
  const within = typeof depth === "number" ? ` within ${counted(depth, "more move")}` : "";
  if (verdict === "won") return good(isWon(reached) ? "Won already." : `It can be won${within}.`);
  if (verdict === "unknown") return unsure("Unknown: no win was found, and none was ruled out.");
  return bad(isWon(reached) ? "Won, but not within the depth." : `It cannot be won${within}.`);
}

function describeBlame(
  { losingMove, lastWon, firstLost }: Analysis,
  positions: Position[],
  moves: Move[],
): string {
  if (losingMove)
    return `Move ${losingMove}, ${describeMove(positions[losingMove - 1], moves[losingMove - 1])}, lost the game.`;
  if (firstLost === 0) return "That was so from the start, and no move is to blame.";
  const known = [
    typeof lastWon === "number" && `It could be won after ${counted(lastWon, "move")}.`,
    firstLost && `It was lost after ${counted(firstLost, "move")}.`,
  ];
  return wrapped([...known, "No move is proved to have lost it."].filter(Boolean).join(" "));
}

function describeChoice(
  { verdict, length, optimal }: Choice,
  analysis: Analysis,
  seeksBest: boolean,
): string {
  const word = STYLES[verdict]({ won: "wins", lost: "loses", unknown: "unknown" }[verdict]);
  if (length === null || !seeksBest) return word;
  const worth =
    verdict === "won"
      ? ` in ${counted(length, "move")}`
      : `, and removes ${counted(length, wordsOf(analysis).move)}`;
  const isBest = optimal && analysis.optimal && length === analysis.length;
  return `${word}${worth}${isBest ? " (best)" : optimal ? "" : " (not proved optimal)"}`;
}

function listChoices(analysis: Analysis, reached: Position, seeksBest: boolean): string {
  const names = analysis.choices.map(({ move }) => describeMove(reached, move));
  const width = Math.max(...names.map((name) => name.length));
  const rows = analysis.choices.map(
    (choice, at) => `  ${names[at].padEnd(width)}  ${describeChoice(choice, analysis, seeksBest)}`,
  );
  return rows.join("\n") || (isWon(reached) ? "" : "No move is legal here.");
}

async function run(game: GameName, file: string | undefined, flags: Flags): Promise<void> {
  const readMoves = flags.moves === undefined ? undefined : movesFrom(flags.moves, [file]);
  const { position, origin } = await onlyDeal(game, file, flags, "An analysis is of");
  const moves = await readMoves?.(position);
  const progress = new Progress();
  const onProgress = ({ nodes }: { nodes: number }): void =>
    progress.show(["Analysing", duration(progress.seconds), `${compact(nodes)} positions`, "Ctrl-C stops"]);
  const options = { ...shared.optionsFor("analyse", flags), moves, signal: interruptSignal(), onProgress };
  const analysis = await progress.during(() => analyse(position, options));
  if (flags.json) return out.json({ ...analysis, ...origin });

  const positions = [position];
  for (const [at, move] of (moves ?? []).entries()) positions.push(play(positions[at], move));
  const reached = positions[positions.length - 1];
  const title = `${heading(position, origin)}${moves ? ` · after ${counted(moves.length, "move")}` : ""}`;
  const blame =
    moves?.length && analysis.verdict !== "won" ? `\n${describeBlame(analysis, positions, moves)}` : "";
  const { reason } = [...analysis.choices, analysis].find((each) => each.reason) ?? {};
  out.line(
    paragraphs(
      `${title}\n${dim(formatDeal(reached))}`,
      drawBoard(reached),
      describeValue(analysis, reached) + blame,
      listChoices(analysis, reached, flags.optimal ?? false),
      reason && wrapped(shortfall({ ...analysis, reason })),
      dim(`${counted(analysis.nodes, "position")} searched`),
    ),
  );
}
