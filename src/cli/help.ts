/** The closing section of a command's help. */
export function examples(...rows: readonly (readonly [args: string, purpose: string])[]): string {
  return `\nExamples:\n${rows.map(([args, purpose]) => `  # ${purpose}\n  fichas ${args}`).join("\n\n")}`;
}
