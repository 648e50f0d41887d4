import { flagsIn } from "../text.js";

const TINY = "1|0 . / 3|3 2|1";
const JAMMED = "6|1 5|2 5|0 . / 2|1 1|0 4|2 0|4 / 5|3 1|4 3|4 0|2 / 6|6 2|6 4|6 5|6";
const SMALL = "carril --rows 3 --cols 4 --seed 1";
const BENCH = 'bench --filter "suma 7 4x7 optimal"';

/** A command, or a command and its standard input. */
const samples = ({ print }) => [
  `deal ${SMALL} --upright --index 5 --count 2 --json`,
  "deal suma --suits 6 --leave-one --no-column-sum --seed 2 --json",
  `deal ${SMALL} --winnable --depth 2x --count 2 --json`,
  "deal suma --seed 1 --count 2",
  ["solve carril - --json", `${TINY}\n${JAMMED}\n1|0 . / 3|3 1|0\n${print(`deal ${SMALL} --count 8`)}`],
  ["solve suma - --json", print("deal suma --seed 1 --count 5")],
  [
    "solve suma - --optimal --no-column-sum --leave-one --json",
    print("deal suma --suits 6 --leave-one --seed 1 --count 3"),
  ],
  ["solve carril - --optimal --max-nodes 100 --json", print(`deal ${SMALL} --count 5`)],
  [
    "solve carril - --upright --depth 3x --max-memory 64MB --json",
    print(`deal ${SMALL} --upright --count 4`),
  ],
  "solve suma --seed 1 --index 3 --max-nodes 5 --json",
  ['verify carril - --moves "2|1 up, 3|3 right, 1|0 down, 2|1 left, 3|3 up" --json', TINY],
  'verify suma --seed 1 --moves "6|5+1|0" --json',
  'verify carril --seed 1 --moves "6|5 6|6" --json',
  `study ${SMALL} --deals 50 --depth 20,none --optimal --json`,
  "study suma --seed 1 --suits 4,7 --deals 50 --optimal --max-nodes 60 --json",
  "study carril --seed 1 --rows 3 --cols 3..4 --deals 50 --depth 2x,none --csv",
  "merge shard-1.json shard-2.json stopped-shard-2.json --confidence 99% --json",
  "merge stopped-shard-2.json shard-1.json --json",
  "merge sweep.json --csv",
  `${BENCH} --compare bench.json --json`,
  "solve chess --seed 1",
  "deal suma --no-such-flag",
  "solve suma missing.txt",
  "merge suma.json depths.json",
];

/** Where a small budget leaves deals open, `truth` is the output with a full one. */
export function recordCommands(release) {
  release.print(`${BENCH} --out bench.json`);
  return samples(release).map((sample) => {
    const [command, input] = [sample].flat();
    const { status, stdout } = release.run(command, input);
    const unbounded = command.replace(/ --max-nodes \d+/, "");
    const truth = unbounded === command ? undefined : release.print(unbounded, input);
    return { command, input, status, stdout, truth };
  });
}

export function recordFlags({ print }) {
  const [, list] = /^Commands:\n(.*?)\n\n/ms.exec(print("--help"));
  const commands = list.match(/(?<=^ {2})\w+/gm).filter((command) => command !== "help");
  return ["", ...commands].map((command) => ({ command, flags: flagsIn(print(`${command} --help`)) }));
}

/** Text for people that is also input: a drawn board, and a list of moves. */
export function recordPrinted({ print, results }) {
  return [SMALL, `${SMALL} --upright --index 1`, "suma --seed 1"].map((deal) => ({
    deal,
    result: results(`solve ${deal}`)[0],
    pretty: print(`deal ${deal} --pretty`),
    solution: print(`solve ${deal}`),
  }));
}
