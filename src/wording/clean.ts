// File names, arguments and other machines' messages are all shown, and none of them may drive the terminal.

/** Controls other than tabs and line ends, and the marks that reorder text. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const UNSAFE = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]|\r(?!\n)/g;
/** What follows the escape in the sequences of render/style.ts: weights and colours. */
const STYLE = /^\[(?:[12]|22|3[1-69])m/;

/** Spells them as JSON does, so a line of JSON keeps its meaning. */
export function clean(text: string, keepsStyles = false): string {
  return text.replace(UNSAFE, (found, at: number) =>
    keepsStyles && found === "\x1b" && STYLE.test(text.slice(at + 1, at + 5))
      ? found
      : `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
