import type { Command } from "commander";
import {
  type GameName,
  legalMoves,
  type Position,
  parseMoves,
  play,
  type Verification,
  verify,
} from "../../index.ts";
import { counted } from "../../wording/numbers.ts";
import { examples } from "../help.ts";
import * as shared from "../options.ts";
import { drawBoard } from "../render/board.ts";
import { heading } from "../render/setup.ts";
import { bad, good, paragraphs, unsure, wrapped } from "../render/style.ts";
import { onlyDeal } from "../source.ts";
import { Status } from "../status.ts";
import { out } from "../terminal/output.ts";

interface Flags extends shared.SetupFlags, shared.SeedFlags, shared.JsonFlag {
  readonly moves: string;
}

export function define(command: Command): void {
  command.description(
    "Replays a line by the rules. It wins (status 0), or is unfinished or illegal (status 1).",
  );
  command.requiredOption("--moves <moves>", "apart by spaces or commas; solve's list can be pasted as it is");
  shared.addOneDeal(command);
  shared.addJson(command);
  command
    .action(run)
    .addHelpText(
      "after",
      examples(
        ['verify carril table.txt --moves "4|3 5|1 2|6"', "a Carril move is the tile that slides"],
        ['verify suma --seed 1 --moves "6|2+3|1, 6|6+0|0"', "a Suma move is a pair"],
      ),
    );
}

function describe({ status, length, illegal }: Verification, reached: Position): string {
  if (status === "won") return good(`The line wins in ${counted(length, "move")}.`);
  const verdict = illegal
    ? `${bad(`Move ${illegal.number}, ${illegal.move}, is illegal:`)} ${illegal.reason}.`
    : `${unsure("The line is unfinished:")} the game is not won after ${counted(length, "move")}.`;
  const moves = legalMoves(reached);
  return `${verdict}\n${wrapped(moves.length > 0 ? `Legal moves here: ${moves.join(", ")}` : "No move is legal here.")}`;
}

async function run(game: GameName, file: string | undefined, flags: Flags): Promise<void> {
  const moves = parseMoves(game, flags.moves);
  const { position, origin } = await onlyDeal(game, file, flags, "A line is verified against");
  const result = verify(position, moves);
  process.exitCode = result.status === "won" ? Status.ok : Status.failed;
  if (flags.json) return out.json({ ...result, ...origin });
  const reached = moves.slice(0, result.length).reduce((before, move) => play(before, move), position);
  const board = drawBoard(reached, { cells: result.illegal?.cells ?? [], blame: true });
  const title = `${heading(position, origin)} · after ${counted(result.length, "move")}`;
  out.line(paragraphs(title, board, describe(result, reached)));
}
