/** Bit flags for the rules that tests can switch off. docs/suma-search.md argues each one. */
export enum SumaPruning {
  Table = 1,
  SafeMove = 2,
  Scan = 4,
}
