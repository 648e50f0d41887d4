import type { Command } from "commander";
import {
  FichasError,
  formatDeal,
  type GameName,
  jsonWriter,
  legalMoves,
  type Position,
  play,
  type RecordCheck,
  type Verification,
  verify,
  verifyRecordBatches,
} from "../../../index.ts";
import { fileSource } from "../../../node.ts";
import { counted, grouped } from "../../wording/numbers.ts";
import { quoted } from "../../wording/text.ts";
import * as shared from "../options.ts";
import { examples } from "../options.ts";
import { drawBoard } from "../render/board.ts";
import { heading } from "../render/setup.ts";
import { bad, bold, dim, good, paragraphs, unsure, wrapped } from "../render/style.ts";
import { movesFrom, onlyDeal } from "../source.ts";
import { Status } from "../status.ts";
import { complain, out, outputReady } from "../terminal/output.ts";

interface Flags extends shared.SetupFlags, shared.SeedFlags, shared.JsonFlag {
  readonly moves?: string;
}

export function define(command: Command): void {
  command.description(
    "Replays a line by the rules: it wins (status 0), or is unfinished or illegal (1). Without --moves, holds the line of each record in the file to that record.",
  );
  command.option(
    "--moves <moves>",
    "a list of moves, or a plan or a model for the deal's export; - is standard input",
  );
  shared.addOneDeal(command);
  shared.addJson(command);
  command
    .action(run)
    .addHelpText(
      "after",
      examples(
        ['verify carril table.txt --moves "4|3 5|1 2|6"', "a Carril move is the tile that slides"],
        ['verify suma --seed 1 --moves "6|2+3|1, 6|6+0|0"', "a Suma move is a pair"],
        ["verify carril --seed 1 --moves - < sas_plan", "a planner's answer"],
        ["verify suma answers.csv", "the moves of every record"],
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

async function verifyOne(
  game: GameName,
  file: string | undefined,
  text: string,
  flags: Flags,
): Promise<void> {
  const readMoves = movesFrom(text, [file]);
  const { position, origin } = await onlyDeal(game, file, flags, "A line is verified against");
  const moves = await readMoves(position);
  const result = verify(position, moves);
  process.exitCode = result.status === "won" ? Status.ok : Status.failed;
  if (flags.json) return out.json({ ...result, ...origin });
  const reached = moves.slice(0, result.length).reduce((before, move) => play(before, move), position);
  const board = drawBoard(reached, { cells: result.illegal?.cells ?? [], blame: true });
  const title = `${heading(position, origin)} · after ${counted(result.length, "move")}`;
  out.line(paragraphs(`${title}\n${dim(formatDeal(reached))}`, board, describe(result, reached)));
}

function describeCheck({
  line,
  id,
  status,
  length,
  illegal,
  contradiction,
  accepted,
}: Extract<RecordCheck, Verification>): string {
  const place = `line ${line}${id === undefined ? "" : `, id ${quoted(id)}`}`;
  if (illegal)
    return `${place}: ${bad(`move ${illegal.number}, ${illegal.move}, is illegal:`)} ${illegal.reason}.`;
  if (contradiction) return `${place}: ${bad("contradicts itself:")} ${contradiction}.`;
  if (status === "won") return `${place}: wins in ${counted(length, "move")}.`;
  const played = length === 0 ? "has no line" : `has a legal line of ${counted(length, "move")}`;
  return `${place}: ${accepted ? `${played}, and claims no win.` : unsure(`${played}, and does not win.`)}`;
}

async function verifyAll(game: GameName, file: string, flags: Flags): Promise<void> {
  const writer = jsonWriter();
  const tally = { accepted: 0, rejected: 0, unreadable: 0 };
  function report(check: RecordCheck): void {
    if (check.error) {
      const { code, message } = check.error;
      if (flags.json) out.json({ ...check, error: { code, message } });
      complain(message);
    } else if (flags.json) out.record(writer, check);
    else out.line(describeCheck(check));
    tally[check.error ? "unreadable" : check.accepted ? "accepted" : "rejected"]++;
    if (!check.accepted) process.exitCode = tally.unreadable > 0 ? Status.badInput : Status.failed;
  }
  for await (const batch of verifyRecordBatches(game, fileSource(file), shared.setupFlags(flags))) {
    for (const check of batch) {
      report(check);
      if (out.isFull) await outputReady();
    }
  }
  if (flags.json) return;
  const counts = Object.entries(tally).flatMap(([name, count]) =>
    count > 0 ? `${grouped(count)} ${name}` : [],
  );
  out.line(
    `\n${bold(`${counted(tally.accepted + tally.rejected + tally.unreadable, "record")}: ${counts.join(", ")}.`)}`,
  );
}

async function run(game: GameName, file: string | undefined, flags: Flags): Promise<void> {
  if (flags.moves !== undefined) return verifyOne(game, file, flags.moves, flags);
  const advice = "Give the line with --moves, or else only a file of records that hold theirs.";
  if (file === undefined || flags.seed !== undefined || flags.index !== undefined)
    throw new FichasError("bad-option", advice);
  await verifyAll(game, file, flags).catch((error) => {
    throw error.problem?.kind === "no-record"
      ? new FichasError("bad-option", `${error.message} ${advice}`)
      : error;
  });
}
