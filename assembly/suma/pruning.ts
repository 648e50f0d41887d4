/** Bit flags for the rules that tests can switch off. */
export enum SumaPruning {
  Table = 1,
}
