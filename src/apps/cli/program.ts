import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { GAME_NAMES } from "../../index.ts";
import { titleOf, wordsOf } from "../wording/setup.ts";
import { listed } from "../wording/text.ts";
import { examples } from "./options.ts";
import { err, out } from "./terminal/output.ts";

/** A file in commands/. Its action sets `process.exitCode`, or throws a `FichasError`. */
interface CommandModule {
  define(command: Command): void;
}

const COMMANDS: readonly (readonly [name: string, summary: string, load: () => Promise<CommandModule>])[] = [
  ["deal", "print deals, one a line", () => import("./commands/deal.ts")],
  ["solve", "find a winning line, or prove that there is none", () => import("./commands/solve.ts")],
  ["analyse", "weigh every move, and find the one that lost a game", () => import("./commands/analyse.ts")],
  ["verify", "replay a line, or those of many records", () => import("./commands/verify.ts")],
  ["compare", "compare two runs on the same deals", () => import("./commands/compare.ts")],
  ["check", "check the certificate of an answer", () => import("./commands/check.ts")],
  ["export", "write a deal for a SAT solver or a planner", () => import("./commands/export.ts")],
  ["study", "measure the win rate over many deals", () => import("./commands/study.ts")],
  ["merge", "add up the shards of a study", () => import("./commands/merge.ts")],
  ["report", "turn study files into a page with charts", () => import("./commands/report.ts")],
  ["play", "play, solve and study in the browser", () => import("./commands/play.ts")],
  ["worker", "work for the studies and proofs on a Redis queue", () => import("./commands/worker.ts")],
  ["bench", "measure this machine on a fixed suite", () => import("./commands/bench.ts")],
];

const TITLES = listed(GAME_NAMES.map((game) => titleOf({ game })));
const GAMES = GAME_NAMES.map((game) => `  ${game.padEnd(7)} ${wordsOf({ game }).summary}`).join("\n");

const EXAMPLES = examples(
  ["solve carril --optimal", "a shortest line for a fresh deal"],
  ["solve suma table.txt", "the deal that you typed into a file"],
  ["study suma --deals 1M", "the win rate over a million deals"],
  ["solve --help", "a command's options and examples"],
);

/** Lists every command, and loads only the one that `args` name. */
export async function createProgram(args: readonly string[]): Promise<Command> {
  const program = new Command("fichas")
    .description(`Solves the domino solitaires ${TITLES}, and measures how often they can be won.`)
    .usage("<command> <game> [options]")
    .version(manifest.version)
    .addHelpText("after", `\nGames:\n${GAMES}\n${EXAMPLES}`)
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .configureOutput({
      writeOut: (text) => out.write(text),
      writeErr: (text) => err.write(text),
      // A misplaced URL is quoted, and may hold a password.
      outputError: (text, write) => write(text.replace(/^error:/, "fichas:").replace(/:\/\/.*@/g, "://***@")),
    })
    .showHelpAfterError("Run `fichas --help` for the commands.")
    .exitOverride();

  const wanted = args.find((arg) => arg !== "help" && !arg.startsWith("-"));
  for (const [name, summary, load] of COMMANDS) {
    const command = program.command(name).summary(summary);
    command.showHelpAfterError(`Run \`fichas ${name} --help\` for its options and some examples.`);
    if (name === wanted) (await load()).define(command);
  }
  return program;
}
