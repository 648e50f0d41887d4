/** Bit flags for the rules that tests can switch off. docs/suma-search.md argues each one. */
export enum SumaPruning {
  Sprint = 1,
  Sleep = 2,
  Table = 4,
  Scan = 8,
  OnlyMate = 16,
  SafeMove = 32,
  Backjump = 64,
  Flip = 128,
  Pairing = 256,
  Lookahead = 512,
  Turns = 1024,
}
