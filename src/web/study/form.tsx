import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Depth, GameName } from "../../browser.ts";
import { gameOf, setupOf, takesDepth } from "../../games/setup.ts";
import { Check, NumberField } from "../panels/widgets.tsx";
import { gameWords, words } from "../state/preferences.ts";
import { position } from "../state/table.ts";
import { runningStudy, runStudy } from "./state.ts";

const DEPTH = /\d*\.\d+x|\d+x?|none/g;

function depthsIn(text: string): Depth[] | undefined {
  return text.match(DEPTH)?.map((each) => (/^\d+$/.test(each) ? Number(each) : (each as Depth)));
}

export function StudyForm({ game }: { readonly game: GameName }): JSX.Element {
  const { study: say, parameters, controls, page } = words.value;
  const usual = gameOf({ game }).budgets.firstStudy(position.value);
  const [deals, setDeals] = useState<number | undefined>(usual.deals);
  const [seed, setSeed] = useState<number>();
  const [depths, setDepths] = useState("");
  const [wantsOptimal, setOptimal] = useState<boolean>();
  const optimal = wantsOptimal ?? usual.optimal;
  const running = runningStudy.value;

  function submit(event: Event): void {
    event.preventDefault();
    if (running) running.abort();
    else
      void runStudy({
        ...setupOf(position.value),
        deals,
        seed,
        optimal,
        depth: depthsIn(depths),
      });
  }

  return (
    <form onSubmit={submit} noValidate={Boolean(running)}>
      <div class="fields">
        <NumberField label={say.deals} least={1} value={deals} onChange={setDeals} />
        <NumberField label={parameters.seed} blank={say.anySeed} value={seed} onChange={setSeed} />
        {takesDepth({ game }) && (
          <label class="field">
            <span>{say.depths}</span>
            <input
              pattern={`[, ]*((${DEPTH.source})([, ]+|$))*`}
              title={say.depthsNote}
              placeholder={controls.noLimit}
              value={depths}
              onInput={({ currentTarget }) => setDepths(currentTarget.value)}
            />
          </label>
        )}
      </div>
      <Check text={gameWords({ game }).lengths.option} isOn={optimal} onChange={setOptimal} />
      <button type="submit" class={running ? "button" : "button primary"}>
        {running ? page.stop : say.start}
      </button>
    </form>
  );
}
