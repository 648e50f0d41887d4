/** Bit flags for the rules that tests can switch off. */
export enum CarrilPruning {
  /** Drop open states that are lost in a projection. */
  Projection = 1,
  /** Let the simple searches run for a while first. Without it, small boards reach the heavy ones too. */
  Patience = 2,
}
