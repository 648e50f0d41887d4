// Loaded when a study first runs, since the plotting library outweighs the rest of the page.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { StudyResult } from "../../../browser.ts";
import { convergenceChart, type Estimate } from "../../report/charts/convergence.ts";
import { depthChart, hasBand, hasDepthChart } from "../../report/charts/depth.ts";
import type { Chart, Frame } from "../../report/charts/frame.ts";
import { hasLengthChart, lengthChart } from "../../report/charts/lengths.ts";
import { lengthUnit } from "../../wording/setup.ts";
import { gameWords, language, words } from "../state/preferences.ts";
import { sayRate } from "../words/phrases.ts";

const NARROWEST = 200;

interface FigureProps extends Pick<Frame, "title" | "xLabel" | "yLabel"> {
  readonly draw: (frame: Frame) => Chart;
  readonly note?: string | false;
}

function Figure({ draw, note, ...labels }: FigureProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const locale = language.value;
  useEffect(() => {
    const element = holder.current as HTMLElement;
    // An observer reports once at the start, and then on each change of size.
    const observer = new ResizeObserver(() =>
      element.replaceChildren(
        draw({ document, locale, width: Math.max(NARROWEST, element.clientWidth), ...labels }),
      ),
    );
    observer.observe(element);
    return () => observer.disconnect();
  });
  return (
    <figure>
      <h3>{labels.title}</h3>
      <div class="chart" ref={holder} />
      {note && <figcaption>{note}</figcaption>}
    </figure>
  );
}

export interface ChartsProps {
  readonly result: StudyResult;
  readonly estimates: readonly Estimate[];
}

export function Charts({ result, estimates }: ChartsProps): JSX.Element {
  const { study: say, controls } = words.value;
  const [lengthsTitle, unit] = [gameWords(result).lengths.title, lengthUnit(result, language.value)];
  const { unproved = 0 } = result;
  return (
    <div class="charts">
      {estimates.length > 1 && (
        <Figure
          title={say.convergence}
          xLabel={say.deals}
          yLabel={sayRate(words.value, result, result.depth)}
          draw={(frame) => convergenceChart(estimates, frame)}
        />
      )}
      {hasDepthChart(result) && (
        <Figure
          title={say.curve}
          xLabel={controls.depth}
          yLabel={say.rate}
          note={hasBand(result) && say.band}
          draw={(frame) => depthChart(result, frame)}
        />
      )}
      {hasLengthChart(result) && (
        <Figure
          title={lengthsTitle}
          xLabel={unit}
          yLabel={say.deals}
          note={unproved > 0 && say.unproved(unproved)}
          draw={(frame) => lengthChart(result, frame)}
        />
      )}
    </div>
  );
}
