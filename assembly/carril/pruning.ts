/** Bit flags for the rules that tests can switch off. */
export enum CarrilPruning {
  Table = 1,
}
