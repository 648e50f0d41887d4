import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Depth, describeGame, type GameName, resolveSetup } from "../../../browser.ts";
import { readDepths } from "../model/numbers.ts";
import { Field, NumberField } from "../panels/fields.tsx";
import { Check, Clock } from "../panels/widgets.tsx";
import { gameWords, words } from "../state/preferences.ts";
import { position } from "../state/table.ts";
import { runStudy, studyRuns } from "./state.ts";

export function StudyForm({ game }: { readonly game: GameName }): JSX.Element {
  const { study: say, parameters, controls, page } = words.value;
  const { firstStudy, takesDepth } = describeGame(game);
  const usual = firstStudy(position.value);
  const [deals, setDeals] = useState<number | undefined>(usual.deals);
  const [seed, setSeed] = useState<number>();
  const [depth, setDepth] = useState<Depth[]>();
  const [wantsOptimal, setOptimal] = useState<boolean>();
  const optimal = wantsOptimal ?? usual.optimal;
  const stop = studyRuns.value[game]?.stop;

  function submit(event: Event): void {
    event.preventDefault();
    if (stop) stop();
    else void runStudy({ ...resolveSetup(position.value), deals, seed, optimal, depth });
  }

  return (
    <form onSubmit={submit} noValidate={Boolean(stop)}>
      <div class="fields">
        <NumberField label={say.deals} least={1} value={deals} onChange={setDeals} />
        <NumberField label={parameters.seed} blank={say.anySeed} value={seed} onChange={setSeed} />
        {takesDepth && (
          <Field
            label={say.depths}
            blank={controls.noLimit}
            read={readDepths}
            advice={say.depthsNote}
            onChange={setDepth}
          />
        )}
      </div>
      <Check text={gameWords({ game }).lengths.option} isOn={optimal} onChange={setOptimal} />
      <button type="submit" class={stop ? "button" : "button primary"}>
        {stop ? page.stop : say.start}
      </button>
      {stop && <Clock />}
    </form>
  );
}
