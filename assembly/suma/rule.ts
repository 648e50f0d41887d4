/** Bit flags. Leave one needs none, since it is the only way to play an odd set. */
export enum SumaRule {
  ColumnSum = 1,
}
