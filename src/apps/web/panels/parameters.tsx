import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Difficulty, formatDeal, resolveSetup, type Setup, type Size } from "../../../browser.ts";
import { rulesOf } from "../../wording/setup.ts";
import { begin } from "../model/match.ts";
import { colChoices, pastedDeal, resized, rowChoices, suitChoices } from "../model/sizes.ts";
import { newDeal } from "../state/dealer.ts";
import { difficulty, gameWords, winnableOnly, words } from "../state/preferences.ts";
import { match, position, show } from "../state/table.ts";
import { NumberField } from "./fields.tsx";
import { Check, Problem, Segments } from "./widgets.tsx";

interface SetupProps {
  readonly setup: Setup;
  readonly onChange: (setup: Setup) => void;
}

function SizeFields({ setup, onChange }: SetupProps): JSX.Element {
  const say = words.value.parameters;
  const choices: Record<keyof Size, number[]> = {
    suits: suitChoices(setup.game),
    rows: rowChoices(setup),
    cols: colChoices(setup),
  };
  return (
    <div class="fields size">
      {(["suits", "rows", "cols"] as const).map((key) => (
        <label class="field" key={key}>
          <span>{say[key]}</span>
          <select
            name={key}
            value={setup[key]}
            onChange={({ currentTarget }) => onChange(resized(setup, key, Number(currentTarget.value)))}
          >
            {choices[key].map((value) => (
              <option key={value} value={value}>
                {key === "suits" ? say.set(value) : value}
              </option>
            ))}
          </select>
        </label>
      ))}
    </div>
  );
}

/** A rule that follows from the set is no choice, and is left out while a pasted deal's set is not known. */
function RuleFields({ setup, onChange, isPasted }: SetupProps & { readonly isPasted: boolean }): JSX.Element {
  const shown = rulesOf(setup).filter(({ isNeeded }) => !(isPasted && isNeeded));
  return (
    <>
      {shown.map(({ name, isOn, isNeeded }) => (
        <Check
          key={name}
          text={gameWords(setup).rules[name].on}
          isOn={isNeeded?.(setup.suits) ?? isOn}
          isFixed={isNeeded !== undefined}
          onChange={(value) => onChange({ ...setup, [name]: value })}
        />
      ))}
    </>
  );
}

export function Parameters({ onDealt }: { readonly onDealt: () => void }): JSX.Element {
  const say = words.value.parameters;
  const [setup, setSetup] = useState(resolveSetup(position.value));
  const [source, setSource] = useState<keyof typeof say.sources>("random");
  const [seed, setSeed] = useState(match.value.origin?.seed);
  const [index, setIndex] = useState(match.value.origin?.index);
  const [isWinnable, setWinnable] = useState(winnableOnly.value);
  const [level, setLevel] = useState<Difficulty | "any">(difficulty.value ?? "any");
  const [text, setText] = useState("");
  const [error, setError] = useState<unknown>();
  const isPasted = source === "paste";
  const isGraded = level !== "any";

  function dealAsAsked(): void {
    if (isPasted) {
      show(begin(pastedDeal(setup, text)));
      return;
    }
    winnableOnly.value = isWinnable;
    difficulty.value = isGraded ? level : undefined;
    newDeal(resized(setup, "suits", setup.suits), ...(source === "seed" ? [seed, index] : []));
  }

  function submit(event: Event): void {
    event.preventDefault();
    try {
      // Together, so that the new deal takes the dialog's place in the history.
      batch(() => {
        dealAsAsked();
        onDealt();
      });
    } catch (cause) {
      setError(cause);
    }
  }

  return (
    <form class="parameters" onSubmit={submit} onInput={() => setError(undefined)}>
      <Segments label={say.source} options={say.sources} value={source} onChange={setSource} />
      {isPasted ? (
        <label class="field">
          <span>
            {say.text}
            <small>{say.textNote}</small>
          </span>
          <textarea
            rows={6}
            spellcheck={false}
            wrap="off"
            placeholder={formatDeal(position.value, { layout: "rows" })}
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
      ) : (
        <SizeFields setup={setup} onChange={setSetup} />
      )}
      {source === "seed" && (
        <div class="fields">
          <NumberField label={say.seed} value={seed} onChange={setSeed} />
          <NumberField label={say.index} blank="0" value={index} onChange={setIndex} />
        </div>
      )}
      <RuleFields setup={setup} onChange={setSetup} isPasted={isPasted} />
      {!isPasted && (
        <>
          <Check
            text={say.winnableOnly}
            isOn={isWinnable || isGraded}
            isFixed={isGraded}
            onChange={setWinnable}
          />
          <div class="field">
            <span>
              {say.difficulty}
              <small>{say.difficultyNote}</small>
            </span>
            <Segments label={say.difficulty} options={say.difficulties} value={level} onChange={setLevel} />
          </div>
        </>
      )}
      {error !== undefined && <Problem error={error} />}
      <button type="submit" class="button primary">
        {say.submit}
      </button>
    </form>
  );
}
