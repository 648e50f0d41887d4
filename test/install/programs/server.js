// A Node program that uses both entry points. It has no top-level await, so that it can become CommonJS.

import * as fichas from "fichas";
import { readStudyFiles, runWorker, sweep } from "fichas/node";
import { exercise } from "./exercise.js";

async function main() {
  let threads = 0;
  process.on("worker", (worker) => worker.once("message", () => threads++));
  const findings = await exercise(fichas);
  const workers = threads;

  await sweep({ game: "suma", deals: 500_000, seed: 1, workers: 2, out: "study.json" });
  const [{ won: saved }] = await readStudyFiles(["study.json"]);
  // Without its packages, the queue gives up before it connects.
  const refusal = await runWorker({ redis: "redis://127.0.0.1" }).catch((error) => error);
  const queue = refusal instanceof fichas.FichasError && refusal.code;
  console.log(JSON.stringify({ findings, workers, saved, queue }));
}

main();
