import type { Command } from "commander";
import { type Claim, FichasError, formatDeal, parseDeal } from "../../../index.ts";
import { check, type FileCheck } from "../../../node.ts";
import { claimInWords } from "../../wording/certificates.ts";
import * as shared from "../options.ts";
import { examples } from "../options.ts";
import { heading } from "../render/setup.ts";
import { bad, dim, good } from "../render/style.ts";
import { Status } from "../status.ts";
import { complain, out, outputReady } from "../terminal/output.ts";

export function define(command: Command): void {
  command.description(
    "Checks certificates without the solver. All are accepted (status 0), one is rejected (1), or one is no certificate (2).",
  );
  command.argument(
    "<files...>",
    "as solve --certificate writes them, compressed or not; - is standard input",
  );
  shared.addJson(command);
  command
    .action(run)
    .addHelpText(
      "after",
      examples(
        ["solve carril --seed 1 --optimal --certificate proof.gz", "an answer, with its evidence"],
        ["check proof.gz", "see that the evidence proves it"],
      ),
    );
}

function seeded({ seed, index = 0 }: Claim): string[] {
  return [seed === undefined ? "the deal:" : `seed ${seed}, index ${index}`];
}

function describe({ file, accepted, reason, claim }: FileCheck): string {
  if (!accepted) return `${file}: ${bad("rejected:")} ${reason}.`;
  const deal = formatDeal(parseDeal(claim.game, JSON.stringify(claim)));
  return `${file}: ${good("accepted:")} ${claimInWords(claim)}.\n${dim(`  ${heading(claim, seeded(claim))}\n  ${deal}`)}`;
}

async function statusOf(file: string, { json }: shared.JsonFlag): Promise<number> {
  try {
    const result = await check(file);
    if (json) out.json(result);
    else out.line(describe(result));
    return result.accepted ? Status.ok : Status.failed;
  } catch (error) {
    if (!(error instanceof FichasError)) throw error;
    const { code, message } = error;
    if (json) out.json({ file, accepted: false, reason: message, error: { code, message } });
    complain(message);
    return Status.badInput;
  }
}

async function run(files: string[], flags: shared.JsonFlag): Promise<void> {
  let worst: number = Status.ok;
  for (const file of files) {
    worst = Math.max(worst, await statusOf(file, flags));
    process.exitCode = worst;
    await outputReady();
  }
}
