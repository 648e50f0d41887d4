// Fields check their own text: a browser would read numbers, and complain, in its language and not the page's.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Language, LIMITS } from "../../../browser.ts";
import { readWhole } from "../model/numbers.ts";
import { language, words } from "../state/preferences.ts";

interface Labelled<Value> {
  readonly label: string;
  readonly note?: string;
  /** What it means when left empty. Without this it must be filled. */
  readonly blank?: string;
  /** What it holds at first. */
  readonly value?: number | undefined;
  readonly onChange: (value: Value | undefined) => void;
}

interface FieldProps<Value> extends Labelled<Value> {
  /** Nothing for a text that is refused. */
  readonly read: (text: string, language: Language) => Value | undefined;
  /** What to write instead. */
  readonly advice: string;
  readonly inputMode?: "numeric";
}

export function Field<Value>(props: FieldProps<Value>): JSX.Element {
  const { label, note, blank, value: first, onChange, read, advice, inputMode } = props;
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(String(first ?? ""));
  const value = read(text.trim(), language.value);
  const isRefused = value === undefined && !(blank && text.trim() === "");
  useLayoutEffect(() => {
    input.current?.setCustomValidity(isRefused ? advice : "");
    onChange(value);
  }, [text, language.value]);
  return (
    <label class="field">
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
      <input
        ref={input}
        inputMode={inputMode}
        autocomplete="off"
        autocapitalize="off"
        title={advice}
        aria-invalid={isRefused}
        placeholder={blank}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      {isRefused && <small class="advice">{advice}</small>}
    </label>
  );
}

interface NumberProps extends Labelled<number> {
  readonly least?: number;
  readonly most?: number;
}

export function NumberField({ least = 0, most = LIMITS.maxInteger, ...rest }: NumberProps): JSX.Element {
  return (
    <Field
      {...rest}
      inputMode="numeric"
      read={(text, language) => readWhole(text, language, least, most)}
      advice={words.value.page.whole(least, most)}
    />
  );
}
