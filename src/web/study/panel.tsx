import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type StudyResult, studiesToCsv, studyCommand } from "../../browser.ts";
import { decimalsFor } from "../../wording/numbers.ts";
import { titleOf } from "../../wording/setup.ts";
import { Button, Problem } from "../panels/widgets.tsx";
import { words } from "../state/preferences.ts";
import { position } from "../state/table.ts";
import { saySetup } from "../words/phrases.ts";
import { StudyForm } from "./form.tsx";
import { runningStudy, studyError, studyResult } from "./state.ts";

interface ResultProps {
  readonly result: StudyResult;
}

function download(result: StudyResult): void {
  const { game, suits, rows, cols, seed } = result;
  const link = document.createElement("a");
  link.href = `data:text/csv;charset=utf-8,${encodeURIComponent(studiesToCsv([result]))}`;
  link.download = `${game}-${suits}-${rows}x${cols}-seed-${seed}.csv`;
  link.click();
}

function LazyCharts({ result }: ResultProps): JSX.Element | null {
  const [loaded, setLoaded] = useState<typeof import("./charts.tsx") | Error>();
  useEffect(() => {
    import("./charts.tsx").then(setLoaded, setLoaded);
  }, []);
  if (loaded instanceof Error) return <Problem lead={words.value.study.noCharts} error={loaded} />;
  return loaded ? <loaded.Charts result={result} /> : null;
}

function Figures({ result }: ResultProps): JSX.Element {
  const { study: say, numbers } = words.value;
  const { rate, interval, depth } = result;
  const percent = (share: number): string => numbers.percent(share, decimalsFor(interval));
  return (
    <div class="figures">
      <p class="estimate">
        <span>{typeof depth === "number" ? say.rateWithin(depth) : say.rate}</span>
        <strong>{percent(rate)}</strong>
        <span>{say.interval(percent(interval[0]), percent(interval[1]))}</span>
      </p>
      <dl>
        {(["won", "lost", "unknown"] as const).map((verdict) => (
          <div key={verdict}>
            <dt>{say[verdict]}</dt>
            <dd>{numbers.count(result[verdict])}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Outcome({ result }: ResultProps): JSX.Element {
  const say = words.value;
  const { game, seed, deals, requested, seconds, stopped } = result;
  const isRunning = Boolean(runningStudy.value);
  const facts = [
    titleOf({ game }),
    ...saySetup(say, result, { seed, index: 0 }),
    say.study.progress(deals, requested),
    deals >= seconds && say.study.speed(deals / seconds),
    stopped && say.study.stopped,
  ];
  return (
    <div class="outcome" aria-live={isRunning ? "off" : "polite"}>
      {deals > 0 && <Figures result={result} />}
      <progress max={requested} value={deals} aria-label={say.study.deals} />
      <small>{facts.filter(Boolean).join(" · ")}</small>
      {deals > 0 && <LazyCharts result={result} />}
      {deals > 0 && !isRunning && (
        <footer>
          <p>
            <small>{say.study.command}</small>
            <code>{studyCommand({ ...result, requested: deals })}</code>
          </p>
          <Button icon="download" label={say.study.download} onClick={() => download(result)} />
        </footer>
      )}
    </div>
  );
}

export function Study(): JSX.Element {
  const say = words.value;
  const { game } = position.value;
  const result = studyResult.value;
  return (
    <section class="card study" aria-label={say.study.title}>
      <h2>{say.study.title}</h2>
      <p>{say.study.about(`${titleOf({ game })} (${saySetup(say, position.value).join(", ")})`)}</p>
      <StudyForm key={game} game={game} />
      {studyError.value !== undefined && <Problem error={studyError.value} />}
      {result ? (
        <Outcome result={result} />
      ) : (
        runningStudy.value && <p class="outcome">{say.study.waiting}</p>
      )}
    </section>
  );
}
