import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type StudyResult, studiesToCsv, studyCommand } from "../../../browser.ts";
import { chartsToCsv } from "../../report/csv.ts";
import { type Row, rowsOf } from "../../report/rows.ts";
import { decimalsFor } from "../../wording/numbers.ts";
import { titleOf } from "../../wording/setup.ts";
import { Button, Notice, Problem } from "../panels/widgets.tsx";
import { words } from "../state/preferences.ts";
import { position } from "../state/table.ts";
import { sayRate, saySetup } from "../words/phrases.ts";
import type { ChartsProps } from "./charts.tsx";
import { StudyForm } from "./form.tsx";
import { type StudyRun, studyRuns } from "./state.ts";

function Downloads({ result }: { readonly result: StudyResult }): JSX.Element {
  const say = words.value.study;
  const { game, suits, rows, cols, seed, optimal } = result;
  function button(label: string, suffix: string, csv: () => string): JSX.Element {
    function download(): void {
      const link = document.createElement("a");
      link.href = `data:text/csv;charset=utf-8,${encodeURIComponent(csv())}`;
      link.download = `${game}-${suits}-${rows}x${cols}-seed-${seed}${suffix}.csv`;
      link.click();
    }
    return <Button icon="download" label={label} onClick={download} />;
  }
  return (
    <div class="downloads">
      {optimal && button(say.download, "-charts", () => chartsToCsv(result))}
      {button(optimal ? say.downloadTotals : say.download, "", () => studiesToCsv([result]))}
    </div>
  );
}

/** A browser would also break a line after any hyphen. */
function Command({ text }: { readonly text: string }): JSX.Element {
  return (
    <code>{text.split(/( )/).map((word, at) => (word === " " ? word : <span key={at}>{word}</span>))}</code>
  );
}

function LazyCharts(props: ChartsProps): JSX.Element | null {
  const [loaded, setLoaded] = useState<typeof import("./charts.tsx") | Error>();
  useEffect(() => {
    import("./charts.tsx").then(setLoaded, setLoaded);
  }, []);
  if (loaded instanceof Error) return <Notice lead={words.value.study.noCharts} />;
  return loaded ? <loaded.Charts {...props} /> : null;
}

function Figures({ row }: { readonly row: Row }): JSX.Element {
  const { study: say, numbers } = words.value;
  const { study, rate, interval, depth } = row;
  const percent = (share: number): string => numbers.percent(share, decimalsFor(interval));
  return (
    <div class="figures">
      <p class="estimate">
        <span>{sayRate(words.value, study, depth)}</span>
        <strong>{rate === null ? "–" : percent(rate)}</strong>
        <span>{say.interval(percent(interval[0]), percent(interval[1]))}</span>
      </p>
      <dl>
        {(["won", "lost", "unknown"] as const).map((verdict) => (
          <div key={verdict}>
            <dt>{verdict === "lost" && depth !== null ? say.notWithin : say[verdict]}</dt>
            <dd>{numbers.count(row[verdict])}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Outcome({ run: { result, estimates, error, stop } }: { readonly run: StudyRun }): JSX.Element {
  const say = words.value;
  if (error !== undefined && !result) return <Problem error={error} />;
  if (!result) return <p class="outcome">{stop ? say.study.waiting : say.advice.reasons.cancelled}</p>;
  const { seed, deals, requested, seconds, stopped } = result;
  const facts = [
    say.study.progress(deals, requested),
    deals >= seconds && say.study.speed(deals / seconds),
    stopped && say.study.stopped,
  ];
  return (
    <div class="outcome" aria-live={stop ? "off" : "polite"}>
      {error !== undefined && <Problem error={error} />}
      <h3>{[titleOf(result), ...saySetup(say, result, { seed, index: 0 })].join(" · ")}</h3>
      {rowsOf(result).map((row) => (
        <Figures key={row.depth} row={row} />
      ))}
      <progress max={requested} value={deals} aria-label={say.study.deals} />
      <small>{facts.filter(Boolean).join(" · ")}</small>
      <LazyCharts result={result} estimates={estimates} />
      {!stop && (
        <footer>
          <p>
            <small>{say.study.command}</small>
            <Command text={studyCommand({ ...result, requested: deals })} />
          </p>
          <Downloads result={result} />
        </footer>
      )}
    </div>
  );
}

export function Study(): JSX.Element {
  const say = words.value;
  const { game } = position.value;
  const run = studyRuns.value[game];
  return (
    <section class="card study" aria-label={say.study.title}>
      <h2>{say.study.title}</h2>
      <p>{say.study.about(`${titleOf({ game })} (${saySetup(say, position.value).join(", ")})`)}</p>
      <StudyForm key={game} game={game} />
      {run && <Outcome run={run} />}
    </section>
  );
}
